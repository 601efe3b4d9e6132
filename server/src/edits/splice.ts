import { lineStartAt } from "../syntax/lines";
import type { SourceFile } from "../syntax/source-file";
import type { Block, Span, Tuple } from "../syntax/tree";
import { contains } from "../syntax/walk";

export interface Splice extends Span {
  readonly text: string;
}

export function spliceOf({ start, end }: Span, text: string): Splice {
  return { start, end, text };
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

/** Replaces an attribute with blocks, which take a blank line between them and their neighbours. */
export function asParagraph(file: SourceFile, item: Span, text: string): Splice {
  const { line } = file.lines.positionAt(item.start);
  const above = file.lines.lineText(line - 1).trim();
  const below = file.lines.lineText(file.lines.positionAt(item.end).line + 1).trim();
  const followsItem = above !== "" && !above.endsWith("{") && !/^(#|\/\/)/.test(above);
  const precedesItem = below !== "" && !below.startsWith("}");
  return spliceOf(item, `${followsItem ? "\n" : ""}${text}${precedesItem ? "\n" : ""}`);
}

/** Adds lines at the bottom of a block's body. */
export function appended(file: SourceFile, block: Block, lines: string): Splice[] {
  const close = block.end - 1;
  const lastLine = lineStartAt(file.text, close);
  const insertion = (at: number, text: string): Splice => ({ start: at, end: at, text });
  if (file.text.slice(lastLine, close).trim() === "") return [insertion(lastLine, `${lines}\n`)];
  const opensOnLastLine = block.open >= lastLine && block.items.length > 0;
  return [
    ...(opensOnLastLine ? [insertion(block.open + 1, "\n")] : []),
    insertion(close, `\n${lines}\n`),
  ];
}

/** Adds elements at the end of a list, on lines of their own if those before have theirs. */
export function withElements(file: SourceFile, list: Tuple, codes: readonly string[]): Splice[] {
  const insertion = (at: number, text: string): Splice[] => [{ start: at, end: at, text }];
  const last = list.elements.at(-1);
  if (last === undefined) return insertion(list.start + 1, codes.join(", "));
  const remark = /^[ \t]*,[ \t]*(#|\/\/)[^\r\n]*/.exec(file.text.slice(last.end, list.end))?.[0];
  if (remark)
    return insertion(last.end + remark.length, codes.map((code) => `\n${code},`).join(""));
  const separator = file.text.slice(list.start, last.start).includes("\n") ? ",\n" : ", ";
  return insertion(last.end, codes.map((code) => separator + code).join(""));
}
