import { Unknown, UNKNOWN, type Value } from "./values";

/** Undefined where that is not known. */
export function truthOf(value: Value): boolean | undefined {
  return value instanceof Unknown ? undefined : value === true;
}

export function areEqual(left: Value, right: Value): boolean | undefined {
  if (left instanceof Unknown || right instanceof Unknown) return undefined;
  return left === null || right === null ? !left && !right : left === right;
}

export function unary(operator: string, operand: Value): Value {
  if (operand instanceof Unknown) return UNKNOWN;
  if (operator === "!") return !operand;
  return operator === "-" && typeof operand === "number" ? -operand : UNKNOWN;
}

/** All but `&&` and `||`, which may leave their right side alone. */
export function binary(operator: string, left: Value, right: Value): Value {
  if (operator === "==" || operator === "!=") {
    const isEqual = areEqual(left, right);
    return isEqual === undefined ? UNKNOWN : isEqual === (operator === "==");
  }
  const zero = typeof left === "string" || typeof right === "string" ? "" : 0;
  const [first, second] = [left ?? zero, right ?? zero];
  if (typeof first === "number" && typeof second === "number") {
    return ARITHMETIC[operator]?.(first, second) ?? UNKNOWN;
  }
  const isJoin = operator === "+" && typeof first === "string" && typeof second === "string";
  return isJoin ? first + second : UNKNOWN;
}

const ARITHMETIC: Readonly<Record<string, (left: number, right: number) => Value>> = {
  "+": (left, right) => left + right,
  "-": (left, right) => left - right,
  "*": (left, right) => left * right,
  // What a remainder comes to depends on the operands' types.
  "/": (left, right) => (left % right === 0 ? left / right : UNKNOWN),
  "<": (left, right) => left < right,
  "<=": (left, right) => left <= right,
  ">": (left, right) => left > right,
  ">=": (left, right) => left >= right,
};
