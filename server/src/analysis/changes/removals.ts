import type { BlockInstance } from "../../evaluation/block-instance";
import { attributeOf } from "../../syntax/query";
import type { Block } from "../../syntax/tree";
import { writtenPaths } from "../fields";
import { ignoresChanges } from "../ignore-changes";
import { type KnownResource, type ModuleAnalysis, moduleQuery } from "../module-analysis";
import { holdersThatLose, type KeptField, keptFieldAt } from "./kept-fields";
import { isManagedElsewhere } from "./managed-elsewhere";
import type { Pair } from "./pairs";
import {
  earlierForm,
  getsNewObject,
  replacementCaveat,
  type Revision,
  revisionsOf,
} from "./revisions";

/** An edit that took a value away, where the provider will keep it. The pair is the block that held it. */
export interface Removal extends Pair {
  readonly kept: KeptField;
  readonly address: string;
  /** It was written as blocks, and no argument has taken their place. */
  readonly isOfBlocks: boolean;
  /** What we could not prove, as the start of a sentence. */
  readonly caveat: string | undefined;
}

/** One for each place in the source, however many instances share it. */
export const removalsIn = moduleQuery((resource: KnownResource, context): Removal[] => [
  ...findRemovals(resource, context),
]);

function* findRemovals(resource: KnownResource, context: ModuleAnalysis): Generator<Removal> {
  const earlier = earlierForm(context, resource);
  const candidates = [...(earlier ? writtenPaths(earlier, resource.schema?.fields) : [])]
    .flatMap((path) => keptFieldAt(context, resource, path) ?? [])
    .filter(({ path }) => !ignoresChanges(resource.block, path));
  for (const kept of candidates) {
    const revisions = revisionsOf(resource, context, [kept.path]);
    const removals = revisions.flatMap((revision) => removalsOf(context, kept, revision));
    if (removals.length === 0 || isManagedElsewhere(context, kept)) continue;
    const byPlace = new Map<Block, Removal>(
      removals.toReversed().map((each) => [each.after.body, each]),
    );
    yield* byPlace.values();
  }
}

function removalsOf(context: ModuleAnalysis, kept: KeptField, revision: Revision): Removal[] {
  const { parents, name } = kept;
  const holders = holdersThatLose(kept, revision);
  if (holders.length === 0 || getsNewObject(context, revision)) return [];
  return holders.map(({ before, after }) => ({
    kept,
    before,
    after,
    address: revision.address,
    isOfBlocks: !attributeOf(before.body, name) && !attributeOf(after.body, name),
    caveat: caveatOf(kept, before) ?? replacementCaveat(context, revision, parents[0] ?? name),
  }));
}

function caveatOf({ name, fact }: KeptField, before: BlockInstance): string | undefined {
  if (!fact) return "Unless the provider makes an exception";
  if (!attributeOf(before.body, name)) return before.nested(name) ? undefined : "If it had any";
  const value = before.value(name);
  // What a resource or data source gives is there. An input that nobody has shown us may have been null.
  return value.kind === "unknown" && value.cause !== "apply" ? "If it had a value" : undefined;
}
