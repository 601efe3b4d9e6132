import type { CollectionShape } from "../../evaluation/shapes/shape";
import { blocksGenerating, isDynamic } from "../../syntax/query";
import type { Block } from "../../syntax/tree";

/** The blocks that make up a resource's list or set, if each is written out. */
export function writtenBlocks({ origin }: CollectionShape): Block[] | undefined {
  if (origin === undefined) return undefined;
  let blocks = [origin.resource.block];
  for (const type of origin.path) {
    const [parent, ...others] = blocks;
    if (parent === undefined || others.length > 0) return undefined;
    blocks = blocksGenerating(parent, type);
    if (blocks.some(isDynamic)) return undefined;
  }
  return blocks.length > 0 ? blocks : undefined;
}

export function holdsOneAtMost(collection: CollectionShape): boolean {
  return collection.origin?.field.maxItems === 1 || writtenBlocks(collection)?.length === 1;
}
