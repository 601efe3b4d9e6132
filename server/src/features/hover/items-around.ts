import type { Item, Span } from "../../syntax/tree";
import { contains } from "../../syntax/walk";

/** The blocks that hold the cursor, outermost first, and then any argument that does. */
export function itemsAround(items: readonly Item[], cursor: Span): Item[] {
  const item = items.find((candidate) => contains(candidate, cursor));
  if (item === undefined) return [];
  return item.kind === "block" ? [item, ...itemsAround(item.items, cursor)] : [item];
}
