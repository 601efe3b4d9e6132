import type { Conditional, Expression } from "../../syntax/tree";
import { coerceToUnified } from "../../values/coerce";
import { asBool } from "../../values/convert";
import { derive, perhapsSensitive } from "../../values/derive";
import { boundsOfEither, equals } from "../../values/equality";
import { evaluationError, unsupported } from "../../values/errors";
import { inheritMarks, isWhollyKnown, sizeOf } from "../../values/inspect";
import { BOOL, isPrimitive, mentions, sameType, typeOf, UNSURE } from "../../values/type";
import { isConvertible, unify } from "../../values/unify";
import {
  elementsOf,
  isCollection,
  isSurelyPresent,
  type Type,
  type Value,
  type Wait,
} from "../../values/value";
import { partly, waitIn, waitOfWhole, wholly } from "../../values/waiting";
import { attemptBranch, type Branch } from "./branches";
import type { Evaluator } from "./evaluator";
import type { Scope } from "./scope";

/** A type that we lack may hide an error in a branch, and then the types need not agree. */
function mismatch(one: Branch, other: Branch): never {
  const isSure = ({ value, isStatic }: Branch): boolean =>
    isStatic === true || value === undefined || isWhollyKnown(value);
  if (![one, other].every(isSure)) unsupported();
  evaluationError({ kind: "inconsistent-branches", types: [one.type.kind, other.type.kind] });
}

function unifiedWith(type: Type, other: Branch): Type {
  let unified = unify([type, other.type]);
  if (!other.isTypeSure && !(unified && sameType(unified, type))) {
    unified = unify([type, UNSURE]) ?? unsupported();
  }
  if (unified === undefined) mismatch({ value: undefined, type, isTypeSure: true }, other);
  // A part of unsure type can make types seem to agree although their other parts do not.
  const isDubious = mentions(other.type, "unsure") && !isConvertible(other.type, unified);
  return isDubious ? unsupported() : unified;
}

function choose(value: Value, other: Branch): Value {
  const type = typeOf(value);
  if (other.type.kind === "any") return value;
  if (type.kind === "any") return { kind: "null", type: other.isTypeSure ? other.type : UNSURE };
  // Whatever its type, an unknown stays the same thing, and a resource keeps its attributes.
  if (type.kind === "unsure" && value.kind === "unknown" && other.type.kind !== "set") return value;
  return coerceToUnified(value, unifiedWith(type, other));
}

function commonType(whenTrue: Branch, whenFalse: Branch): Type {
  const types = [whenTrue.type, whenFalse.type].filter(({ kind }) => kind !== "any");
  const [first = UNSURE] = types;
  if (types.every((type) => sameType(type, first))) return first;
  if (!whenTrue.isTypeSure || !whenFalse.isTypeSure) return UNSURE;
  return unify(types) ?? mismatch(whenTrue, whenFalse);
}

/** Terraform keeps what the branches have in common, such as the range of their lengths. */
function waitOfChoice(condition: Value, branches: readonly Value[]): Wait | undefined {
  const wait = waitIn(condition);
  if (branches.some((branch) => branch.kind === "unknown" && !waitOfWhole(branch)))
    return undefined;
  const lengths = branches.filter(isCollection).map((branch) => elementsOf(branch).length);
  if (lengths.length < branches.length) return wholly(wait);
  if (lengths.every((length) => length === 0)) return undefined;
  return lengths.includes(0) ? wholly(wait) : partly(wait);
}

function undecided(condition: Value, whenTrue: Branch, whenFalse: Branch): Value {
  const [one, other] = [whenTrue.value, whenFalse.value];
  if (!one || !other) return derive(undefined, [condition]);
  const type = commonType(whenTrue, whenFalse);
  // Terraform sees that the condition does not matter only for nulls and for numbers.
  const areAlike = (one.kind === "null" || one.kind === "number") && equals(one, other) === true;
  if (areAlike && whenTrue.isTypeSure && whenFalse.isTypeSure) {
    return inheritMarks(coerceToUnified(one, type), condition, one, other);
  }
  const notNull = isSurelyPresent(one) && isSurelyPresent(other);
  const bounds = boundsOfEither(one, other);
  const wait = waitOfChoice(condition, [one, other]);
  return derive("if", [condition, one, other], { type, notNull, bounds, wait });
}

export function evaluateConditional(node: Conditional, scope: Scope, evaluator: Evaluator): Value {
  const attempt = (branch: Expression): Branch => attemptBranch(branch, scope, evaluator);
  const condition = evaluator.lateOperand(node.condition, scope, BOOL);
  const truth = asBool(condition);
  if (truth === undefined)
    return undecided(condition, attempt(node.whenTrue), attempt(node.whenFalse));

  const chosen = evaluator.value(truth ? node.whenTrue : node.whenFalse, scope);
  const other = attempt(truth ? node.whenFalse : node.whenTrue);
  const isPlainChoice = isPrimitive(chosen) && other.type.kind === chosen.kind && other.isTypeSure;
  if (isPlainChoice && !other.sensitive && !condition.sensitive) return chosen;

  const result = choose(chosen, other);
  const mayClash = typeOf(chosen).kind !== "any" && mentions(other.type, "unsure");
  if (other.value && mayClash && result.kind !== "unknown") evaluator.assumeTypeSuits(other.value);
  if (result !== chosen) evaluator.charge(sizeOf(result));
  const marked = inheritMarks(result, condition, chosen, other.value ?? chosen);
  return other.sensitive && !marked.sensitive ? perhapsSensitive(marked) : marked;
}
