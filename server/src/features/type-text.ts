import type { Field, TypeSpec } from "../knowledge/schema";

/** The type of what is assigned to a field, such as `list(object)`. */
export function typeTextOf({ type, nesting }: Field): string | undefined {
  if (type !== undefined) return typeText(type);
  return nesting && (nesting === "single" ? "object" : `${nesting}(object)`);
}

function typeText(type: TypeSpec): string {
  if (typeof type === "string") return type === "dynamic" ? "any" : type;
  return type[0] === "object" || type[0] === "tuple" ? type[0] : `${type[0]}(${typeText(type[1])})`;
}
