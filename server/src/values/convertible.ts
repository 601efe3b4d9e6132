import { doubt } from "./refusal";
import { innerTypes, isPrimitive, mentions, objectOf, withoutConstraints } from "./type";
import { unify } from "./unify";
import type { CollectionType, ObjectType, Type } from "./value";

function fitsCollection(from: Type, to: CollectionType): boolean {
  const sources = to.kind === "map" ? ["map", "object"] : ["list", "set", "tuple"];
  return sources.includes(from.kind) && innerTypes(from).every((t) => isConvertible(t, to.element));
}

function fitsObject(from: Type, to: ObjectType): boolean {
  if (from.kind === "map") return true;
  if (from.kind !== "object") return false;
  return [...to.attributes].every(([name, wanted]) => {
    const given = from.attributes.get(name);
    return given ? isConvertible(given, wanted) : to.defaults?.has(name) === true;
  });
}

/** Terraform compares types before values, so even a null or an empty list can be refused. */
export function isConvertible(from: Type, to: Type): boolean {
  if ([from.kind, to.kind].some((kind) => kind === "any" || kind === "unsure")) return true;
  if ("element" in to) return fitsCollection(from, to);
  if (to.kind === "object") return fitsObject(from, to);
  if (to.kind === "tuple") {
    if (from.kind !== "tuple" || from.elements.length !== to.elements.length) return false;
    return from.elements.every((element, i) => isConvertible(element, to.elements[i] ?? element));
  }
  return isPrimitive(from) && (from.kind === to.kind || [from.kind, to.kind].includes("string"));
}

/** The type that a conversion gives: the constraint, with each `any` filled in from the source. */
export function convertedType(from: Type, to: Type): Type {
  if (from.kind === "any" || from.kind === "unsure") return withoutConstraints(to, from);
  if (!mentions(to, "any")) return withoutConstraints(to);
  if ("element" in to) {
    const element = unify(innerTypes(from)) ?? doubt();
    return { kind: to.kind, element: convertedType(element, to.element) };
  }
  if (to.kind === "object" && from.kind === "object") {
    return objectOf(
      [...to.attributes].map(([name, type]) => [
        name,
        convertedType(from.attributes.get(name) ?? type, type),
      ]),
    );
  }
  return to.kind === "any" ? from : doubt();
}
