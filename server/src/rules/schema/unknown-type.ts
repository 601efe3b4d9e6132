import type { ModuleAnalysis } from "../../analysis/module-analysis";
import { describeRelease, kindOf, packsOf } from "../../analysis/releases";
import { closestTo, nearMiss } from "../../common/near-miss";
import { didYouMean } from "../../common/wording";
import { quoted } from "../../edits/code";
import type { Fix } from "../../edits/rewrite";
import type { Pack } from "../../knowledge/pack";
import type { Resource } from "../../modules/module";
import { hasHiddenReferences, referencesTo } from "../../modules/references";
import type { Name } from "../../syntax/tree";
import { type Report, RESOURCES, type Rule } from "../rule";
import { type AbsentType, absentTypeOf } from "./absent-types";

export const unknownType: Rule = {
  id: "schema/unknown-type",
  why: "The provider's schema lists every resource type and data source. Unless the version is pinned to one whose schema is known, only a type within a slip of a real one is reported.",
  within: RESOURCES,

  *onDeclaration(unit, context) {
    const absent = absentTypeOf(context.resourceOf(unit), context);
    const report = absent && absent.removedIn === undefined && reportOf(context, absent);
    if (report) yield report;
  },
};

function reportOf(context: ModuleAnalysis, absent: AbsentType): Report | undefined {
  const { resource, label, release, pack } = absent;
  const { file, type, isData } = resource;
  const kind = kindOf(resource);
  const types = pack.types(kind);
  const slip = nearMiss(type, types);
  const isExact = release.isSettled && pack.knowsAllTypes(release.version);
  const hasIt = (other: Pack): boolean => other.types(kind).includes(type);
  if (!isExact && (!slip || mayBeSibling(resource, slip) || packsOf(context, resource).some(hasIt)))
    return undefined;

  const meant = slip ?? closestTo(type, types);
  const provider = isExact ? describeRelease(release) : release.provider;
  const advice = didYouMean(meant, "Use a provider or a version that has it.");
  return {
    file,
    span: label,
    severity: "error",
    message: `${provider} has no ${isData ? "data source" : "resource type"} ${type}, so ${resource.address} fails validation. ${advice}`,
    fixes: () => [meant ? retype(context, resource, label, meant, slip === undefined) : undefined],
  };
}

/** A data source for one thing often gains a sibling for many, and the reverse. */
function mayBeSibling({ isData, type }: Resource, real: string): boolean {
  return isData && (type === `${real}s` || real === `${type}s`);
}

/** A type that never existed has nothing in any state, so no address needs moving. */
function retype(
  context: ModuleAnalysis,
  resource: Resource,
  label: Name,
  type: string,
  needsJudgement: boolean,
): Fix | undefined {
  const { module } = context;
  const address = `${resource.isData ? "data." : ""}${type}.${resource.name}`;
  if (module.resources.has(address) || hasHiddenReferences(module, resource)) return undefined;
  const rewrite = context.rewrite().replace(resource.file, label, quoted(type));
  for (const { file, addressSpan } of referencesTo(module, resource))
    rewrite.replace(file, addressSpan, address);
  return { title: `Change to ${type}`, safe: false, needsJudgement, changes: rewrite.finish() };
}
