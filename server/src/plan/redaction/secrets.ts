import { getOrCompute } from "../../common/memo";
import { joined } from "../../syntax/spans";
import { digitsOf, isList, isObject, type Json } from "../reading/json";
import { isPlainWord, looksGenerated, SECRET_NAME } from "./clues";
import { decodeBase64, decodeHex, findAcrossGaps, spellingsOf } from "./spellings";
import { type Match, TextSearch } from "./text-search";

/** A shorter secret is hidden only where a mask says so: `1` or `on` would match everywhere. */
const SHORTEST_SECRET = 4;
/** A shorter word or number is part of many others by chance, as `test` is of `latest`. */
const SHORTEST_ANYWHERE = 6;
const COMMON_WORDS = /^(?:true|false|null|none|default|enabled|disabled)$/i;
/** In a secret object, a key such as `password` names a field. Any other may be a secret itself. */
const FIELD_NAME = /^(?:[A-Za-z_]*\d?|[a-z-]*|.{0,7})$/s;
const LETTERS = /^\p{L}+$/u;
const DIGITS = /^\d+$/;
/** `"name": "value"` or `name=value`. */
const FIELD = /\b(\w{3,40})"?\s?[:=]\s?(?:"([^"\\]+)"|([^\s"';,&{[]+))/g;
/** A long word between the separators of a document or a list, with no dot or slash as a host or path has. */
const PART = /(?<=^|[\s"',;:=&|])[\w+!#%*?^~-]{12,}(?=$|[\s"',;&|])/g;
/** Letters and digits in one run, which no two texts share by chance. */
const RANDOM_RUN = /\b(?=[a-z]*\d)(?=\d*[a-z])[a-z\d]{8,}/gi;
const UNESCAPED_QUOTE = /(?<!\\)"/;
const PASSWORD_IN_URL = /^[\w+:]{1,30}\/\/[^:/@\s]*:([^@\s]+)@/;

/** The values that must not be shown, and the means to take them out of any text. */
export class Secrets {
  private readonly known = new Set<string>();
  private readonly search = new TextSearch(SHORTEST_SECRET);
  private readonly numbers = new Map<string, number>();

  /** Every string and number within a value. */
  add(value: Json | undefined): void {
    if (isList(value)) {
      for (const item of value) this.add(item);
    } else if (isObject(value)) {
      for (const [key, member] of Object.entries(value)) {
        this.addKey(key);
        this.add(member);
      }
    } else {
      this.addText(typeof value === "string" ? value : (digitsOf(value) ?? ""));
    }
  }

  include(other: Secrets): void {
    for (const text of other.known) this.addText(text);
  }

  /** Of a secret map or object. */
  addKey(key: string): void {
    if (!FIELD_NAME.test(key)) this.addText(key);
  }

  /** Whether the whole text is a secret, in some spelling. */
  has(text: string): boolean {
    return this.search.isOneOf(text) || (this.known.size > 0 && this.isEncodedIn(text));
  }

  /** Undefined where the whole text is a secret. */
  visiblePartOf(text: string): string | undefined {
    if (this.known.size === 0 || text.length < SHORTEST_SECRET) return text;
    const spans = this.spansIn(text);
    const isWhole = spans[0]?.start === 0 && spans[0].end === text.length;
    return isWhole || this.isEncodedIn(text) ? undefined : this.without(spans, text);
  }

  /** Each secret becomes `(sensitive 1)` and so on, so that texts which differ in one still differ. */
  redact(text: string): string {
    return this.visiblePartOf(text) ?? this.labelOf(text);
  }

  /** For a message, in which names stay readable. */
  redactProse(text: string): string {
    return this.without(joined([...this.spansInProse(text), ...this.fragmentsIn(text)]), text);
  }

  /** What `substr` or `split` leaves of a secret that Terraform does not mark. */
  private fragmentsIn(text: string): Match[] {
    if (this.known.size === 0) return [];
    return [...text.matchAll(RANDOM_RUN)].flatMap(({ 0: run, index: start }) => {
      const isFragment = [...this.known].some(
        (secret) => !/[\s/]/.test(secret) && secret.toLowerCase().includes(run.toLowerCase()),
      );
      return isFragment ? { start, end: start + run.length } : [];
    });
  }

  /**
   * Where a message or a line of code holds a secret. One that is a plain word counts only on its own
   * within quotes: to blank "password" in `admin_password` would both garble the text and give it away.
   */
  spansInProse(text: string): Match[] {
    if (this.known.size === 0) return [];
    return this.spansIn(text).filter(({ start, end }) => {
      if (!isPlainWord(text.slice(start, end))) return true;
      const isQuoted = text.slice(0, start).split(UNESCAPED_QUOTE).length % 2 === 0;
      return isQuoted && !/\w/.test(text.charAt(start - 1) + text.charAt(end));
    });
  }

  private without(spans: readonly Match[], text: string): string {
    let redacted = "";
    let copiedTo = 0;
    for (const { start, end } of spans) {
      redacted += text.slice(copiedTo, start) + this.labelOf(text.slice(start, end));
      copiedTo = end;
    }
    return redacted + text.slice(copiedTo);
  }

  private addText(text: string): void {
    if (text.length < SHORTEST_SECRET || this.known.has(text) || COMMON_WORDS.test(text)) return;
    if (text.trim() === "") return;
    this.known.add(text);
    for (const spelling of spellingsOf(text)) this.search.add(spelling);
    this.addPartsOf(text);
    for (const decode of [decodeBase64, decodeHex]) this.addText(decode(text) ?? "");
  }

  /** A secret document also holds much that is public, such as a region, so only some parts count. */
  private addPartsOf(text: string): void {
    for (const [, name = "", quoted, bare] of text.matchAll(FIELD)) {
      if (SECRET_NAME.test(name)) this.addText(quoted ?? bare ?? "");
    }
    for (const [part] of text.matchAll(PART)) if (looksGenerated(part)) this.addText(part);
    this.addText(PASSWORD_IN_URL.exec(text)?.[1] ?? "");
  }

  private isEncodedIn(text: string): boolean {
    const decoded = decodeHex(text) ?? decodeBase64(text);
    return decoded !== undefined && (this.spansIn(decoded).length > 0 || this.isEncodedIn(decoded));
  }

  /** In order, with those that overlap joined. */
  private spansIn(text: string): Match[] {
    const found = [
      ...this.search.findIn(text).filter((match) => !mayBeChance(text, match)),
      ...findAcrossGaps(this.search, text, SHORTEST_ANYWHERE),
    ];
    return joined(found);
  }

  private labelOf(secret: string): string {
    const number = getOrCompute(this.numbers, secret, () => this.numbers.size + 1);
    return `(sensitive ${number})`;
  }
}

/** Whether it is a few letters within a longer word, or a few digits within a longer number. */
function mayBeChance(text: string, { start, end }: Match): boolean {
  if (end - start >= SHORTEST_ANYWHERE) return false;
  const run = [LETTERS, DIGITS].find((pattern) => pattern.test(text.slice(start, end)));
  if (run === undefined) return false;
  const before = text.slice(Math.max(0, start - 6), start);
  const isAfterEscape = /(?:\\[nrt]|\\u\w{4}|%\w\w)$/.test(before);
  return (!isAfterEscape && run.test(before.slice(-1))) || run.test(text.charAt(end));
}
