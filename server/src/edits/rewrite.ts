import { groupBy } from "../common/collections";
import { getOrCompute } from "../common/memo";
import { indentAt, lineStartAt } from "../syntax/lines";
import type { SourceFile } from "../syntax/source-file";
import { within } from "../syntax/spans";
import type { Dialect, Span } from "../syntax/tree";
import { type Edit, editedText, editOf } from "./edit";
import { removalsOf } from "./removal";
import { inOrder, insertion, type Splice, splicedText, spliceOf } from "./splice";

export interface FileChange {
  readonly file: SourceFile;
  readonly newText: string;
  /** What leads to the new text, in order. A change that lacks them combines with no other. */
  readonly edits?: readonly Edit[];
}

interface Draft {
  readonly splices: Splice[];
  readonly removed: Span[];
}

/**
 * Collects the edits of one fix. Write new text with `\n` and no indents: `finish` lays out what
 * was touched as `terraform fmt` would, gives it the file's line ends, and loses no comment.
 */
export class Rewrite {
  private readonly drafts = new Map<SourceFile, Draft>();

  constructor(private readonly dialect: Dialect) {}

  replace(file: SourceFile, span: Span, text: string): this {
    return this.splice(file, [spliceOf(span, text)]);
  }

  splice(file: SourceFile, splices: readonly Splice[]): this {
    this.draftOf(file).splices.push(...splices);
    return this;
  }

  /** Removes an attribute or block with its lines. */
  remove(file: SourceFile, item: Span): this {
    this.draftOf(file).removed.push(item);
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
    const added = [...this.drafts.values()].flatMap(({ splices }) =>
      splices.map(({ text }) => text),
    );
    return [...this.drafts].map(([file, { splices, removed }]) => {
      const all = inOrder([...splices, ...removalsOf(file, removed, splices)]);
      const lineBreak = /\r?\n/.exec(file.text)?.[0] ?? "\n";
      const edits = all
        .flatMap((splice) => this.keepingComments(file, splice, added))
        .map((splice) => editOf(file, spliceOf(splice, splice.text.replace(/\r?\n/g, lineBreak))));
      return lazyChange(file, inOrder(edits), this.dialect);
    });
  }

  private draftOf(file: SourceFile): Draft {
    return getOrCompute(this.drafts, file, () => ({ splices: [], removed: [] }));
  }

  /** A comment that a splice would drop goes on a line of its own, where the splice starts. */
  private keepingComments(file: SourceFile, splice: Splice, added: readonly string[]): Splice[] {
    const dropped = within(file.tree(this.dialect).comments, splice)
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
    return [insertion(start, lines), splice];
  }
}

/** One splice as it is given: nothing is laid out, and no comment is kept. */
export function verbatimChange(file: SourceFile, splice: Splice): FileChange {
  const edits = [{ ...splice, reshapes: false }];
  return { file, edits, newText: splicedText(file.text, edits) };
}

/** One change for each file. Throws where two overlap, or one of several lacks its edits. */
export function combinedChanges(changes: readonly FileChange[], dialect: Dialect): FileChange[] {
  return [...groupBy(changes, ({ file }) => file)].map(([file, group]) =>
    group.length === 1 ? group[0] : lazyChange(file, inOrder(group.flatMap(editsOf)), dialect),
  );
}

function editsOf({ file, edits }: FileChange): readonly Edit[] {
  if (edits === undefined) throw new Error(`Two changes to ${file.path} cannot be combined.`);
  return edits;
}

/** Laying out takes a parse of the whole file, and most fixes are only ever listed. */
function lazyChange(file: SourceFile, edits: readonly Edit[], dialect: Dialect): FileChange {
  let newText: string | undefined;
  return {
    file,
    edits,
    get newText(): string {
      return (newText ??= editedText(file, edits, dialect));
    },
  };
}

export interface Fix {
  readonly title: string;
  /** It changes no plan and no address. A rule only expects so: the gate takes that back unless it can prove it. */
  readonly safe: boolean;
  /** Right only in some situations, so it is offered but never applied in bulk. */
  readonly needsJudgement?: boolean;
  readonly changes: readonly FileChange[];
  /** The resources that a plan may destroy after it, as it is meant to or guards that itself. By their address in their module. */
  readonly destroys?: readonly string[];
  /** What the user must do or know besides. */
  readonly notes?: readonly string[];
}
