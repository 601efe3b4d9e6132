import { derive } from "../derive";
import { isSensitive, markSensitive } from "../inspect";
import { BOOL } from "../type";
import { boolValue, isCollection, type Value } from "../value";

/** We may mark a whole collection where Terraform marks only a part, so of a collection we cannot tell. */
function isMarked(value: Value): Value {
  const isSure = value.kind !== "unknown" && !(isCollection(value) && isSensitive(value));
  if (isSure) return boolValue(value.sensitive === true);
  return derive(undefined, [value], { type: BOOL, notNull: true, sensitive: false });
}

/** A set takes over the marks of its elements, so those go too. */
function unmarked(value: Value): Value {
  const bare = { ...value, sensitive: false };
  if (bare.kind === "set") return { ...bare, items: bare.items.map(unmarked) };
  return bare.kind === "unknown" && bare.holds
    ? { ...bare, holds: bare.holds.map(unmarked) }
    : bare;
}

/** These act on a value's mark, and so stand outside the rule that marks pass to the result. */
export const MARK_FUNCTIONS: ReadonlyMap<string, (value: Value) => Value> = new Map([
  ["issensitive", isMarked],
  ["nonsensitive", unmarked],
  ["sensitive", markSensitive<Value>],
]);
