import { fingerprint } from "./fingerprint";
import { isSensitive, sizeOf, unknownsIn } from "./inspect";
import { originOfOperation } from "./origin";
import { typeOf, typeText } from "./type";
import { isCollection, type UnknownCause, type UnknownValue, type Value } from "./value";

/** A longer origin is dropped, which costs only the proof that two unknowns are equal. */
const LONGEST_ORIGIN = 2000;

export type Traits = Partial<Omit<UnknownValue, "kind">>;

/** With no unknown operand, the ignorance is our own. */
function strongestCause(operands: readonly Value[]): UnknownCause {
  let strongest: UnknownCause | undefined;
  for (const operand of operands) {
    for (const { cause } of unknownsIn(operand)) {
      if (cause === "opaque") return cause;
      if (strongest !== "apply") strongest = cause;
    }
  }
  return strongest ?? "opaque";
}

function describeOperand(operand: Value): string | undefined {
  if (sizeOf(operand) > LONGEST_ORIGIN) return undefined;
  const print = fingerprint(operand);
  if (print === undefined || !isCollection(operand)) return print;
  // `==` and a few functions tell a tuple from a list with the same contents.
  return print + typeText(typeOf(operand));
}

function originOf(operation: string, operands: readonly Value[]): string | undefined {
  const parts = operands.map(describeOperand);
  if (!parts.every((part) => part !== undefined)) return undefined;
  const origin = originOfOperation(operation, parts);
  return origin.length > LONGEST_ORIGIN ? undefined : origin;
}

/** The unknown result of a pure operation. Without a name for the operation it has no origin. */
export function derive(
  operation: string | undefined,
  operands: readonly Value[],
  traits: Traits = {},
): UnknownValue {
  return {
    kind: "unknown",
    cause: strongestCause(operands),
    origin: operation === undefined ? undefined : originOf(operation, operands),
    sensitive: operands.some(isSensitive),
    ...traits,
  };
}

/** For a result that Terraform may well know when it plans, so that nobody blames the apply for it. */
export function perhapsPlanned(unknown: UnknownValue): UnknownValue {
  return unknown.cause === "apply" ? { ...unknown, cause: "opaque" } : unknown;
}

/** For a value that Terraform may or may not mark: it is neither shown nor said to be sensitive. */
export function perhapsSensitive(value: Value): UnknownValue {
  return derive(undefined, [value], { cause: "opaque", type: typeOf(value), sensitive: true });
}
