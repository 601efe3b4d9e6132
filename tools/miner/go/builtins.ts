import { concatenate, lengthOf } from "./library";
import { type GoType, zeroOf } from "./types";
import { GoMap, Unknown, UNKNOWN, UNKNOWN_ARGUMENTS, type Value } from "./values";

/** `type` is the first argument, read as a type. */
export function callBuiltin(
  name: string,
  args: readonly Value[],
  type: GoType,
  isInDoubt: boolean,
): Value {
  const [first = null, second = null] = args;
  switch (name) {
    case "append":
      return args.includes(UNKNOWN_ARGUMENTS) ? UNKNOWN : concatenate([first, args.slice(1)]);
    case "len":
      return lengthOf(first);
    case "make":
      if (type.kind === "map") return new GoMap();
      return typeof second === "number" ? Array.from({ length: second }, () => null) : UNKNOWN;
    case "new":
      return zeroOf(type);
    case "copy":
      if (Array.isArray(first)) copy(first, isInDoubt ? UNKNOWN : second);
      return UNKNOWN;
    case "delete":
      if (first instanceof GoMap) remove(first, second, isInDoubt);
      return null;
    case "string":
      return typeof first === "number" ? UNKNOWN : first;
    case "int":
    case "int32":
    case "int64":
    case "float64":
      return Number.isInteger(first) ? first : UNKNOWN;
    default:
      return UNKNOWN;
  }
}

function copy(target: Value[], source: Value): void {
  if (!Array.isArray(source)) target.fill(UNKNOWN);
  else for (const [index, value] of source.slice(0, target.length).entries()) target[index] = value;
}

function remove(map: GoMap, key: Value, isInDoubt: boolean): void {
  if (key instanceof Unknown) for (const each of map.entries.keys()) map.entries.set(each, UNKNOWN);
  else if (!isInDoubt) map.entries.delete(key);
  else if (map.entries.has(key)) map.entries.set(key, UNKNOWN);
}
