import { getOrCompute } from "../../common/memo";
import { coerce } from "../coerce";
import { asText } from "../convert";
import { badArgument, evaluationError, missingKey, unlessError, unsupported } from "../errors";
import { inheritMarks, isSensitive, markSensitive } from "../inspect";
import { elementTypeOf, mapOf, mentions, sameType, typeOf, UNSURE } from "../type";
import {
  elementsOf,
  isMapping,
  listValue,
  type MappingValue,
  mapValue,
  objectValue,
  type SequenceValue,
  stringValue,
  tupleValue,
  type Value,
} from "../value";
import { type Builtins, fixed, movingElements, variadic } from "./builtin";
import {
  anything,
  indexable,
  mapping,
  orUnknown,
  stringList,
  STRINGS,
  text,
  whollyKnown,
} from "./parameters";

function keys(source: Value): Value | undefined {
  const type = typeOf(source);
  if (type.kind === "object") return tupleValue([...type.attributes.keys()].map(stringValue));
  const known = mapping.read(source);
  if (known === undefined) return undefined;
  const names = [...known.entries.keys()];
  return known.kind === "map" ? stringList(names) : tupleValue(names.map(stringValue));
}

function values(source: MappingValue): Value {
  const items = elementsOf(source);
  return source.kind === "map" ? listValue(items, elementTypeOf(source)) : tupleValue(items);
}

function lookup(source: Value, key: string, fallbacks: readonly Value[]): Value | undefined {
  if (fallbacks.length > 1) evaluationError({ kind: "argument-count" });
  const [given] = fallbacks;
  if (!isMapping(source)) return lookUpInUnknown(source, key, given);
  const found = source.entries.get(key);
  if (source.kind === "object" && !source.kindUnsure)
    return found ?? given ?? missingKey(key, source.entries);
  // A map's default must suit its elements, even where the key is there.
  const fallback = given && asElement(given, source);
  return found ?? fallback ?? missingKey(key, source.entries);
}

function lookUpInUnknown(source: Value, key: string, given: Value | undefined): Value | undefined {
  const type = typeOf(source);
  if (type.kind === "object" && !given && !type.attributes.has(key))
    missingKey(key, type.attributes);
  if (type.kind === "map" && given) asElement(given, source);
  return source.kind === "unknown" ? source.member?.(key) : undefined;
}

function asElement(fallback: Value, map: Value): Value {
  return (
    unlessError(() => coerce(fallback, elementTypeOf(map))) ??
    badArgument("a default of the same type as the map's elements")
  );
}

function merge(sources: readonly Value[]): Value | undefined {
  const types = sources.map(typeOf);
  const typed = types.filter(({ kind }) => kind !== "any");
  if (typed.some(({ kind }) => kind !== "map" && kind !== "object" && kind !== "unsure")) {
    // A null among the arguments turns some of Terraform's checks off.
    return sources.some(({ kind }) => kind === "null")
      ? unsupported()
      : badArgument("maps or objects");
  }
  const present = sources.filter(({ kind }) => kind !== "null").map(mapping.read);
  if (present.includes(undefined)) return undefined;

  const entries = present.flatMap((source) => [...(source?.entries ?? [])]);
  const [first] = types;
  if (first?.kind === "map" && types.every((type) => sameType(type, first))) {
    return mapValue(entries, first.element);
  }
  if (present.length === 0 && typed.length > 0) unsupported();
  const mayBeMap =
    types.every(({ kind }) => kind !== "object") && types.some((type) => mentions(type, "unsure"));
  return { ...objectValue(entries), kindUnsure: mayBeMap };
}

function zip(names: Value, list: SequenceValue): Value {
  if (elementsOf(names).length !== list.items.length) badArgument("as many keys as values");
  const entries = elementsOf(names).map((name, i): [string, Value] => [
    asText(name) ?? unsupported(),
    list.items[i] ?? unsupported(),
  ]);
  const zipped =
    list.kind === "list" ? mapValue(entries, elementTypeOf(list)) : objectValue(entries);
  return isSensitive(names) ? markSensitive(zipped) : inheritMarks(zipped, list);
}

function transpose(source: Value): Value {
  const owners = new Map<string, string[]>();
  for (const [key, list] of mapping.read(source)?.entries ?? []) {
    if (list.kind === "null") badArgument("no null list");
    for (const item of elementsOf(list)) {
      const name = asText(item) ?? badArgument("no null element");
      getOrCompute(owners, name, () => []).push(key);
    }
  }
  return mapValue(
    [...owners].map(([name, list]) => [name, stringList(list)]),
    STRINGS,
  );
}

export const MAP_FUNCTIONS: Builtins = {
  keys: movingElements(fixed([orUnknown(mapping)], UNSURE, keys)),
  lookup: movingElements(variadic([orUnknown(mapping), text], anything, UNSURE, lookup)),
  merge: movingElements(variadic([], anything, UNSURE, merge)),
  transpose: fixed([whollyKnown(mapOf(STRINGS))], mapOf(STRINGS), transpose),
  values: movingElements(fixed([mapping], UNSURE, values)),
  zipmap: movingElements(fixed([whollyKnown(STRINGS), indexable], UNSURE, zip)),
};
