import { type Field, fieldOf, type TypeSpec } from "./schema";

/** What a schema says of the value under a key or an index. A whole resource is `{ fields }`. */
export function shapeAt(shape: Field | undefined, key: string | number): Field | undefined {
  if (shape?.fields) {
    const isCollection = shape.nesting !== undefined && shape.nesting !== "single";
    if (isCollection || typeof key === "number") return { fields: shape.fields };
    return fieldOf(shape.fields, key);
  }
  const type = shape?.type && typeAt(shape.type, key);
  return type === undefined ? undefined : { type };
}

export function isSet(shape: Field | undefined): boolean {
  return shape?.nesting === "set" || (typeof shape?.type === "object" && shape.type[0] === "set");
}

function typeAt(type: TypeSpec, key: string | number): TypeSpec | undefined {
  if (typeof type === "string") return undefined;
  if (type[0] === "tuple") return type[1][Number(key)];
  if (type[0] === "object") return Object.hasOwn(type[1], key) ? type[1][key] : undefined;
  return type[1];
}
