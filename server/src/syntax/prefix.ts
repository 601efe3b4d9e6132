/** Half-typed code is best read up to the cursor and no further: what is still open there encloses it. */
import { firstOffset } from "./lines";
import { Recovery, TOP_LEVEL_TYPE } from "./recovery";
import { Scanner } from "./scanner";
import type { SourceFile } from "./source-file";
import { parseItems } from "./structure";
import type { Attribute, Block, Dialect, Item, Span } from "./tree";

export interface Prefix {
  /** The blocks that are still open at its end, outermost first. */
  readonly blocks: readonly Block[];
  /** The last argument of the innermost, if nothing but white space and comments follows it. */
  readonly attribute: Attribute | undefined;
}

/** Reads the file as if it stopped at `offset`, with `filler` typed there. Undefined within a comment. */
export function readPrefix(
  file: SourceFile,
  dialect: Dialect,
  offset: number,
  filler = "",
): Prefix | undefined {
  const whole = file.tree(dialect);
  const isWithin = ({ start, end }: Span): boolean =>
    start < offset && (offset < end || (offset === end && !file.text.startsWith("/*", start)));
  if (whole.comments.some(isWithin)) return undefined;

  const text = file.text.slice(0, offset) + filler;
  // Any other item may have spilt out of a block that is not closed yet.
  const header = whole.items.findLast(
    (item) => item.start < offset && item.kind === "block" && TOP_LEVEL_TYPE.test(item.type.text),
  );
  const start = header?.start ?? firstOffset(text);
  let scanner = new Scanner(text, dialect, start);
  let items = parseItems(scanner, { isNested: false });
  if (scanner.offset < offset) {
    scanner = new Scanner(text, dialect, start);
    items = parseItems(scanner, { isNested: false, recovery: new Recovery(text) });
  }
  // The whole file's recovery may have skipped this comment with the faulty lines around it.
  if (scanner.comments.some(isWithin)) return undefined;

  const blocks: Block[] = [];
  let last: Item | undefined = items.at(-1);
  while (last?.kind === "block" && !isClosed(text, last)) {
    blocks.push(last);
    last = last.items.at(-1);
  }
  const gap = text.slice(last?.end).replace(/(#|\/\/).*|\/\*.*?\*\//g, "");
  return { blocks, attribute: last?.kind === "attribute" && gap.trim() === "" ? last : undefined };
}

function isClosed(text: string, block: Block): boolean {
  return text[block.end - 1] === "}" && block.end > (block.items.at(-1)?.end ?? block.open);
}
