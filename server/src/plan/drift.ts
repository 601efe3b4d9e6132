import { isBlank, isList, isObject, type Json, memberOf } from "./reading/json";
import type { PlannedResource } from "./reading/plan";

/** Most drift is a provider that spells "nothing" in another way, such as `{}` for null. */
export function withoutNoise(drift: readonly PlannedResource[]): PlannedResource[] {
  return drift.flatMap((change) => {
    if (change.before === null || change.after === null) return change;
    const before = respelled(change.before, change.after) ?? null;
    return JSON.stringify(before) === JSON.stringify(change.after) ? [] : { ...change, before };
  });
}

/** `before`, with each "nothing" as `after` spells it. */
function respelled(before: Json | undefined, after: Json | undefined): Json | undefined {
  const isZero = after === false || after === 0;
  if ((isBlank(before) && isBlank(after)) || ((before ?? null) === null && isZero)) return after;
  if (isList(before) && isList(after))
    return before.map((item, index) => respelled(item, after[index]) ?? null);
  if (!isObject(before) || !isObject(after)) return before;
  const entries = Object.keys({ ...after, ...before }).map(
    (key) => [key, respelled(memberOf(before, key), memberOf(after, key))] as const,
  );
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}
