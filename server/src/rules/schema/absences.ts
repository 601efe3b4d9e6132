/** How a type or a name that the judged release lacks is reported. */
import type { ModuleAnalysis } from "../../analysis/module-analysis";
import {
  type Absence,
  allowedIn,
  type Boundary,
  lifeOf,
  reachesDownToKnown,
} from "../../analysis/name-history";
import { nearMiss } from "../../common/near-miss";
import { didYouMean } from "../../common/wording";
import { isPresent } from "../../knowledge/history";
import type { Resource } from "../../modules/module";
import type { Failure } from "../failure";

/** A name that some release has is no slip, however near it is to another. */
export function slipAmong(
  name: string,
  candidates: readonly string[],
  absence: Absence | undefined,
): string | undefined {
  return (absence?.since ?? absence?.removed) ? undefined : nearMiss(name, candidates);
}

/** Only because the version is assumed: the module allows an older release that has it, or may. */
export function isMisfit(context: ModuleAnalysis, absence: Absence, slip?: string): boolean {
  const { release, life, removed } = absence;
  if (!release.isAssumed) return false;
  // Code for 0.11 may be older than the first release that we know.
  if (removed === undefined) return context.isLegacy && slip === undefined;
  return allowedIn(release).some((isAllowed, index) => isAllowed && isPresent(life[index]));
}

/** Undefined where a release that we do not know may have brought the name. */
export function failureBy(
  context: ModuleAnalysis,
  { release }: Absence,
  failure: Failure,
): Failure | undefined {
  if (!release.isPastKnown) return failure;
  return reachesDownToKnown(context, release)
    ? { severity: "warning", outcome: `${failure.outcome} unless a later release has it` }
    : undefined;
}

export function adviceOn(
  context: ModuleAnalysis,
  { release, since }: Absence,
  [resource, path]: readonly [Resource, readonly string[]],
  meant: string | undefined,
): string {
  if (since) {
    const upgrade = release.clauses ? "allow that version" : "upgrade the provider";
    return `It exists since ${describeBoundary(since)}: ${upgrade}, or do without it.`;
  }
  const variant = `${release.provider}-beta`;
  const history = context.project.knowledge.history(variant);
  const position = history?.positionOf(release.version);
  const life = history && lifeOf({ ...release, history }, resource, path);
  if (position?.every((each) => isPresent(life?.[each])))
    return `Only ${variant} has it: use that provider.`;
  const otherwise = release.isPastKnown
    ? "No known release has it: check the name, or remove it."
    : "Remove it, or use a version that has it.";
  return didYouMean(meant, otherwise);
}

function describeBoundary({ version, isExact }: Boundary): string {
  return isExact ? version : `${version} or a little earlier`;
}
