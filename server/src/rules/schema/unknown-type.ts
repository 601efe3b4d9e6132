import type { ModuleAnalysis } from "../../analysis/module-analysis";
import { describePlaced } from "../../analysis/name-history";
import { closestTo } from "../../common/near-miss";
import { quoted } from "../../edits/code";
import type { Fix } from "../../edits/rewrite";
import type { Resource } from "../../modules/module";
import { hasHiddenReferences, referencesTo } from "../../modules/references";
import type { Name } from "../../syntax/tree";
import type { Failure } from "../failure";
import type { Report, Rule } from "../rule";
import { adviceOn, failureBy, isMisfit } from "./absences";
import { type AbsentType, absentTypeIn } from "./absent-types";
import { type Misfit, misfitsLedBy, NAME_HOLDERS } from "./misfits";

export const unknownType: Rule<Misfit> = {
  id: "schema/unknown-type",
  why: "The provider's schema lists every resource type and data source, and most releases add some.",
  within: NAME_HOLDERS,

  *onDeclaration(unit, context) {
    const absent = absentTypeIn(unit, context);
    if (!absent || absent.absence.removed || isMisfit(context, absent.absence, absent.slip)) return;
    const report = reportOf(context, absent);
    if (report) yield report;
  },

  onGroup: misfitsLedBy("schema/unknown-type"),
};

function reportOf(context: ModuleAnalysis, absent: AbsentType): Report | undefined {
  const { resource, label, what, absence, candidates, slip } = absent;
  const { release, since } = absence;
  const refused: Failure = { severity: "error", outcome: `${resource.address} fails validation` };
  const isSure = slip !== undefined && !mayBeSibling(resource, slip);
  const failure = isSure ? refused : failureBy(context, absence, refused);
  if (failure === undefined) return undefined;

  const meant = since ? undefined : (slip ?? closestTo(resource.type, candidates));
  const named = `${describePlaced(release)}${release.isPastKnown ? "," : ""}`;
  const provider = isSure && release.isPastKnown ? release.provider : named;
  const advice = adviceOn(context, absence, [resource, []], meant);
  return {
    file: resource.file,
    span: label,
    severity: failure.severity,
    message: `${provider} has no ${what}, so ${failure.outcome}. ${advice}`,
    fixes: () => [meant ? retype(context, resource, label, meant, !isSure) : undefined],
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
  const address = resource.address.replace(resource.type, type);
  if (!module.resources.has(resource.address)) return undefined;
  if (module.resources.has(address) || hasHiddenReferences(module, resource)) return undefined;
  const rewrite = context.rewrite().replace(resource.file, label, quoted(type));
  for (const { file, addressSpan } of referencesTo(module, resource))
    rewrite.replace(file, addressSpan, address);
  return { title: `Change to ${type}`, safe: false, needsJudgement, changes: rewrite.finish() };
}
