import type { SourceFile } from "../syntax/source-file";
import type { Span } from "../syntax/tree";
import { contains } from "../syntax/walk";

export interface Splice extends Span {
  readonly text: string;
}

export function spliceOf({ start, end }: Span, text: string): Splice {
  return { start, end, text };
}

export function insertion(at: number, text: string): Splice {
  return { start: at, end: at, text };
}

/** In the order of the text. Insertions at one place keep the order in which they were made. */
export function inOrder<T extends Splice>(splices: readonly T[]): T[] {
  const sorted = splices.toSorted((a, b) => a.start - b.start || a.end - b.end);
  for (const [index, splice] of sorted.entries()) {
    if (splice.start < (sorted[index - 1]?.end ?? 0)) throw new Error("Two edits overlap.");
  }
  return sorted;
}

/** The text of `span`, with those of the splices made that fall inside it. */
export function textWith(file: SourceFile, span: Span, splices: readonly Splice[]): string {
  const inside = splices.filter((splice) => contains(span, splice));
  return splicedText(file.text.slice(0, span.end), inside, span.start);
}

export function splicedText(text: string, splices: readonly Splice[], from = 0): string {
  let [spliced, offset] = ["", from];
  for (const splice of inOrder(splices)) {
    spliced += text.slice(offset, splice.start) + splice.text;
    offset = splice.end;
  }
  return spliced + text.slice(offset);
}
