import { innerTypes, isPrimitive } from "./type";
import type { CollectionType, ObjectType, Type } from "./value";

function isOpen({ kind }: Type): boolean {
  return kind === "any" || kind === "unsure";
}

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
  if (from === to || isOpen(from) || isOpen(to)) return true;
  if ("element" in to) return fitsCollection(from, to);
  if (to.kind === "object") return fitsObject(from, to);
  if (to.kind === "tuple") {
    if (from.kind !== "tuple" || from.elements.length !== to.elements.length) return false;
    return from.elements.every((element, i) => isConvertible(element, to.elements[i] ?? element));
  }
  return isPrimitive(from) && (from.kind === to.kind || [from.kind, to.kind].includes("string"));
}
