import { parseLoop } from "./collections";
import { readExpression } from "./expressions";
import type { Scanner } from "./scanner";
import { assemble, type Piece, type Tag } from "./template-assembly";
import type { Template, Text } from "./tree";

const HEREDOC_OPENER = /-?[\p{ID_Start}_][\p{ID_Continue}-]*\r?\n/uy;
const WHOLE_LINE = /[^\n]*/y;
const QUOTED_PLAIN_TEXT = /[^"\\$%\r\n]+/y;
const UNQUOTED_PLAIN_TEXT = /[^$%\n]+/y;
const TAG_OPENER = { modern: /[$%]\{~?/y, legacy: /\$\{/y };
const DOUBLED_SIGN = { modern: /\$\$\{|%%\{/y, legacy: /\$\$/y };
const ESCAPE = {
  modern: /\\(?:[nrt"\\]|u[\da-fA-F]{4}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4})/y,
  legacy: /\\(?:[abfnrtv"\\]|x[\da-fA-F]{2}|[0-7]{3}|u[\da-fA-F]{4}|U000[\da-fA-F]{5})/y,
};
const CONTROL_CHARACTERS: Readonly<Record<string, string>> = {
  a: "\x07",
  b: "\b",
  f: "\f",
  n: "\n",
  r: "\r",
  t: "\t",
  v: "\v",
};

/** Parses from after the opening quote. */
export function parseQuoted(scanner: Scanner, start: number, quote: string): Template {
  const pieces: Piece[] = [];
  while (!scanner.failed && !scanner.text.startsWith(quote, scanner.offset)) {
    if (isCutOff(scanner)) {
      scanner.fail("This string has no closing quote.", { start, end: scanner.offset });
    } else {
      pieces.push(parseTag(scanner) ?? parseQuotedText(scanner, quote));
    }
  }
  if (!scanner.failed) scanner.advance(quote.length);
  const parts = assemble(scanner, pieces, false);
  return { kind: "template", heredoc: false, parts, start, end: scanner.tokenEnd };
}

/** Parses from after the `<<`. */
export function parseHeredoc(scanner: Scanner, start: number): Template {
  const opener = scanner.peekHere(HEREDOC_OPENER) ?? "";
  if (opener === "") scanner.fail('Expected a name and a new line after "<<".');
  scanner.advance(opener.length);
  const marker = opener.replace(/^-/, "").trim();
  const pieces: Piece[] = [];
  const takeClosing = scanner.isLegacy ? takeLegacyClosing : takeClosingLine;
  while (!scanner.failed && !takeClosing(scanner, marker, pieces)) {
    if (scanner.offset >= scanner.text.length) {
      const span = { start, end: start + 2 + opener.trim().length };
      scanner.fail(`This heredoc has no closing "${marker}" line.`, span);
    } else {
      pieces.push(parseTag(scanner) ?? parseLine(scanner));
    }
  }
  const parts = assemble(scanner, pieces, opener.startsWith("-"));
  return { kind: "template", heredoc: true, parts, start, end: scanner.tokenEnd };
}

/** Parses all that is left as the text of a template file. */
export function parseBareTemplate(scanner: Scanner): Template {
  const start = scanner.offset;
  const pieces: Piece[] = [];
  while (!scanner.failed && scanner.offset < scanner.text.length) {
    pieces.push(parseTag(scanner) ?? parseLine(scanner));
  }
  const parts = assemble(scanner, pieces, false);
  return { kind: "template", heredoc: false, parts, start, end: scanner.offset };
}

/** In 0.11 a string inside an interpolation may span lines. */
function isCutOff({ text, offset, isLegacy, openTags }: Scanner): boolean {
  if (offset >= text.length) return true;
  return (text[offset] === "\n" || text[offset] === "\r") && !(isLegacy && openTags > 0);
}

function takeClosingLine(scanner: Scanner, marker: string): boolean {
  if (scanner.text[scanner.offset - 1] !== "\n") return false;
  const line = scanner.peekHere(WHOLE_LINE) ?? "";
  if (line.trim() !== marker) return false;
  const endsFile = scanner.offset + line.length === scanner.text.length;
  scanner.advance(line.trimEnd().length);
  if (endsFile) scanner.fail(`Expected a new line after "${marker}".`);
  return true;
}

/** In 0.11 any line that ends with the marker closes the heredoc, whatever stands before it. */
function takeLegacyClosing(scanner: Scanner, marker: string, pieces: Piece[]): boolean {
  const start = scanner.offset;
  const rest = (scanner.peekHere(WHOLE_LINE) ?? "").trimEnd();
  if (!rest.endsWith(marker) || rest.includes("${")) return false;
  const text = rest.slice(0, -marker.length).trimEnd();
  if (text !== "") pieces.push({ kind: "text", text, start, end: start + text.length });
  scanner.advance(rest.length);
  return true;
}

/** Text up to the next tag or through the next line break: `~` trims no further than that. */
function parseLine(scanner: Scanner): Text {
  const start = scanner.offset;
  let text = "";
  while (scanner.offset < scanner.text.length && !seesTag(scanner)) {
    const fragment = takeText(scanner, UNQUOTED_PLAIN_TEXT);
    text += fragment;
    if (fragment === "\n") break;
  }
  return { kind: "text", text, start, end: scanner.offset };
}

function parseQuotedText(scanner: Scanner, quote: string): Text {
  const start = scanner.offset;
  let text = "";
  while (!scanner.failed && !isCutOff(scanner) && !seesTag(scanner)) {
    if (scanner.text.startsWith(quote, scanner.offset)) break;
    const isEscape = scanner.text[scanner.offset] === "\\";
    text += isEscape ? takeEscape(scanner) : takeText(scanner, QUOTED_PLAIN_TEXT);
  }
  return { kind: "text", text, start, end: scanner.offset };
}

function takeText(scanner: Scanner, plainText: RegExp): string {
  const doubled = scanner.peekHere(DOUBLED_SIGN[scanner.dialect]);
  const text = doubled ?? scanner.peekHere(plainText) ?? scanner.text.charAt(scanner.offset);
  scanner.advance(text.length);
  return doubled ? text.slice(1) : text;
}

function takeEscape(scanner: Scanner): string {
  const escape = scanner.peekHere(ESCAPE[scanner.dialect]);
  if (escape === undefined) {
    const span = { start: scanner.offset, end: scanner.offset + 1 };
    scanner.report('This is no escape that Terraform knows. Write "\\\\" for a backslash.', span);
    scanner.advance(1);
    return "\\";
  }
  scanner.advance(escape.length);
  const letter = escape.charAt(1);
  if (escape.length === 2) return CONTROL_CHARACTERS[letter] ?? letter;
  const isOctal = /\d/.test(letter);
  const code = isOctal ? parseInt(escape.slice(1), 8) : parseInt(escape.slice(2), 16);
  return String.fromCodePoint(code);
}

function seesTag(scanner: Scanner): boolean {
  return scanner.peekHere(TAG_OPENER[scanner.dialect]) !== undefined;
}

function parseTag(scanner: Scanner): Piece | undefined {
  const start = scanner.offset;
  const opener = scanner.peekHere(TAG_OPENER[scanner.dialect]);
  if (opener === undefined) return undefined;
  scanner.advance(opener.length);
  return scanner.nested(() => {
    scanner.openTags += 1;
    const tag: Tag = opener.startsWith("$")
      ? { kind: "interpolation", expression: readExpression(scanner) }
      : parseDirective(scanner);
    scanner.openTags -= 1;
    const trimsAfter = scanner.take("~}");
    if (!trimsAfter) scanner.expect("}", `to close the "${opener}"`);
    return { ...tag, trimsBefore: opener.endsWith("~"), trimsAfter, start, end: scanner.tokenEnd };
  }, true);
}

function parseDirective(scanner: Scanner): Tag {
  if (scanner.takeWord("if")) return { kind: "if", condition: readExpression(scanner) };
  if (scanner.takeWord("for")) return { kind: "for", loop: parseLoop(scanner) };
  if (scanner.takeWord("else")) return { kind: "else" };
  if (scanner.takeWord("endfor")) return { kind: "endfor" };
  if (!scanner.takeWord("endif")) {
    scanner.fail('Expected if, else, endif, for or endfor. Write "%%{" for a literal "%{".');
  }
  return { kind: "endif" };
}
