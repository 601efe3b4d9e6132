import { coerce } from "./coerce";
import { derive } from "./derive";
import { floatText } from "./numbers/decimal";
import { isWhole, truncate } from "./numbers/float";
import { unlessOutOfReach, unlessRefused } from "./refusal";
import { BOOL, NUMBER } from "./type";
import type { Type, Value } from "./value";

/** Converts as a variable's `type` does, defaults included. Undefined where Terraform refuses. */
export function convert(value: Value, type: Type): Value | undefined {
  return unlessRefused(
    () =>
      unlessOutOfReach(() => coerce(value, type)) ??
      derive(undefined, [value], { cause: "opaque" }),
  );
}

/** A known string, number or bool, as Terraform converts it to a string. */
export function asText(value: Value): string | undefined {
  switch (value.kind) {
    case "string":
      return value.text;
    case "number":
      return floatText(value.float);
    case "bool":
      return String(value.truth);
    case "unknown":
      return value.upToType && asText(value.upToType);
    default:
      return undefined;
  }
}

/** A whole number that a double holds exactly, or a string that spells one. */
export function asInteger(value: Value): number | undefined {
  const number = convert(value, NUMBER);
  if (number?.kind !== "number" || !isWhole(number.float)) return undefined;
  const integer = Number(truncate(number.float));
  return Number.isSafeInteger(integer) ? integer : undefined;
}

export function asBool(value: Value): boolean | undefined {
  if (value.kind === "bool") return value.truth;
  if (value.kind === "null") return undefined;
  const bool = convert(value, BOOL);
  return bool?.kind === "bool" ? bool.truth : undefined;
}
