import { describeBody } from "../../analysis/bodies";
import type { KnownResource, ModuleAnalysis } from "../../analysis/module-analysis";
import { releaseOf } from "../../analysis/releases";
import { ownEntry } from "../../common/collections";
import { rewording } from "../../common/near-miss";
import { listOf } from "../../common/wording";
import type { Fix } from "../../edits/rewrite";
import { describeRanges } from "../../knowledge/ranges";
import { isAtLeast } from "../../modules/constraints";
import { attributeOf, blocksGenerating, contentOf } from "../../syntax/query";
import { READERS, type Report, type Rule } from "../rule";
import { toAssociations } from "./associations";
import { type Removal, reportsOf } from "./removals";
import { dottedPath, rename, type UnknownName, unknownNamesIn } from "./unknown-names";

type RemovedName = Removal & UnknownName;

export const removedArgument: Rule<RemovedName> = {
  id: "schema/removed-argument",
  why: "A provider drops deprecated arguments, blocks and attributes in each major version. Where nothing caps the version, init picks the newest.",
  within: READERS,

  onResource: movedToAssociations,

  onGroup: {
    inDeclaration(unit, context) {
      const resource = context.knownResourceOf(unit);
      const moved = resource ? [...movedToAssociations(resource, context)] : [];
      return unknownNamesIn(unit, context)
        .filter((unknown) => !moved.some(({ span }) => span === unknown.span))
        .flatMap((unknown) => removalOf(context, unknown) ?? []);
    },
    keyOf: ({ release }) => release.provider,
    check: (removals, context) =>
      reportsOf(removals, (group) => () => [toSuccessors(context, group)]),
  },
};

function* movedToAssociations(resource: KnownResource, context: ModuleAnalysis): Generator<Report> {
  for (const removed of resource.facts.removedArguments ?? []) {
    for (const block of blocksGenerating(resource.block, removed.block)) {
      const content = contentOf(block);
      const attribute = content && attributeOf(content, removed.argument);
      if (!content || !attribute) continue;
      const link = { resource, removed, block, content, attribute };
      yield {
        file: resource.file,
        span: attribute.name,
        severity: "error",
        message: `${resource.provider} ${removed.removedIn} removed ${removed.argument}, so ${resource.address} fails validation. Use ${removed.association.type} instead.`,
        affects: describeRanges(removed, resource.provider),
        link: removed.evidence,
        fixes: () => toAssociations(context, link),
      };
    }
  }
}

export function removalOf(context: ModuleAnalysis, unknown: UnknownName): RemovedName | undefined {
  const { resource, schema, name, candidates, failure } = unknown;
  const removedIn = ownEntry(schema.removed, dottedPath(unknown));
  const release = removedIn === undefined ? undefined : releaseOf(context, resource);
  if (!removedIn || !release || !isAtLeast(release.version, removedIn)) return undefined;
  const what = `${name} from ${describeBody(unknown)}`;
  const successor = rewording(name, candidates);
  return { ...unknown, ...failure, release, removedIn, what, successor };
}

function toSuccessors(context: ModuleAnalysis, removals: readonly RemovedName[]): Fix | undefined {
  const rewrite = context.rewrite();
  const successors = new Set<string>();
  for (const removal of removals) {
    if (removal.successor === undefined) continue;
    rename(rewrite, removal, removal.successor);
    successors.add(removal.successor);
  }
  if (successors.size === 0) return undefined;
  return {
    title: `Change to ${listOf([...successors])}`,
    safe: false,
    // The module may be run with an older version, which lacks the new name.
    needsJudgement: removals.some(({ release }) => release.isAssumed),
    changes: rewrite.finish(),
  };
}
