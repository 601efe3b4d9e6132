import type { Dialect, Name, Span, SyntaxProblem } from "./tree";

/** Brackets, operators and blocks, counted together. Real configurations reach about 25. */
export const MAX_DEPTH = 400;

const IDENTIFIER = /[\p{ID_Start}_][\p{ID_Continue}-]*/uy;
const LINE_COMMENT = /(?:#|\/\/)[^\n]*?(?=\r?\n|$)/y;

/**
 * A position in the text, with the comments and problems met so far. HCL's tokens depend on
 * their context, so the parser asks for the token that it expects and there is no token list.
 */
export class Scanner {
  readonly comments: Span[] = [];
  readonly problems: SyntaxProblem[] = [];
  /** Where the last token ended; `offset` may already be past the white space after it. */
  tokenEnd: number;
  /** After a failure no token is given out, so every caller returns what it has so far. */
  failed = false;
  /** How many `${` enclose this position. */
  openTags = 0;
  private skipsNewlines = false;
  private depth = 0;

  constructor(
    readonly text: string,
    readonly dialect: Dialect,
    public offset = 0,
  ) {
    this.tokenEnd = offset;
  }

  get isLegacy(): boolean {
    return this.dialect === "legacy";
  }

  /** Moves to the next token and returns its offset. */
  nextStart(): number {
    while (!this.failed) {
      const char = this.text[this.offset];
      if (char === " " || char === "\t") this.offset += 1;
      else if (char === "\r" && this.text[this.offset + 1] === "\n") this.offset += 1;
      else if (char === "\n" && this.skipsNewlines) this.offset += 1;
      else if ((char !== "#" && char !== "/") || !this.skipComment()) break;
    }
    return this.offset;
  }

  atEnd(): boolean {
    return this.nextStart() >= this.text.length;
  }

  sees(token: string): boolean {
    return this.text.startsWith(token, this.nextStart()) && !this.failed;
  }

  take(token: string): boolean {
    if (!this.sees(token)) return false;
    this.advance(token.length);
    return true;
  }

  expect(token: string, purpose: string): void {
    if (!this.take(token)) this.fail(`Expected "${token}" ${purpose}.`);
  }

  /** The next token, if it matches a sticky pattern. Does not consume it. */
  peek(pattern: RegExp): string | undefined {
    this.nextStart();
    return this.peekHere(pattern);
  }

  /** As `peek`, but with no white space skipped: for the inside of strings. */
  peekHere(pattern: RegExp): string | undefined {
    if (this.failed) return undefined;
    pattern.lastIndex = this.offset;
    return pattern.exec(this.text)?.[0];
  }

  match(pattern: RegExp): Name | undefined {
    const text = this.peek(pattern);
    if (text === undefined) return undefined;
    const start = this.offset;
    this.advance(text.length);
    return { text, start, end: this.offset };
  }

  identifier(): Name | undefined {
    return this.match(IDENTIFIER);
  }

  takeWord(word: string): boolean {
    return this.peek(IDENTIFIER) === word && this.take(word);
  }

  advance(length: number): void {
    this.offset += length;
    this.tokenEnd = this.offset;
  }

  /** Returns whether there was a line break. */
  skipNewlines(): boolean {
    const sawNewline = this.sees("\n");
    while (this.sees("\n")) this.offset += 1;
    return sawNewline;
  }

  /** Runs `parse` one level deeper. Line breaks are white space in some brackets only. */
  nested<T>(parse: () => T, skipsNewlines = this.skipsNewlines): T {
    const outer = { depth: this.depth, skipsNewlines: this.skipsNewlines };
    this.skipsNewlines = skipsNewlines;
    this.deepen();
    const result = parse();
    this.depth = outer.depth;
    this.skipsNewlines = outer.skipsNewlines;
    return result;
  }

  /** Counts one more level until the enclosing `nested` ends. */
  deepen(): void {
    this.depth += 1;
    if (this.depth > MAX_DEPTH) {
      this.fail(`This is nested more than ${MAX_DEPTH} levels deep, which is Faultline's limit.`);
    }
  }

  /** Records a problem that does not disturb the parse. */
  report(message: string, { start, end }: Span): void {
    this.problems.push({ message, start, end });
  }

  fail(message: string, span: Span = this.culprit()): void {
    if (!this.failed) this.report(message, span);
    this.failed = true;
  }

  /** Carries on after a failure. */
  resumeAt(offset: number): void {
    while ((this.comments.at(-1)?.start ?? -1) >= offset) this.comments.pop();
    this.offset = offset;
    this.failed = false;
  }

  /** The token in the way or, where the line just stops, its last character. */
  private culprit(): Span {
    const token = this.peekHere(/[\p{ID_Continue}-]+|\S/uy);
    if (token !== undefined) return { start: this.offset, end: this.offset + token.length };
    return { start: Math.max(0, this.tokenEnd - 1), end: this.tokenEnd };
  }

  private skipComment(): boolean {
    const start = this.offset;
    if (this.text.startsWith("/*", start)) {
      const close = this.text.indexOf("*/", start + 2);
      if (close < 0) {
        this.fail('This comment has no closing "*/".', { start, end: start + 2 });
        return false;
      }
      this.offset = close + 2;
    } else {
      const comment = this.peekHere(LINE_COMMENT);
      if (comment === undefined) return false;
      this.offset += comment.length;
    }
    this.comments.push({ start, end: this.offset });
    return true;
  }
}
