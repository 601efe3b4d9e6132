import { stayWithin } from "./limits";
import {
  elementsOf,
  isCollection,
  isMapping,
  isSequence,
  numberValue,
  stringValue,
  type UnknownValue,
  type Value,
} from "./value";

export { provablyDiffer } from "./difference";
export { fingerprint } from "./fingerprint";
export { showValue } from "./show";

interface Summary {
  readonly size: number;
  readonly parts: number;
  readonly depth: number;
  readonly known: boolean;
  readonly sensitive: boolean;
}

const summaries = new WeakMap<Value, Summary>();

/** Cached, since values share their parts: walking one afresh can take exponential time. */
function summaryOf(value: Value): Summary {
  let size = value.kind === "string" ? 1 + value.text.length : 1;
  let parts = 1;
  let depth = 0;
  let known = value.kind !== "unknown";
  let sensitive = value.sensitive === true;
  const held = value.kind === "unknown" ? value.holds : undefined;
  if (!isCollection(value) && !held) return { size, parts, depth, known, sensitive };

  const cached = summaries.get(value);
  if (cached) return cached;
  if (isMapping(value)) for (const key of value.entries.keys()) size += key.length;
  for (const element of held ?? elementsOf(value)) {
    const inner = summaryOf(element);
    size += inner.size;
    parts += inner.parts;
    depth = Math.max(depth, inner.depth + 1);
    known &&= inner.known;
    sensitive ||= inner.sensitive;
  }
  const summary = { size, parts, depth, known, sensitive };
  summaries.set(value, summary);
  return summary;
}

export function sizeOf(value: Value): number {
  return summaryOf(value).size;
}

/** The value itself, and every element at any depth. */
export function countParts(value: Value): number {
  return summaryOf(value).parts;
}

export function checkLimits(value: Value): void {
  const { size, depth } = summaryOf(value);
  stayWithin("valueSize", size);
  stayWithin("valueDepth", depth);
}

export function isWhollyKnown(value: Value): boolean {
  return summaryOf(value).known;
}

export function unknownsIn(value: Value): UnknownValue[] {
  if (value.kind === "unknown") return [value];
  return isWhollyKnown(value) ? [] : elementsOf(value).flatMap(unknownsIn);
}

/** Whether the value, or anything inside it, is sensitive. */
export function isSensitive(value: Value): boolean {
  return summaryOf(value).sensitive;
}

export function markSensitive<T extends Value>(value: T): T {
  return value.sensitive ? value : { ...value, sensitive: true };
}

/** Marks a result if one of the values that it was drawn from is marked as a whole. */
export function inheritMarks(result: Value, ...sources: readonly Value[]): Value {
  return sources.some((source) => source.sensitive) ? markSensitive(result) : result;
}

/** The elements as `for` and `dynamic` visit them. Undefined unless their number is known. */
export function entriesOf(value: Value): { key: Value; value: Value }[] | undefined {
  const entry = (key: Value, element: Value): { key: Value; value: Value } => ({
    key: inheritMarks(key, value),
    value: inheritMarks(element, value),
  });
  if (isMapping(value)) {
    return [...value.entries].map(([key, element]) => entry(stringValue(key), element));
  }
  if (!isSequence(value)) return undefined;
  return value.items.map((item, i) => entry(value.kind === "set" ? item : numberValue(i), item));
}
