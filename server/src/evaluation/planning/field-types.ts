import type { Field, TypeSpec } from "../../knowledge/schema";
import { objectOf, UNSURE } from "../../values/type";
import type { Type } from "../../values/value";

/** The type that a field has when it is read from its resource. */
export function typeOfField({ type, nesting, fields }: Field): Type {
  if (type !== undefined) return typeOfSpec(type);
  if (fields === undefined) return UNSURE;
  const element = objectOf(Object.entries(fields).map(([name, each]) => [name, typeOfField(each)]));
  return nesting === undefined || nesting === "single" ? element : { kind: nesting, element };
}

function typeOfSpec(spec: TypeSpec): Type {
  if (typeof spec === "string") return spec === "dynamic" ? UNSURE : { kind: spec };
  switch (spec[0]) {
    case "object":
      return objectOf(Object.entries(spec[1]).map(([name, each]) => [name, typeOfSpec(each)]));
    case "tuple":
      return { kind: "tuple", elements: spec[1].map(typeOfSpec) };
    default:
      return { kind: spec[0], element: typeOfSpec(spec[1]) };
  }
}
