import { isLoud, SEVERITIES } from "../rules/rule";
import type { Change, Check, Origin, Review, ReviewFinding } from "./review";
import { shownText } from "./shown-text";
import { FAILED_PLAN, isFailedPlan, summaryText } from "./summary";

const LONGEST_IMPORT_ID = 400;

/** Such as "Plan: 1 to destroy, 2 to create". */
export function headline(review: Review): string {
  const { origin } = review;
  if (isFailedPlan(origin)) return summaryText(review);
  const where = origin.environments?.length ? ` for ${environmentsText(origin)}` : "";
  if (origin.kind === "plan") return `Plan${where}: ${summaryText(review)}`;
  const since = origin.since === undefined ? "" : ` since ${origin.since}`;
  return `Preview${where}${since}: ${summaryText(review)}`;
}

/** All are named, however many. */
export function environmentsText({ environments = [] }: Origin): string {
  return environments.join(", ");
}

/** What a reader must know before trusting a preview, or a plan that failed. */
export function caveatOf(origin: Origin): string | undefined {
  if (origin.kind === "plan") return origin.hasFailed ? FAILED_PLAN.caveat : undefined;
  return origin.since === undefined
    ? "This is what the code describes. No state was read."
    : `No state was read. This takes the code at ${origin.since} to be deployed.`;
}

/** All that is said of a change besides its action and its values. */
export function remarksOn(change: Change): string[] {
  const { reason, movedFrom, importedFrom, deposed, unknownCount } = change;
  return [
    deposed !== undefined && `deposed object ${deposed}`,
    reason,
    movedFrom !== undefined && `moved from ${movedFrom}`,
    importedFrom !== undefined && `imported from ${shownText(importedFrom, LONGEST_IMPORT_ID)}`,
    unknownCount !== undefined && `the number of instances is unknown, as ${unknownCount}`,
  ].filter((remark) => typeof remark === "string");
}

/** Follows the address of an entry in `Review.drift`. */
export function driftOutcome({ action }: Change): string {
  if (action === "delete") return "was deleted";
  return action === "move" ? "has moved" : "was changed";
}

/** The changes that do something, and the no-ops that an error or a warning is about. */
export function notableChanges({ changes, findings }: Review): Change[] {
  const flagged = new Set(findings.filter(isLoud).flatMap(({ addresses }) => addresses));
  return changes.filter(({ action, address }) => action !== "no-op" || flagged.has(address));
}

export function worstFirst(findings: readonly ReviewFinding[]): ReviewFinding[] {
  return findings.toSorted(
    (a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity),
  );
}

/** The checks that need a look, and a sentence on the others if there are any. */
export function sortChecks(checks: readonly Check[]): { unsettled: Check[]; tally: string[] } {
  const unsettled = checks.filter(({ status }) => status !== "pass");
  const passing = checks.length - unsettled.length;
  return { unsettled, tally: passing > 0 ? [`${passing} of ${checks.length} pass.`] : [] };
}

/** Follows the address of a check. */
export function checkOutcome({ status }: Check): string {
  if (status === "pass") return "passes";
  if (status === "fail") return "fails";
  if (status === "error") return "could not be evaluated";
  return status === "unknown" ? "is known only after apply" : `has the status ${status}`;
}
