import type { Expression } from "../../syntax/tree";
import { derive } from "../../values/derive";
import { isWhollyKnown } from "../../values/inspect";
import { refuse } from "../../values/refusal";
import { BOOL } from "../../values/type";
import { boolValue, type Value } from "../../values/value";
import type { Evaluator } from "./evaluator";
import type { Scope } from "./scope";

/** An unknown may yet turn out to be an error, so it settles neither `try` nor `can`. */
export function evaluateTry(
  candidates: readonly Expression[],
  scope: Scope,
  evaluator: Evaluator,
): Value {
  const open: Value[] = [];
  for (const candidate of candidates) {
    const {
      value,
      assumption,
      risk = assumption,
    } = evaluator.attempt(() => evaluator.value(candidate, scope));
    if (value === undefined) continue;
    if (value.kind !== "unknown" && risk) {
      open.push(derive(undefined, [value, risk]));
    } else if (isWhollyKnown(value)) {
      return open.length === 0 ? value : derive("try", [...open, value]);
    } else {
      open.push(value);
    }
  }
  return open.length === 0 ? refuse() : derive("try", open);
}

export function evaluateCan(
  args: readonly Expression[],
  scope: Scope,
  evaluator: Evaluator,
): Value {
  const [argument] = args;
  if (argument === undefined || args.length > 1) refuse();
  const {
    value,
    assumption,
    risk = assumption,
  } = evaluator.attempt(() => evaluator.value(argument, scope));
  if (value === undefined) return boolValue(false);
  const traits = { type: BOOL, notNull: true, sensitive: false };
  if (!isWhollyKnown(value)) return derive("can", [value], traits);
  return risk ? derive(undefined, [risk], traits) : boolValue(true);
}
