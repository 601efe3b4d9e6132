import { compareBounds } from "./bounds";
import { floatText } from "./numbers/decimal";
import { compare, type Float, isWhole } from "./numbers/float";
import { innerTypes, mentions, sameType, typeOf } from "./type";
import {
  elementsOf,
  isMapping,
  isSequence,
  isSurelyPresent,
  type Type,
  type UnknownValue,
  type Value,
} from "./value";

/** Fractions are equal when they print alike, whatever their precision. */
export function sameNumber(left: Float, right: Float): boolean {
  if (isWhole(left) || isWhole(right)) return compare(left, right) === 0;
  return floatText(left) === floatText(right);
}

function isVague(type: Type): boolean {
  return type.kind === "unsure" || type.kind === "any";
}

function surelyDiffer(left: Type, right: Type): boolean {
  if (left.kind === "unsure" || right.kind === "unsure") return false;
  const [lefts, rights] = [innerTypes(left), innerTypes(right)];
  if (left.kind !== right.kind || lefts.length !== rights.length) return true;
  return lefts.some((inner, i) => surelyDiffer(inner, rights[i] ?? inner));
}

function equalsUnknown(unknown: UnknownValue, other: Value): false | undefined {
  if (compareBounds(unknown, other) !== undefined) return false;
  if (other.kind === "unknown") return undefined;
  if (other.kind === "null") return isSurelyPresent(unknown) ? false : undefined;
  if (other.kind === "string" && !other.text.startsWith(unknown.prefix ?? "")) return false;
  const [type, otherType] = [typeOf(unknown), typeOf(other)];
  if (isVague(type) || isVague(otherType)) return undefined;
  if (type.kind !== otherType.kind) return false;
  const isOpen = mentions(type, "any") || mentions(otherType, "any");
  return !isOpen && surelyDiffer(type, otherType) ? false : undefined;
}

function equalElements(left: readonly Value[], right: readonly Value[]): boolean | undefined {
  if (left.length !== right.length) return false;
  let verdict: true | undefined = true;
  for (const [i, element] of left.entries()) {
    const same = equalContents(element, right[i] ?? element);
    if (same === false) return false;
    verdict &&= same;
  }
  return verdict;
}

/** Compares what two values hold, whatever their types. Undefined where that is not known. */
function equalContents(left: Value, right: Value): boolean | undefined {
  if (left.kind === "unknown") return equalsUnknown(left, right);
  if (right.kind === "unknown") return equalsUnknown(right, left);
  if (left.kind === "string" && right.kind === "string") return left.text === right.text;
  if (left.kind === "number" && right.kind === "number") return sameNumber(left.float, right.float);
  if (left.kind === "bool" && right.kind === "bool") return left.truth === right.truth;
  if (isSequence(left) && isSequence(right)) return equalElements(left.items, right.items);
  if (isMapping(left) && isMapping(right)) {
    const sameKeys = [...left.entries.keys()].every((key) => right.entries.has(key));
    return sameKeys && equalElements(elementsOf(left), elementsOf(right));
  }
  return left.kind === "null" && right.kind === "null";
}

/** Terraform's `==`, which converts nothing: an empty list is not `[]`. */
export function equals(left: Value, right: Value): boolean | undefined {
  const contents = equalContents(left, right);
  if (contents !== true || left.kind === "null") return contents;
  const [leftType, rightType] = [typeOf(left), typeOf(right)];
  if (mentions(leftType, "unsure") || mentions(rightType, "unsure")) {
    return surelyDiffer(leftType, rightType) ? false : undefined;
  }
  return sameType(leftType, rightType);
}
