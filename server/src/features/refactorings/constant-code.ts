import { showKey, showValue } from "../../values/show";
import type { Value } from "../../values/value";

/** Code for a known value. A literal is a tuple or an object, which a set, a list or a map does not equal. */
export function codeOf(value: Value): string {
  if (value.kind === "tuple") return `[${value.items.map(codeOf).join(", ")}]`;
  if (value.kind === "list" || value.kind === "set")
    return `to${value.kind}([${value.items.map(codeOf).join(", ")}])`;
  if (value.kind !== "object" && value.kind !== "map") return showValue(value);
  const pairs = [...value.entries].map(([key, inner]) => `${showKey(key)} = ${codeOf(inner)}`);
  const object = pairs.length === 0 ? "{}" : `{ ${pairs.join(", ")} }`;
  return value.kind === "map" ? `tomap(${object})` : object;
}
