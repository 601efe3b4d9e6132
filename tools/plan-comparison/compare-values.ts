import { isDeepStrictEqual } from "node:util";
import { ABSENT, isNull, partsOf, type Planned } from "./planned-value";
import type { Schema } from "./schema";

/** What a provider does to a value after Terraform has evaluated it. */
export const PROVIDER_EFFECTS = [
  "null filled in",
  "empty value dropped",
  "type converted",
  "set reordered",
  "collection made unknown",
  "single block",
  "JSON reformatted",
  "location normalised",
] as const;

export type Verdict =
  | (typeof PROVIDER_EFFECTS)[number]
  | "equal"
  | "hidden in both"
  | "unknown to both"
  | "unknown to us"
  | "wrong";

export interface Observation {
  readonly verdict: Verdict;
  /** Into the preview's value. */
  readonly path: readonly (string | number)[];
  readonly ours: Planned;
  readonly theirs: Planned;
}

type Pair = Omit<Observation, "verdict">;

/** Costs in pairing sets. A set drops duplicates, so taking an element twice beats a wrong value. */
const COST_OF_REUSE = 1000;
const COST_OF_WRONG = 1_000_000;

/** One observation for each scalar, empty collection and unknown that the preview gives. */
export function compareValues(pair: Pair, schema: Schema): Observation[] {
  const { ours, theirs } = pair;
  const verdict = verdictOnWhole(pair, schema);
  if (verdict) return [{ ...pair, verdict }];

  if (ours.kind === "object" && theirs.kind === "object")
    return compareEntries(pair, ours.entries, theirs.entries, schema);
  if (ours.kind === "list" && theirs.kind === "list")
    return schema.isSet ? compareSets(pair, schema) : compareLists(pair, schema);
  const [block, ...others] = partsOf(ours);
  if (schema.isSingleBlock && block && others.length === 0) {
    const inside = compareValues({ path: [...pair.path, 0], ours: block, theirs }, schema);
    return [{ ...pair, verdict: "single block" }, ...inside];
  }
  return [{ ...pair, verdict: "wrong" }];
}

/** Undefined where the parts have to be compared. */
function verdictOnWhole({ path, ours, theirs }: Pair, schema: Schema): Verdict | undefined {
  if (ours.kind === "unknown") return isWhollyUnknown(theirs) ? "unknown to both" : "unknown to us";
  if (ours.sensitive) return theirs.sensitive ? "hidden in both" : "wrong";
  if (theirs.sensitive && !schema.isSensitive) return "wrong";
  if (schema.isArgument && theirs.kind === "unknown" && partsOf(ours).some(isWhollyUnknown))
    return "collection made unknown";
  if (partsOf(ours).length > 0) return undefined;

  if (isDeepStrictEqual({ ...ours, sensitive: theirs.sensitive }, theirs)) return "equal";
  if (schema.isArgument && isNull(ours)) return "null filled in";
  const isDropped = isNull(theirs) || theirs.kind === "unknown";
  if (schema.isArgument && isEmpty(ours) && isDropped) return "empty value dropped";
  if (!schema.isPrimitive || ours.kind !== "scalar" || theirs.kind !== "scalar") return undefined;
  if (isNull(ours) || isNull(theirs)) return "wrong";
  if (String(ours.value) === String(theirs.value)) return "type converted";
  if (path.at(-1) === "location" && azureLocation(ours.value) === theirs.value)
    return "location normalised";
  return isSameJson(ours.value, theirs.value) ? "JSON reformatted" : "wrong";
}

function compareEntries(
  pair: Pair,
  ours: ReadonlyMap<string, Planned>,
  theirs: ReadonlyMap<string, Planned>,
  schema: Schema,
): Observation[] {
  // A plan lists the arguments that were not written too, but a map must have the same keys.
  const keys = new Set([...ours.keys(), ...theirs.keys()]);
  return [...keys].flatMap((key): Observation[] => {
    const [our, their] = [ours.get(key), theirs.get(key)];
    const part = { path: [...pair.path, key], ours: our ?? ABSENT, theirs: their ?? ABSENT };
    if (our && their) return compareValues(part, schema.partAt(key));
    return our === undefined && schema.isBlock ? [] : [{ ...part, verdict: "wrong" }];
  });
}

function compareLists(pair: Pair, schema: Schema): Observation[] {
  const [ours, theirs] = [partsOf(pair.ours), partsOf(pair.theirs)];
  if (ours.length !== theirs.length) return [{ ...pair, verdict: "wrong" }];
  return ours.flatMap((_, index) => compareItems(pair, index, index, schema));
}

/** Pairs each of our elements with the one that it fits best. Every one of theirs must be taken. */
function compareSets(pair: Pair, schema: Schema): Observation[] {
  const theirs = partsOf(pair.theirs);
  const taken = new Set<number>();
  const found: Observation[] = [];
  let isReordered = false;
  for (const index of indicesByCertainty(partsOf(pair.ours))) {
    const candidates = theirs.map((_, other) => {
      const observations = compareItems(pair, index, other, schema);
      const misfit = misfitOf(observations) + (taken.has(other) ? COST_OF_REUSE : 0);
      return { other, observations, misfit };
    });
    const [best] = candidates.toSorted((left, right) => left.misfit - right.misfit);
    if (best === undefined) return [{ ...pair, verdict: "wrong" }];
    taken.add(best.other);
    found.push(...best.observations);
    isReordered ||= best.other !== index;
  }
  if (taken.size < theirs.length) return [{ ...pair, verdict: "wrong" }];
  return isReordered ? [{ ...pair, verdict: "set reordered" }, ...found] : found;
}

function misfitOf(observations: readonly Observation[]): number {
  const count = (test: (verdict: Verdict) => boolean): number =>
    observations.filter(({ verdict }) => test(verdict)).length;
  return (
    count((verdict) => verdict === "wrong") * COST_OF_WRONG +
    count((verdict) => verdict !== "equal")
  );
}

/** An unknown element fits anything, so it chooses last. */
function indicesByCertainty(items: readonly Planned[]): number[] {
  const rank = (index: number): number => (items[index]?.kind === "unknown" ? 1 : 0);
  return [...items.keys()].sort((left, right) => rank(left) - rank(right));
}

function compareItems(pair: Pair, index: number, other: number, schema: Schema): Observation[] {
  const ours = partsOf(pair.ours)[index] ?? ABSENT;
  const theirs = partsOf(pair.theirs)[other] ?? ABSENT;
  return compareValues({ path: [...pair.path, index], ours, theirs }, schema.partAt(index));
}

function isWhollyUnknown(value: Planned): boolean {
  const parts = partsOf(value);
  return value.kind === "unknown" || (parts.length > 0 && parts.every(isWhollyUnknown));
}

function isEmpty(value: Planned): boolean {
  return value.kind === "scalar" ? value.value === "" : partsOf(value).length === 0;
}

function azureLocation(name: unknown): string {
  return String(name).toLowerCase().replaceAll(" ", "");
}

function isSameJson(ours: unknown, theirs: unknown): boolean {
  try {
    return isDeepStrictEqual(JSON.parse(String(ours)), JSON.parse(String(theirs)));
  } catch {
    return false;
  }
}
