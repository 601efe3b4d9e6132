import type { Change, Review, ReviewFinding } from "../../../server/src/plan/review";
import { actionsOf, findingsByAddress } from "../../../server/src/plan/summary";
import { matches, termsOf } from "./search";
import type { Filter } from "./view-state";

/** The part of a review that a filter lets through. Notes qualify all the rest, and always pass. */
export function select(review: Review, { search, actions, onlyFindings }: Filter): Review {
  const terms = termsOf(search);
  const findingsAt = findingsByAddress(review.findings);

  function passes(change: Change): boolean {
    const findings = findingsAt.get(change.address) ?? [];
    if (onlyFindings && findings.length === 0) return false;
    if (actions.length > 0 && !actionsOf(change).some((one) => actions.includes(one))) return false;
    const labels = [change.address, change.movedFrom ?? "", ...findings.flatMap(labelsOf)];
    return matches(terms, labels, change);
  }

  const changes = review.changes.filter(passes);
  const listed = new Set(changes.map(({ address }) => address));
  const known = new Set(review.changes.map(({ address }) => address));

  function passesFinding(finding: ReviewFinding): boolean {
    const addresses = finding.addresses.filter((address) => known.has(address));
    if (addresses.length > 0) return addresses.some((address) => listed.has(address));
    return actions.length === 0 && matches(terms, labelsOf(finding));
  }

  // The counts that are filters count resources alone.
  const showsRest = actions.length === 0 && !onlyFindings;
  const { outputs, checks, drift } = showsRest ? review : { outputs: [], checks: [], drift: [] };
  return {
    ...review,
    changes,
    findings: review.findings.filter(passesFinding),
    sharedObjects: review.sharedObjects.filter(({ addresses }) =>
      addresses.some((address) => listed.has(address)),
    ),
    outputs: outputs.filter((output) => matches(terms, [output.name], output)),
    checks: checks.filter((check) => matches(terms, [check.address, ...check.problems])),
    drift: drift.filter((change) => matches(terms, [change.address], change)),
  };
}

function labelsOf({ rule, message }: ReviewFinding): string[] {
  return [rule, message];
}
