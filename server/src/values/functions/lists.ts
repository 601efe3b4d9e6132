import { indexInto } from "../access";
import { coerce, coerceToUnified } from "../coerce";
import { asText } from "../convert";
import { derive, perhapsPlanned } from "../derive";
import { equals } from "../equality";
import { badArgument, evaluationError, unlessError, unsupported } from "../errors";
import { inheritMarks, isWhollyKnown } from "../inspect";
import { fromInteger } from "../numbers/float";
import { identityOf, withoutDuplicates } from "../set";
import {
  ANY,
  BOOL,
  elementTypeOf,
  isPrimitive,
  lacksType,
  listOf,
  NUMBER,
  STRING,
  typeOf,
  UNSURE,
} from "../type";
import { charactersOf } from "../unicode";
import { unify } from "../unify";
import {
  elementsOf,
  isCollection,
  isSequence,
  listValue,
  numberValue,
  type SequenceValue,
  tupleValue,
  type Value,
} from "../value";
import { waitIn } from "../waiting";
import { type Builtins, fixed, movingElements, type Result, variadic } from "./builtin";
import {
  anything,
  indexable,
  integer,
  orUnknown,
  sequence,
  something,
  STRINGS,
  whollyKnown,
} from "./parameters";

const LIST = listOf(ANY);
const SOME_LIST = listOf(UNSURE);
const LONGEST_UNKNOWN_SLICE = 1000;

function sureTuple(items: readonly Value[]): Value {
  return { ...tupleValue(items), kindUnsure: false };
}

/** A tuple for a tuple, and otherwise a list. */
function withItems(source: SequenceValue, items: readonly Value[]): Value {
  return source.kind === "tuple" ? tupleValue(items) : listValue(items, elementTypeOf(source));
}

function length(value: Value): Result {
  if (value.kind === "string") return charactersOf(value.text).length;
  if (isCollection(value)) return isSequence(value) ? value.items.length : value.entries.size;
  if (value.kind !== "unknown" || value.type?.kind === "number" || value.type?.kind === "bool")
    badArgument("a string or a collection");
  if (value.holds) {
    const bounds = { least: fromInteger(1n), greatest: fromInteger(BigInt(value.holds.length)) };
    return derive("length", [value], { type: NUMBER, notNull: true, bounds });
  }
  if (value.type?.kind === "tuple") return value.type.elements.length;
  return value.type?.kind === "object" ? value.type.attributes.size : undefined;
}

function element({ items }: SequenceValue, position: number): Value {
  return items.at(position % items.length) ?? badArgument("a list that is not empty");
}

function slice(given: Value, start: number, end: number): Value | undefined {
  const list = indexable.read(given);
  if (list === undefined) return sliceOfUnknown(given, start, end);
  if (start < 0 || start > end || end > list.items.length)
    badArgument("a start and an end within the list, in that order");
  return withItems(list, list.items.slice(start, end));
}

/** Its length follows from the bounds, as any other list is an error. A plan that lacks the list cannot tell. */
function sliceOfUnknown(list: Value, start: number, end: number): Value | undefined {
  const length = end - start;
  if (waitIn(list) || start < 0 || length < 0 || length > LONGEST_UNKNOWN_SLICE) return undefined;
  const items = Array.from({ length }, (_, at) => indexInto(list, numberValue(start + at)));
  const type = typeOf(list);
  return type.kind === "list"
    ? listValue(items, type.element)
    : { ...tupleValue(items), kindUnsure: true };
}

function concat(lists: readonly SequenceValue[]): Value {
  if (lists.length === 0) evaluationError({ kind: "argument-count" });
  // Many times faster than flatMap, which shows on a list that doubles.
  const items = new Array<Value>().concat(...lists.map((list) => list.items));
  if (lists.some((list) => list.kind === "tuple" && !list.kindUnsure)) return sureTuple(items);
  const type = unify(lists.map(elementTypeOf));
  if (type === undefined) return tupleValue(items);
  return listValue(
    items.map((item) => coerceToUnified(item, type)),
    type,
  );
}

function leavesOf(value: Value): Value[] {
  if (!isSequence(value)) return [value];
  return value.items.flatMap((item) => leavesOf(inheritMarks(item, value)));
}

function mayBeSequence(value: Value): boolean {
  if (value.kind !== "unknown" || value.member) return false;
  const type = typeOf(value);
  return !isPrimitive(type) && type.kind !== "object" && type.kind !== "map";
}

function flatten(list: SequenceValue): Value {
  const leaves = leavesOf(list);
  const open = leaves.filter(mayBeSequence);
  if (open.length === 0) return sureTuple(leaves);
  const unknown = derive("flatten", [list]);
  // Terraform knows the length if these turn out to be strings, as ids do.
  return open.every(lacksType) ? perhapsPlanned(unknown) : unknown;
}

