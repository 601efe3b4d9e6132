import { lineEndAt, lineStartAt } from "../syntax/lines";
import { attributesOf } from "../syntax/query";
import type { SourceFile } from "../syntax/source-file";
import type { Block, Span, Tuple } from "../syntax/tree";
import { insertion, type Splice, spliceOf } from "./splice";

/** Adds lines to a block, below its last argument. A one-line block is opened up. */
export function additionTo({ text }: SourceFile, block: Block, lines: readonly string[]): Splice {
  const closing = block.end - 1;
  const below = lineEndAt(text, attributesOf(block).at(-1)?.end ?? block.open);
  const added = `${lines.join("\n")}\n`;
  if (below <= closing) return insertion(below, added);
  const body = text.slice(block.open + 1, closing).trim();
  return { start: block.open + 1, end: closing, text: `\n${body && `${body}\n`}${added}` };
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
  if (file.text.slice(lastLine, close).trim() === "") return [insertion(lastLine, `${lines}\n`)];
  const opensOnLastLine = block.open >= lastLine && block.items.length > 0;
  return [
    ...(opensOnLastLine ? [insertion(block.open + 1, "\n")] : []),
    insertion(close, `\n${lines}\n`),
  ];
}

/** Adds elements at the end of a list, on lines of their own if those before have theirs. */
export function withElements(file: SourceFile, list: Tuple, codes: readonly string[]): Splice[] {
  const last = list.elements.at(-1);
  if (last === undefined) return [insertion(list.start + 1, codes.join(", "))];
  const remark = /^[ \t]*,[ \t]*(#|\/\/)[^\r\n]*/.exec(file.text.slice(last.end, list.end))?.[0];
  if (remark)
    return [insertion(last.end + remark.length, codes.map((code) => `\n${code},`).join(""))];
  const separator = file.text.slice(list.start, last.start).includes("\n") ? ",\n" : ", ";
  return [insertion(last.end, codes.map((code) => separator + code).join(""))];
}
