import { indentAt, lineEndAt, lineStartAt } from "../syntax/lines";
import { parseFile } from "../syntax/parse";
import type { SourceFile } from "../syntax/source-file";
import type { Dialect, Span } from "../syntax/tree";
import { contains } from "../syntax/walk";
import { layOut } from "./layout";
import { removalsOf } from "./removal";
import { inOrder, type Splice, spliceOf, textWith } from "./splice";

export interface FileChange {
  readonly file: SourceFile;
  readonly newText: string;
}

interface FileEdits {
  readonly splices: Splice[];
  readonly removed: Span[];
}

/**
 * Collects the edits of one fix. Write new text with `\n` and no indents: `finish` lays out what
 * was touched as `terraform fmt` would, gives it the file's line ends, and loses no comment.
 */
export class Rewrite {
  private readonly edits = new Map<SourceFile, FileEdits>();

  constructor(private readonly dialect: Dialect) {}

  replace(file: SourceFile, span: Span, text: string): this {
    return this.splice(file, [spliceOf(span, text)]);
  }

  splice(file: SourceFile, splices: readonly Splice[]): this {
    this.editsOf(file).splices.push(...splices);
    return this;
  }

  /** Removes an attribute or block with its lines. */
  remove(file: SourceFile, item: Span): this {
    this.editsOf(file).removed.push(item);
    return this;
  }

  /** Adds lines directly above the line on which `span` starts. */
  insertAbove(file: SourceFile, span: Span, lines: string): this {
    const start = lineStartAt(file.text, span.start);
    const indent = indentAt(file.text, start);
    return this.replace(file, { start, end: start }, `${lines.replace(/^/gm, indent)}\n`);
  }

  /** Adds paragraphs below a top-level block. */
  insertBelow(file: SourceFile, block: Span, ...paragraphs: readonly string[]): this {
    const end = block.end + (/^[^\r\n]*/.exec(file.text.slice(block.end))?.[0].length ?? 0);
    return this.replace(
      file,
      { start: end, end },
      paragraphs.map((text) => `\n\n${text}`).join(""),
    );
  }

  finish(): FileChange[] {
    const added = [...this.edits.values()].flatMap(({ splices }) =>
      splices.map(({ text }) => text),
    );
    return [...this.edits].map(([file, { splices, removed }]) => {
      const all = inOrder([...splices, ...removalsOf(file, removed, splices)]);
      const lineBreak = /\r?\n/.exec(file.text)?.[0] ?? "\n";
      const kept = all
        .flatMap((splice) => this.keepingComments(file, splice, added))
        .map((splice) => ({ ...splice, text: splice.text.replace(/\r?\n/g, lineBreak) }));
      return lazyChange(file, () => this.apply(file, inOrder(kept)));
    });
  }

  private editsOf(file: SourceFile): FileEdits {
    const edits = this.edits.get(file) ?? { splices: [], removed: [] };
    this.edits.set(file, edits);
    return edits;
  }

  /** A comment that a splice would drop goes on a line of its own, where the splice starts. */
  private keepingComments(file: SourceFile, splice: Splice, added: readonly string[]): Splice[] {
    const dropped = file
      .tree(this.dialect)
      .comments.filter((comment) => contains(splice, comment))
      .map((comment) => file.textOf(comment))
      .filter((comment) => !added.some((text) => text.includes(comment)));
    if (dropped.length === 0) return [splice];
    const lines = `${dropped.join("\n")}\n`;
    const blankLinesBefore = /^(?:[ \t]*\r?\n)*/.exec(file.textOf(splice))?.[0] ?? "";
    const blankLinesAfter = /\n((?:[ \t]*\r?\n)+)$/.exec(file.textOf(splice))?.[1] ?? "";
    const start = lineStartAt(file.text, splice.start);
    if (start === splice.start && splice.text === "") {
      return [{ ...splice, text: blankLinesBefore + lines + blankLinesAfter }];
    }
    return [{ start, end: start, text: lines }, splice];
  }

  private apply(file: SourceFile, splices: readonly Splice[]): string {
    const text = textWith(file, { start: 0, end: file.text.length }, splices);
    const tree = parseFile(text, this.dialect);
    const reshaped = reshapedSpans(file, splices);
    const blocks = tree.items.filter(
      (item) =>
        (item.kind === "attribute" || !item.broken) &&
        reshaped.some(({ start, end }) => start < item.end && end > item.start),
    );
    let [laidOut, offset] = ["", 0];
    for (const block of blocks) {
      laidOut += text.slice(offset, block.start) + layOut(text, tree, block);
      offset = block.end;
    }
    return laidOut + text.slice(offset);
  }
}

/** Laying out takes a parse of the whole file, and most fixes are only ever listed. */
function lazyChange(file: SourceFile, write: () => string): FileChange {
  let newText: string | undefined;
  return {
    file,
    get newText(): string {
      return (newText ??= write());
    },
  };
}

/** Where, in the new text, a splice can have upset indents or columns. */
function reshapedSpans(file: SourceFile, splices: readonly Splice[]): Span[] {
  const spans: Span[] = [];
  let shift = 0;
  for (const splice of splices) {
    const restOfLine = file.text.slice(splice.end, lineEndAt(file.text, splice.end));
    const changesLines = splice.text.includes("\n") || file.textOf(splice).includes("\n");
    const movesColumns = /^\s*=|#|\/\//.test(restOfLine);
    const start = splice.start + shift;
    if (changesLines || movesColumns) spans.push({ start, end: start + splice.text.length });
    shift += splice.text.length - (splice.end - splice.start);
  }
  return spans;
}
