/** Unknown collections with one element that stands for all. Only a scope that `samplesElements` makes them. */
import { typeOf, STRING, UNSURE } from "../../values/type";
import {
  type CollectionType,
  type UnknownValue,
  unknownValue,
  type Value,
} from "../../values/value";

const OPAQUE = unknownValue("opaque");

/** Its type leaves the elements open: a plan may find it empty, and so fit for any. */
export function collectionOfAny(kind: CollectionType["kind"], element: () => Value): UnknownValue {
  return { ...OPAQUE, type: { kind, element: UNSURE }, element };
}

export function anyElementOf(collection: Value): Value {
  if (collection.kind === "unknown" && collection.element) return collection.element();
  const type = typeOf(collection);
  return "element" in type ? { ...OPAQUE, type: type.element } : OPAQUE;
}

/** The functions that make another kind of collection of the same elements. */
const REGROUPINGS = new Map<string, CollectionType["kind"]>([
  ["tolist", "list"],
  ["values", "list"],
  ["tomap", "map"],
  ["toset", "set"],
]);

/** Adds to a function's unknown result what its first argument's elements say of it. */
export function withElements(name: string, source: Value, result: UnknownValue): Value {
  if (name === "one" || name === "element") return anyElementOf(source);
  if (name === "keys") return collectionOfAny("list", () => ({ ...OPAQUE, type: STRING }));
  const kind = REGROUPINGS.get(name);
  return kind ? collectionOfAny(kind, () => anyElementOf(source)) : result;
}
