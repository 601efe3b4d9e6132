import type { Listing } from "../../server/src/features/plan-preview/listing";
import { leavesOf } from "../../server/src/values/term";
import { isMapping, isSequence, type Value } from "../../server/src/values/value";
import { type Row, table, withTotal } from "../table";
import type { Comparison, PlacedObservation } from "./compare-plans";
import { PROVIDER_EFFECTS, type Verdict } from "./compare-values";

export interface Result {
  readonly name: string;
  readonly preview: Listing;
  readonly comparison: Comparison;
}

const COLUMNS: Readonly<Record<string, readonly Verdict[]>> = {
  Equal: ["equal", "hidden in both"],
  "Provider's doing": PROVIDER_EFFECTS,
  Wrong: ["wrong"],
  "Unknown to both": ["unknown to both"],
  "Unknown to us": ["unknown to us"],
};

export function report(results: readonly Result[]): string {
  const header = ["Root", "Same address", "Unmatched", "Unknown count", ...Object.keys(COLUMNS)];
  const effects = results.flatMap(({ comparison }) =>
    observed(comparison, PROVIDER_EFFECTS).map(({ verdict }) => verdict),
  );
  const causes = results.flatMap(({ comparison, preview }) =>
    observed(comparison, ["unknown to us"]).map((observation) => causeOf(preview, observation)),
  );
  return [
    table(header, withTotal(results.map(summaryOf))),
    table(["Provider's doing", "Values"], tally(effects)),
    table(["Unknown to us, as it comes from", "Values"], tally(causes)),
  ].join("\n\n");
}

/** Why the preview does not know a value. */
function causeOf(preview: Listing, { address, path }: PlacedObservation): string {
  const whole =
    preview.instances.find((instance) => instance.address === address)?.values ??
    preview.outputs.get(address.replace(/^output\./, ""));
  const value = path.reduce(partAt, whole);
  if (value?.kind !== "unknown") return "a secret with an unknown part";
  if (leavesOf(value.origin).some((leaf) => leaf.kind === "ref" && leaf.to === "data"))
    return "a data source";
  if (value.cause === "apply") return "a resource's attribute";
  return value.cause === "input" ? "a missing input" : "something beyond our knowledge";
}

function partAt(value: Value | undefined, key: string | number): Value | undefined {
  if (value && isSequence(value)) return value.items[Number(key)];
  return value && isMapping(value) ? value.entries.get(String(key)) : value;
}

function summaryOf({ name, comparison }: Result): Row {
  const { matched, unmatched, unknownCounts } = comparison;
  const values = Object.values(COLUMNS).map((verdicts) => observed(comparison, verdicts).length);
  return [name, matched.length, unmatched.length, unknownCounts.length, ...values];
}

function observed({ observations }: Comparison, verdicts: readonly Verdict[]): PlacedObservation[] {
  return observations.filter(({ verdict }) => verdicts.includes(verdict));
}

function tally(names: readonly string[]): Row[] {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].sort(([, left], [, right]) => right - left);
}
