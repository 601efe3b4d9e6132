import type { Conditional, Expression } from "../../syntax/tree";
import { coerceToUnified } from "../../values/coerce";
import { asBool } from "../../values/convert";
import { derive } from "../../values/derive";
import { inheritMarks, sizeOf } from "../../values/inspect";
import { refuse, unlessRefused } from "../../values/refusal";
import { ANY, BOOL, STRING, typeOf, UNSURE } from "../../values/type";
import { unify } from "../../values/unify";
import type { Type, Value } from "../../values/value";
import { required } from "./collections";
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
    case "tuple":
      return { kind: "tuple", elements: node.elements.map(() => UNSURE) };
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
}

function choose({ value, type }: Branch, other: Branch): Value {
  if (value === undefined) refuse();
  if (other.type.kind === "any") return value;
  if (type.kind === "any") return inheritMarks({ kind: "null", type: other.type }, value);
  // Whatever its type, an unknown stays the same thing, and a resource keeps its attributes.
  if (type.kind === "unsure" && value.kind === "unknown" && other.type.kind !== "set") return value;
  return coerceToUnified(value, unify([type, other.type]) ?? refuse());
}

function undecided(condition: Value, whenTrue: Branch, whenFalse: Branch): Value {
  if (!whenTrue.value || !whenFalse.value) return derive(undefined, [condition]);
  const values = [whenTrue.value, whenFalse.value];
  const types = [whenTrue.type, whenFalse.type].filter(({ kind }) => kind !== "any");
  const notNull = values.every((v) => (v.kind === "unknown" ? v.notNull : v.kind !== "null"));
  const type = types.length === 0 ? UNSURE : (unify(types) ?? refuse());
  return derive("if", [condition, ...values], { type, notNull });
}

export function evaluateConditional(node: Conditional, scope: Scope, evaluator: Evaluator): Value {
  const branch = (expression: Expression): Branch => {
    const value = unlessRefused(() => evaluator.value(expression, scope));
    evaluator.charge(value ? sizeOf(value) : 0);
    return { value, type: value ? typeOf(value) : typeOnError(expression) };
  };
  const condition = required(evaluator.value(node.condition, scope), BOOL);
  const whenTrue = branch(node.whenTrue);
  const whenFalse = branch(node.whenFalse);
  const truth = asBool(condition);
  if (truth === undefined) return undecided(condition, whenTrue, whenFalse);
  const result = truth ? choose(whenTrue, whenFalse) : choose(whenFalse, whenTrue);
  return inheritMarks(result, condition, whenTrue.value ?? result, whenFalse.value ?? result);
}
