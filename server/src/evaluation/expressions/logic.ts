import type { Binary } from "../../syntax/tree";
import { coerce } from "../../values/coerce";
import { asBool } from "../../values/convert";
import { perhapsSensitive } from "../../values/derive";
import { inheritMarks } from "../../values/inspect";
import { doubt, refuse, unlessRefused } from "../../values/refusal";
import { BOOL } from "../../values/type";
import { boolValue, type Value } from "../../values/value";
import { attemptBranch } from "./branches";
import type { Evaluator } from "./evaluator";
import { unknownResult } from "./operators";
import type { Scope } from "./scope";

/** An operand that decides the outcome hides an error in the other, as it does since 1.12. */
export function evaluateLogic(node: Binary, scope: Scope, evaluator: Evaluator): Value {
  const decisive = node.operator === "||";
  const operands: Value[] = [];
  let hidesSecret = false;
  for (const side of [node.left, node.right]) {
    const value = unlessRefused(() => evaluator.value(side, scope));
    if (value?.kind === "null") doubt();
    if (value) operands.push(coerce(value, BOOL));
    else hidesSecret ||= attemptBranch(side, scope, evaluator).sensitive === true;
  }
  if (operands.some((value) => asBool(value) === decisive)) {
    const outcome = inheritMarks(boolValue(decisive), ...operands);
    return hidesSecret && !outcome.sensitive ? perhapsSensitive(outcome) : outcome;
  }
  const isOpen = operands.some(({ kind }) => kind === "unknown");
  if (operands.length < 2) return isOpen ? doubt() : refuse();
  return isOpen ? unknownResult(node, operands) : inheritMarks(boolValue(!decisive), ...operands);
}
