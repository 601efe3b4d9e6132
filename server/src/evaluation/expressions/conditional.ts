import type { Conditional, Expression } from "../../syntax/tree";
import { coerceToUnified, required } from "../../values/coerce";
import { asBool } from "../../values/convert";
import { derive } from "../../values/derive";
import { inheritMarks, sizeOf } from "../../values/inspect";
import { doubt, refuse } from "../../values/refusal";
import { ANY, BOOL, sameType, STRING, typeOf, UNSURE } from "../../values/type";
import { unify } from "../../values/unify";
import type { Type, Value } from "../../values/value";
import type { Evaluator } from "./evaluator";
import { resultType } from "./operators";
import type { Scope } from "./scope";

/** An error in the branch not taken is dropped, but the type of its placeholder still counts. */
function typeOnError(node: Expression): Type {
  switch (node.kind) {
    case "call":
      return ANY;
    case "traversal":
      return node.steps.some(({ kind }) => kind === "splat") ? UNSURE : ANY;
    case "unary":
    case "binary":
      return resultType(node);
    case "parentheses":
      return typeOnError(node.inner);
    case "template": {
      const [first, second] = node.parts;
      return first?.kind === "interpolation" && !second ? typeOnError(first.expression) : STRING;
    }
    default:
      return UNSURE;
  }
}

interface Branch {
  /** Undefined where the branch is an error. */
  readonly value: Value | undefined;
  readonly type: Type;
  /** False where an error may lurk in the branch, and would give it another type. */
  readonly isTypeSure: boolean;
}

function attemptBranch(node: Expression, scope: Scope, evaluator: Evaluator): Branch {
  const { value, risk } = evaluator.attempt(() => evaluator.value(node, scope));
  if (value) {
    const type = typeOf(value);
    return { value, type, isTypeSure: !risk || sameType(type, typeOnError(node)) };
  }
  if (node.kind !== "tuple") return { value, type: typeOnError(node), isTypeSure: true };
  const elements = node.elements.map((element) => attemptBranch(element, scope, evaluator));
  const type: Type = { kind: "tuple", elements: elements.map((element) => element.type) };
  return { value, type, isTypeSure: elements.every((element) => element.isTypeSure) };
}

function unifiedWith(type: Type, other: Branch): Type {
  const unified = unify([type, other.type]);
  if (other.isTypeSure) return unified ?? refuse();
  return unified && sameType(unified, type) ? type : (unify([type, UNSURE]) ?? doubt());
}

function choose(value: Value, other: Branch): Value {
  const type = typeOf(value);
  if (other.type.kind === "any") return value;
  if (type.kind === "any") return { kind: "null", type: other.isTypeSure ? other.type : UNSURE };
  // Whatever its type, an unknown stays the same thing, and a resource keeps its attributes.
  if (type.kind === "unsure" && value.kind === "unknown" && other.type.kind !== "set") return value;
  return coerceToUnified(value, unifiedWith(type, other));
}

function undecided(condition: Value, whenTrue: Branch, whenFalse: Branch): Value {
  if (!whenTrue.value || !whenFalse.value) return derive(undefined, [condition]);
  const values = [whenTrue.value, whenFalse.value];
  const types = [whenTrue.type, whenFalse.type].filter(({ kind }) => kind !== "any");
  const notNull = values.every((v) => (v.kind === "unknown" ? v.notNull : v.kind !== "null"));
  const [first = UNSURE] = types;
  const isSure = whenTrue.isTypeSure && whenFalse.isTypeSure;
  let type = first;
  if (!types.every((each) => sameType(each, first)))
    type = isSure ? (unify(types) ?? refuse()) : UNSURE;
  return derive("if", [condition, ...values], { type, notNull });
}

export function evaluateConditional(node: Conditional, scope: Scope, evaluator: Evaluator): Value {
  const attempt = (branch: Expression): Branch => attemptBranch(branch, scope, evaluator);
  const condition = required(evaluator.value(node.condition, scope), BOOL);
  const truth = asBool(condition);
  if (truth === undefined)
    return undecided(condition, attempt(node.whenTrue), attempt(node.whenFalse));

  const chosen = evaluator.value(truth ? node.whenTrue : node.whenFalse, scope);
  const other = attempt(truth ? node.whenFalse : node.whenTrue);
  const result = choose(chosen, other);
  if (result !== chosen) evaluator.charge(sizeOf(result));
  return inheritMarks(result, condition, chosen, other.value ?? chosen);
}
