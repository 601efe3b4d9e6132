import { lineEndAt } from "../syntax/lines";
import { parseFile } from "../syntax/parse";
import type { SourceFile } from "../syntax/source-file";
import type { Dialect, Item, Span, Tree } from "../syntax/tree";
import { layOut } from "./layout";
import { touching } from "../syntax/spans";
import { type Splice, spliceOf, splicedText } from "./splice";

/** A splice in its final form. */
export interface Edit extends Splice {
  /** The blocks that it falls in are then laid out. */
  readonly reshapes: boolean;
}

/** It reshapes where it can upset indents or columns. */
export function editOf(file: SourceFile, splice: Splice): Edit {
  const restOfLine = file.text.slice(splice.end, lineEndAt(file.text, splice.end));
  const changesLines = splice.text.includes("\n") || file.textOf(splice).includes("\n");
  const movesColumns = /^\s*=|#|\/\//.test(restOfLine);
  return { ...splice, reshapes: changesLines || movesColumns };
}

/** The edits must be in order. */
export function editedText(file: SourceFile, edits: readonly Edit[], dialect: Dialect): string {
  const text = splicedText(file.text, edits);
  const reshaped = reshapedSpans(edits);
  if (reshaped.length === 0) return text;
  const tree = parseFile(text, dialect);
  const blocks = new Set(reshaped.flatMap((span) => soundItemsAt(tree, span)));
  const layouts = [...blocks].map((block) => spliceOf(block, layOut(text, tree, block)));
  return splicedText(text, layouts);
}

/** As they lie in the new text. */
function reshapedSpans(edits: readonly Edit[]): Span[] {
  const spans: Span[] = [];
  let shift = 0;
  for (const edit of edits) {
    const start = edit.start + shift;
    if (edit.reshapes) spans.push({ start, end: start + edit.text.length });
    shift += edit.text.length - (edit.end - edit.start);
  }
  return spans;
}

function soundItemsAt({ items }: Tree, span: Span): Item[] {
  return touching(items, span).filter(
    (item) =>
      (item.kind === "attribute" || !item.broken) && span.start < item.end && span.end > item.start,
  );
}
