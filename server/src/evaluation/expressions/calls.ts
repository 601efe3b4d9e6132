import type { Call, Expression } from "../../syntax/tree";
import { derive } from "../../values/derive";
import { callBuiltin } from "../../values/functions/builtin";
import { BUILTINS, IMPURE_FUNCTIONS } from "../../values/functions/index";
import { inheritMarks, isWhollyKnown, sizeOf } from "../../values/inspect";
import { doubt, refuse, unlessRefused } from "../../values/refusal";
import { BOOL, STRING } from "../../values/type";
import { boolValue, isSequence, type Value } from "../../values/value";
import type { Evaluator } from "./evaluator";
import type { Scope } from "./scope";

/** An unknown may yet turn out to be an error, so it settles neither `try` nor `can`. */
function evaluateTry(candidates: readonly Expression[], scope: Scope, evaluator: Evaluator): Value {
  const open: Value[] = [];
  for (const candidate of candidates) {
    const value = unlessRefused(() => evaluator.value(candidate, scope));
    if (value === undefined) continue;
    if (isWhollyKnown(value)) return open.length === 0 ? value : derive("try", [...open, value]);
    open.push(value);
  }
  return open.length === 0 ? refuse() : derive("try", open);
}

function evaluateCan(args: readonly Expression[], scope: Scope, evaluator: Evaluator): Value {
  const [argument] = args;
  if (argument === undefined || args.length > 1) refuse();
  const value = unlessRefused(() => evaluator.value(argument, scope));
  if (value === undefined || isWhollyKnown(value)) return boolValue(value !== undefined);
  return derive("can", [value], { type: BOOL, notNull: true });
}

function spread(args: readonly Value[]): Value[] {
  const last = args.at(-1);
  if (last === undefined || !isSequence(last)) refuse();
  return [...args.slice(0, -1), ...last.items.map((item) => inheritMarks(item, last))];
}

export function evaluateCall(node: Call, scope: Scope, evaluator: Evaluator): Value {
  const name = node.name.text.replace(/^core::/, "");
  if (name === "try" || name === "can") {
    if (node.spreadsLast) doubt();
    return (name === "try" ? evaluateTry : evaluateCan)(node.args, scope, evaluator);
  }

  const written = node.args.map((argument) => evaluator.value(argument, scope));
  if (IMPURE_FUNCTIONS.has(name)) {
    return derive(undefined, written, { cause: "apply", type: STRING, notNull: true });
  }
  const builtin = BUILTINS.get(name);
  if (builtin === undefined) return derive(undefined, written, { cause: "opaque" });
  if (node.spreadsLast && written.at(-1)?.kind === "unknown") return derive(`${name}...`, written);

  const args = node.spreadsLast ? spread(written) : written;
  const result = callBuiltin(name, builtin, args);
  evaluator.charge(sizeOf(result));
  return result;
}