function contains(list: Value, wanted: Value): boolean | undefined {
  const items = list.kind === "unknown" ? list.holds : elementsOf(list);
  if (items === undefined) return undefined;
  const verdicts = items.map((item) => equals(item, wanted));
  if (verdicts.includes(true)) return true;
  return verdicts.includes(undefined) ? undefined : false;
}

function indexOf({ items }: SequenceValue, wanted: Value): number | undefined {
  const verdicts = items.map((item) => equals(item, wanted));
  const position = verdicts.findIndex((verdict) => verdict !== false);
  if (position < 0) badArgument("a value that is in the list");
  return verdicts[position] ? position : undefined;
}

function one({ items, elementType, kindUnsure }: SequenceValue): Value {
  if (items.length > 1) badArgument("at most one element");
  return items[0] ?? { kind: "null", type: kindUnsure ? UNSURE : elementType };
}

function chunks(list: SequenceValue, size: number): Value {
  if (size < 0) badArgument("a size that is not negative");
  const step = size === 0 ? list.items.length : size;
  const found: Value[] = [];
  for (let start = 0; start < list.items.length; start += step) {
    found.push(withItems(list, list.items.slice(start, start + step)));
  }
  return listValue(found, typeOf(list));
}

function coalesce(candidates: readonly Value[]): Value | undefined {
  const type = unify(candidates.map(typeOf)) ?? evaluationError({ kind: "mixed-types" });
  for (const candidate of candidates) {
    if (candidate.kind === "unknown" && !candidate.prefix && !candidate.upToType) return undefined;
    if (candidate.kind !== "null" && asText(candidate) !== "") {
      // Terraform ignores a failure of this conversion.
      return unlessError(() => coerceToUnified(candidate, type)) ?? unsupported();
    }
  }
  return badArgument("a value that is neither null nor empty");
}

function coalesceLists(candidates: readonly Value[]): Value | undefined {
  const isNullList = (value: Value): boolean =>
    value.kind === "null" && value.type?.kind === "list";
  const others = candidates.filter((candidate) => !isNullList(candidate));
  if (others.some(({ kind }) => kind === "null")) unsupported();
  const lists = others.map(indexable.read);
  const first = lists.findIndex((list) => list === undefined || list.items.length > 0);
  return first < 0 ? badArgument("a list that is not empty") : lists[first];
}

/** `alltrue` is decided by a false and `anytrue` by a true. Null counts as false. */
function decideBy(decisive: boolean, { items }: SequenceValue): Result {
  const known = items.filter((item) => item.kind !== "unknown");
  if (known.some((item) => (item.kind === "bool" && item.truth) === decisive)) return decisive;
  return known.length < items.length ? undefined : !decisive;
}

function matchKeys(values: SequenceValue, keys: Value, wanted: Value): Value {
  const type = unify([typeOf(keys), typeOf(wanted)]) ?? evaluationError({ kind: "mixed-types" });
  const [keyItems = [], wantedItems = []] = [keys, wanted].map((l) => elementsOf(coerce(l, type)));
  if (keyItems.length !== values.items.length) badArgument("as many keys as values");
  if (![...keyItems, ...wantedItems].every(isWhollyKnown)) unsupported();
  const identities = new Set(wantedItems.map(identityOf));
  const matches = keyItems.map((key) => identities.has(identityOf(key)));
  return withItems(
    values,
    values.items.filter((_, i) => matches[i]),
  );
}

export const LIST_FUNCTIONS: Builtins = {
  alltrue: fixed([sequence(listOf(BOOL))], BOOL, (list) => decideBy(false, list)),
  anytrue: fixed([sequence(listOf(BOOL))], BOOL, (list) => decideBy(true, list)),
  chunklist: movingElements(fixed([sequence(LIST), integer], listOf(SOME_LIST), chunks)),
  coalesce: variadic([], anything, UNSURE, coalesce),
  coalescelist: variadic([], anything, UNSURE, coalesceLists),
  compact: fixed([whollyKnown(STRINGS)], STRINGS, (list) =>
    listValue(elementsOf(list).filter(asText), STRING),
  ),
  concat: movingElements(variadic([], indexable, UNSURE, concat)),
  contains: fixed([orUnknown(sequence()), something], BOOL, contains),
  distinct: fixed([whollyKnown(LIST)], SOME_LIST, (list) =>
    listValue(withoutDuplicates(elementsOf(list)), elementTypeOf(list)),
  ),
  element: movingElements(fixed([indexable, integer], UNSURE, element)),
  flatten: movingElements(fixed([sequence()], UNSURE, flatten)),
  index: fixed([indexable, something], NUMBER, indexOf),
  length: movingElements(fixed([something], NUMBER, length)),
  matchkeys: fixed([sequence(LIST), whollyKnown(LIST), whollyKnown(LIST)], SOME_LIST, matchKeys),
  one: fixed([sequence()], UNSURE, one),
  reverse: movingElements(
    fixed([sequence()], UNSURE, (list) => withItems(list, list.items.toReversed())),
  ),
  slice: movingElements(fixed([something, integer, integer], UNSURE, slice)),
};
