import { shapesOf } from "./block-shapes";
import type { BlockShape, ProviderFacts, ResourceFacts, VersionRanges } from "./facts";
import { identityOf } from "./identity";
import { holds, type VersionPair } from "./ranges";
import type { FoundSchema } from "./schema";

/** What holds for one resource type on one pair of versions. */
export type ResourceKnowledge = Omit<
  ResourceFacts,
  "blocks" | "fork" | "echo" | "untypedArguments"
> & {
  readonly blocks: ReadonlyMap<string, BlockShape>;
  readonly scopeArguments?: readonly string[];
};

/** A curated fact goes before a mined one. */
export function narrow(
  type: string,
  facts: ResourceFacts,
  versions: VersionPair,
  schema?: FoundSchema,
  provider?: ProviderFacts,
): ResourceKnowledge {
  const applies = (ranges: VersionRanges): boolean => holds(ranges, versions);
  const blocks = new Map(schema && shapesOf(schema.fields));
  for (const [name, shapes] of Object.entries(facts.blocks ?? {})) {
    const shape = shapes.find(applies);
    if (shape) blocks.set(name, shape);
  }
  const curated = facts.identity && applies(facts.identity) ? facts.identity : undefined;
  return {
    blocks,
    identity: identityOf(type, curated, schema, provider),
    scopeArguments: provider?.scopeArguments,
    importIds: facts.importIds?.filter(applies),
    replacedBy: facts.replacedBy,
    hashOmissions: facts.hashOmissions?.filter(applies),
    keptWhenAbsent: facts.keptWhenAbsent?.filter(applies),
    removedArguments: facts.removedArguments?.filter(applies),
    conflicts: facts.conflicts?.filter(applies),
    computedLists: facts.computedLists?.filter(applies),
  };
}
