import { lineEndAt } from "../syntax/lines";
import { attributesOf } from "../syntax/query";
import type { SourceFile } from "../syntax/source-file";
import type { Block } from "../syntax/tree";
import type { Splice } from "./splice";

/** Adds lines to a block, below its last argument. A one-line block is opened up. */
export function additionTo({ text }: SourceFile, block: Block, lines: readonly string[]): Splice {
  const closing = block.end - 1;
  const below = lineEndAt(text, attributesOf(block).at(-1)?.end ?? block.open);
  const added = `${lines.join("\n")}\n`;
  if (below <= closing) return { start: below, end: below, text: added };
  const body = text.slice(block.open + 1, closing).trim();
  return { start: block.open + 1, end: closing, text: `\n${body && `${body}\n`}${added}` };
}
