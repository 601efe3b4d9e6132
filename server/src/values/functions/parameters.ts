import { isWholeBlock } from "../coerce";
import { asInteger, asText } from "../convert";
import { badArgument, unsupported, wrongType } from "../errors";
import { isWhollyKnown } from "../inspect";
import { type Float, isWhole, truncate } from "../numbers/float";
import { ANY, listOf, NUMBER, objectOf, STRING, typeOf } from "../type";
import {
  elementsOf,
  isMapping,
  isSequence,
  listValue,
  type MappingValue,
  type SequenceValue,
  stringValue,
  type Type,
  type Value,
} from "../value";
import type { Parameter } from "./builtin";

export const STRINGS = listOf(STRING);

export function stringList(texts: readonly string[]): Value {
  return listValue(texts.map(stringValue), STRING);
}

export const text: Parameter<string> = { type: STRING, read: asText };

/** Windows reads backslashes and drive letters otherwise, and `~` is somebody's home. */
export const filePath: Parameter<string> = {
  type: STRING,
  read(argument) {
    const given = asText(argument);
    return given !== undefined && /\\|^[a-z]:|^~/i.test(given) ? unsupported() : given;
  },
};

export const number: Parameter<Float> = {
  type: NUMBER,
  read: (argument) => (argument.kind === "number" ? argument.float : undefined),
};

export const bigInteger: Parameter<bigint> = {
  type: NUMBER,
  read(argument) {
    if (argument.kind !== "number") return undefined;
    return isWhole(argument.float) ? truncate(argument.float) : badArgument("a whole number");
  },
};

export const integer: Parameter<number> = {
  type: NUMBER,
  read(argument) {
    const whole = bigInteger.read(argument);
    if (whole === undefined) return undefined;
    return BigInt.asIntN(64, whole) === whole
      ? (asInteger(argument) ?? unsupported())
      : badArgument("a number that fits in 64 bits");
  },
};

/** Even null, or unknown. */
export const anything: Parameter<Value> = { type: ANY, nullable: true, read: (value) => value };

/** Not null, but perhaps unknown. */
export const something: Parameter<Value> = { type: ANY, read: (value) => value };

export function whollyKnown(type: Type = ANY): Parameter<Value> {
  return { type, read: (argument) => (isWhollyKnown(argument) ? argument : undefined) };
}

export function orNull<T>(parameter: Parameter<T>): Parameter<T> {
  return { ...parameter, nullable: true };
}

/** A list of strings, none of them null. */
export const texts: Parameter<string[]> = {
  type: STRINGS,
  read: (list) =>
    isWhollyKnown(list)
      ? elementsOf(list).map((item) => asText(item) ?? badArgument("no null element"))
      : undefined,
};

/** A tuple, list or set, whose elements may be unknown. */
export function sequence(type: Type = ANY): Parameter<SequenceValue> {
  return {
    type,
    read(argument) {
      if (isWholeBlock(argument)) wrongType("list", objectOf([]));
      if (argument.kind === "unknown") return ofKind(argument, "list", "set", "tuple");
      return isSequence(argument) ? argument : wrongType("list", argument);
    },
  };
}

/** A tuple or list, whose elements may be unknown. */
export const indexable: Parameter<SequenceValue> = {
  type: ANY,
  read: (argument) =>
    typeOf(argument).kind === "set"
      ? wrongType("list", typeOf(argument))
      : sequence().read(argument),
};

/** An object or map, whose elements may be unknown. */
export const mapping: Parameter<MappingValue> = {
  type: ANY,
  read(argument) {
    if (argument.kind === "unknown") return ofKind(argument, "map", "object");
    return isMapping(argument) ? argument : wrongType("map", argument);
  },
};

/** Also an unknown whose type may suit the parameter. */
export function orUnknown({ type, read }: Parameter<Value>): Parameter<Value> {
  return { type, read: (argument) => read(argument) ?? argument };
}

/** An unknown is not read, but its type may be wrong already. */
function ofKind(unknown: Value, ...kinds: [Type["kind"], ...Type["kind"][]]): undefined {
  const type = typeOf(unknown);
  const isOpen = type.kind === "any" || type.kind === "unsure";
  return isOpen || kinds.includes(type.kind) ? undefined : wrongType(kinds[0], type);
}
