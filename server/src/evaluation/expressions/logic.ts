import type { Binary, Expression } from "../../syntax/tree";
import { required } from "../../values/coerce";
import { asBool } from "../../values/convert";
import { perhapsSensitive } from "../../values/derive";
import { ThrownFault, unsupported } from "../../values/errors";
import { inheritMarks } from "../../values/inspect";
import { BOOL } from "../../values/type";
import { type BoolValue, boolValue, type Value } from "../../values/value";
import { attemptBranch } from "./branches";
import type { Evaluator } from "./evaluator";
import { unknownResult } from "./operators";
import type { Scope } from "./scope";

type Operand = Value | Failed;

interface Failed {
  readonly kind: "error";
  readonly thrown: ThrownFault;
  readonly sensitive: boolean | undefined;
}

/** An operand that decides the outcome hides an error in the other, as it does since 1.12. */
export function evaluateLogic(node: Binary, scope: Scope, evaluator: Evaluator): Value {
  const decisive = node.operator === "||";
  const left = operandOf(node.left, scope, evaluator);
  const right = operandOf(node.right, scope, evaluator);
  if (isPlainBool(left) && isPlainBool(right)) return left.truth === decisive ? left : right;

  const operands = [left, right].filter((operand) => operand.kind !== "error");
  if (operands.some((value) => asBool(value) === decisive)) {
    const outcome = inheritMarks(boolValue(decisive), ...operands);
    const hidesSecret = left.sensitive === true || right.sensitive === true;
    return hidesSecret && !outcome.sensitive ? perhapsSensitive(outcome) : outcome;
  }
  const isOpen = operands.some(({ kind }) => kind === "unknown");
  const failed = [left, right].find((operand) => operand.kind === "error");
  if (failed && isOpen) unsupported();
  if (failed) throw failed.thrown;
  return isOpen ? unknownResult(node, operands) : inheritMarks(boolValue(!decisive), ...operands);
}

function operandOf(node: Expression, scope: Scope, evaluator: Evaluator): Operand {
  let value: Value;
  try {
    value = evaluator.value(node, scope);
  } catch (thrown) {
    if (!(thrown instanceof ThrownFault) || scope.lacksShortCircuits) throw thrown;
    return { kind: "error", thrown, sensitive: attemptBranch(node, scope, evaluator).sensitive };
  }
  if (value.kind === "bool") return value;
  return value.kind === "null" && !scope.lacksShortCircuits
    ? unsupported()
    : required(value, BOOL, node);
}

function isPlainBool(operand: Operand): operand is BoolValue {
  return operand.kind === "bool" && !operand.sensitive;
}
