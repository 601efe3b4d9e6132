import { stayWithin } from "./limits";
import { floatText } from "./numbers/decimal";
import { piecesOf, textsDiffer } from "./pieces";
import { unicodeEscape } from "./unicode";
import {
  elementsOf,
  isCollection,
  isMapping,
  isSequence,
  numberValue,
  type Piece,
  stringValue,
  type UnknownCause,
  type UnknownValue,
  type Value,
} from "./value";

interface Summary {
  readonly size: number;
  readonly depth: number;
  readonly known: boolean;
  readonly sensitive: boolean;
}

const summaries = new WeakMap<Value, Summary>();
const fingerprints = new WeakMap<Value, string | undefined>();

/** Cached, since values share their parts: walking one afresh can take exponential time. */
function summaryOf(value: Value): Summary {
  let size = value.kind === "string" ? 1 + value.text.length : 1;
  let depth = 0;
  let known = value.kind !== "unknown";
  let sensitive = value.sensitive === true;
  if (!isCollection(value)) return { size, depth, known, sensitive };

  const cached = summaries.get(value);
  if (cached) return cached;
  if (isMapping(value)) for (const key of value.entries.keys()) size += key.length;
  for (const element of elementsOf(value)) {
    const inner = summaryOf(element);
    size += inner.size;
    depth = Math.max(depth, inner.depth + 1);
    known &&= inner.known;
    sensitive ||= inner.sensitive;
  }
  const summary = { size, depth, known, sensitive };
  summaries.set(value, summary);
  return summary;
}

export function sizeOf(value: Value): number {
  return summaryOf(value).size;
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

function collectionFingerprint(value: Value): string | undefined {
  const parts = elementsOf(value).map(fingerprint);
  if (parts.includes(undefined)) return undefined;
  if (isMapping(value)) return `{${JSON.stringify([...value.entries.keys()])}${parts.join()}}`;
  return value.kind === "set" ? `<${parts.join()}>` : `[${parts.join()}]`;
}

/**
 * Equal fingerprints prove equal contents; a tuple is not told from a list, nor an object from a
 * map. Undefined where some unknown part has no origin.
 */
export function fingerprint(value: Value): string | undefined {
  switch (value.kind) {
    case "null":
      return "null";
    case "string":
      return JSON.stringify(value.text);
    case "number":
      return floatText(value.float);
    case "bool":
      return String(value.truth);
    case "unknown":
      // The length keeps an origin's own punctuation from being mistaken for ours.
      return value.origin === undefined ? undefined : `?${value.origin.length}:${value.origin}`;
    default:
      if (!fingerprints.has(value)) fingerprints.set(value, collectionFingerprint(value));
      return fingerprints.get(value);
  }
}

/** A primitive as a string. Undefined for null and for a collection. */
function spellingOf(value: Value): Piece | undefined {
  if (value.kind === "string") return value.text;
  if (value.kind === "number") return floatText(value.float);
  if (value.kind === "bool") return String(value.truth);
  if (value.kind !== "unknown") return undefined;
  return value.upToType ? spellingOf(value.upToType) : value;
}

function isSurelyPresent(value: Value): boolean {
  if (value.kind === "unknown") return value.notNull === true || value.member !== undefined;
  return value.kind !== "null";
}

function elementsDiffer(left: Value, right: Value): boolean {
  if (isMapping(left) && isMapping(right)) {
    if ([...left.entries.keys()].some((key) => !right.entries.has(key))) return true;
  } else if (isMapping(left) || isMapping(right)) {
    return true;
  } else if ((left.kind === "set") !== (right.kind === "set")) {
    // As a set, the other would lose its order and its duplicates.
    return false;
  }
  const [lefts, rights] = [elementsOf(left), elementsOf(right)];
  if (lefts.length !== rights.length) return true;
  return lefts.some((element, i) => provablyDiffer(element, rights[i] ?? element));
}

/**
 * True only where no inputs could make two values equal. It sees further than `==`, but looks past
 * types: `1` is not told from `"1"`, nor a tuple from a list, as an argument would convert them.
 */
export function provablyDiffer(left: Value, right: Value): boolean {
  if (left.kind === "null") return isSurelyPresent(right);
  if (right.kind === "null") return isSurelyPresent(left);
  if (isCollection(left) && isCollection(right)) return elementsDiffer(left, right);
  const [leftText, rightText] = [spellingOf(left), spellingOf(right)];
  if (leftText === undefined || rightText === undefined) {
    return typeof (leftText ?? rightText) === "string";
  }
  if (typeof leftText === "string" && typeof rightText === "string") return leftText !== rightText;
  return textsDiffer(leftText, rightText);
}

const HCL_ESCAPES: Readonly<Record<string, string>> = {
  "\n": "\\n",
  "\r": "\\r",
  "\t": "\\t",
  '"': '\\"',
  "\\": "\\\\",
  "${": "$${",
  "%{": "%%{",
};

/** A `$` or `%` right before an escaped opening would join it, so it is written by number. */
const NEEDS_ESCAPE = /\$(?=\$\{)|%(?=%\{)|[$%]\{|["\\\p{Cc}\p{Zl}\p{Zp}]/gu;

function showText(text: string): string {
  return `"${text.replace(NEEDS_ESCAPE, (found) => HCL_ESCAPES[found] ?? unicodeEscape(found))}"`;
}

function showKey(key: string): string {
  return /^[A-Za-z_][\w-]*$/.test(key) && key !== "for" ? key : showText(key);
}

const CAUSES: Readonly<Record<UnknownCause, string>> = {
  apply: "(known after apply)",
  input: "(not given)",
  opaque: "(unknown)",
};

function showUnknown(value: UnknownValue): string {
  const pieces = piecesOf(value);
  if (!pieces.some((piece) => typeof piece === "string")) return CAUSES[value.cause];
  const texts = pieces.map((piece) => (typeof piece === "string" ? piece : CAUSES[piece.cause]));
  return showText(texts.join(""));
}

/** The value on one line: an HCL literal, but for the parts that are unknown or sensitive. */
export function showValue(value: Value): string {
  if (value.sensitive) return "(sensitive)";
  if (value.kind === "unknown") return showUnknown(value);
  if (value.kind === "string") return showText(value.text);
  if (value.kind === "number") return floatText(value.float);
  if (value.kind === "bool") return String(value.truth);
  if (isSequence(value)) return `[${value.items.map(showValue).join(", ")}]`;
  if (!isMapping(value)) return "null";
  const pairs = [...value.entries].map(([key, inner]) => `${showKey(key)} = ${showValue(inner)}`);
  return pairs.length === 0 ? "{}" : `{ ${pairs.join(", ")} }`;
}
