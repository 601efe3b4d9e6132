import { blocksOf, nameOf } from "../syntax/query";
import type { Block } from "../syntax/tree";

/**
 * A block with an override file's laid over it. An argument replaces its namesake, and nested blocks
 * all those of their type; only `lifecycle` is merged argument by argument. The result is for
 * evaluation alone, as its spans lie in two files.
 */
export function overridden(base: Block, override: Block): Block {
  const replaced = new Set(override.items.map(nameOf));
  const [lifecycle] = blocksOf(base, "lifecycle");
  const overriding = override.items.map((item) =>
    lifecycle && item.kind === "block" && nameOf(item) === "lifecycle"
      ? overridden(lifecycle, item)
      : item,
  );
  const kept = base.items.filter((item) => !replaced.has(nameOf(item)));
  return { ...base, items: [...kept, ...overriding], broken: base.broken || override.broken };
}
