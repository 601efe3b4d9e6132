import type { Change, Review } from "../../../server/src/plan/review";
import { shownText } from "../../../server/src/plan/shown-text";
import { shownAction } from "../../../server/src/plan/summary";

/** The changes of the other column, by address. */
export type Counterparts = ReadonlyMap<string, Change>;

export function counterpartsIn({ changes }: Review): Counterparts {
  return new Map(changes.map((change) => [change.address, change]));
}

/** Undefined where both columns show the same. */
export function contrastWith(others: Counterparts, change: Change): string | undefined {
  const other = others.get(change.address);
  if (!other) return "only here";
  const isSame =
    shownAction(other) === shownAction(change) &&
    shownText(other.after) === shownText(change.after);
  return isSame ? undefined : "differs";
}
