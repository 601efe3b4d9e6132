/** Why a value does not fit a type, and which part of it is at fault. No wording here shows a value. */
import { closestTo, nearMiss } from "../common/near-miss";
import { listOf } from "../common/wording";
import { literalText, unwrap } from "../syntax/query";
import type { Expression, ObjectEntry, Span } from "../syntax/tree";
import { isWholeBlock } from "./coerce";
import { convert } from "./convert";
import { quotedKey, showKey } from "./show";
import { innerTypes, isPrimitive, typeOf } from "./type";
import {
  isMapping,
  isSequence,
  type ObjectType,
  type Type,
  unknownValue,
  type Value,
} from "./value";

/** Attribute names, keys and indexes. `ANY_ELEMENT` stands in where they are unknown or secret. */
export type PartPath = readonly (string | number)[];
const ANY_ELEMENT = -1;

export interface Misfit {
  readonly path: PartPath;
  readonly part: Value;
  readonly wanted: Type;
  /** The required attributes that the part lacks. */
  readonly missing: readonly string[];
  /** An attribute that the part has, and that seems to stand for the first of those. */
  readonly misspelt?: string;
}

/** An attribute that an object type does not have, so that conversion drops it without a word. */
export interface Dropped {
  readonly path: PartPath;
  readonly name: string;
  /** The optional attribute of which it is a near miss. */
  readonly meant: string;
}

interface Part {
  readonly step: string | number;
  readonly value: Value;
  readonly wanted: Type;
}

/** The innermost part at fault. Undefined unless Terraform is sure to refuse the value. */
export function misfitOf(value: Value, wanted: Type, path: PartPath = []): Misfit | undefined {
  if (convert(value, wanted) !== undefined) return undefined;
  const names = namesIn(value);
  const missing = wanted.kind === "object" && names ? unwritten(wanted, names, false) : [];
  if (missing[0] !== undefined && wanted.kind === "object") {
    const strays = value.sensitive ? [] : names?.filter((name) => !wanted.attributes.has(name));
    return { path, part: value, wanted, missing, misspelt: closestTo(missing[0], strays ?? []) };
  }
  for (const part of partsOf(value, wanted)) {
    const inner = misfitOf(part.value, part.wanted, [...path, part.step]);
    if (inner) return inner;
  }
  return { path, part: value, wanted, missing };
}

export function droppedFrom(value: Value, wanted: Type, path: PartPath = []): Dropped[] {
  if (isPrimitive(wanted) || value.sensitive) return [];
  const inner = partsOf(value, wanted).flatMap((part) =>
    droppedFrom(part.value, part.wanted, [...path, part.step]),
  );
  const names = namesIn(value);
  if (wanted.kind !== "object" || names === undefined) return inner;
  const own = names.flatMap((name) => {
    const meant = !wanted.attributes.has(name) && nearMiss(name, unwritten(wanted, names, true));
    return meant ? { path, name, meant } : [];
  });
  return [...own, ...inner];
}

function namesIn(value: Value): string[] | undefined {
  if (isMapping(value)) return [...value.entries.keys()];
  const type = typeOf(value);
  return type.kind === "object" ? [...type.attributes.keys()] : undefined;
}

function unwritten(type: ObjectType, names: readonly string[], areOptional: boolean): string[] {
  return [...type.attributes.keys()].filter(
    (name) => !names.includes(name) && (type.defaults?.has(name) ?? false) === areOptional,
  );
}

/** None where the value is of another kind altogether. */
function partsOf(value: Value, wanted: Type): Part[] {
  const { kind } = isMapping(value) || isSequence(value) ? value : typeOf(value);
  const isKeyed = (each: string): boolean => each === "map" || each === "object";
  if (isKeyed(kind) !== isKeyed(wanted.kind)) return [];
  return childrenOf(value).flatMap(([step, child]) => {
    const type = typeAt(wanted, step);
    const shown = value.sensitive && wanted.kind === "map" ? ANY_ELEMENT : step;
    const marked = value.sensitive ? { ...child, sensitive: true } : child;
    return type ? { step: shown, value: marked, wanted: type } : [];
  });
}

function childrenOf(value: Value): (readonly [string | number, Value])[] {
  if (isMapping(value)) return [...value.entries];
  if (isSequence(value) && value.items.length > 0) return [...value.items.entries()];
  const type = typeOf(value);
  const ofType = (inner: Type): Value => ({ ...unknownValue("opaque"), type: inner });
  if (type.kind === "object")
    return [...type.attributes].map(([name, inner]) => [name, ofType(inner)]);
  return innerTypes(type).map((inner, at) => ["element" in type ? ANY_ELEMENT : at, ofType(inner)]);
}

function typeAt(type: Type, step: string | number): Type | undefined {
  if ("element" in type) return type.element;
  if (typeof step === "string")
    return type.kind === "object" ? type.attributes.get(step) : undefined;
  return type.kind === "tuple" ? type.elements[step] : undefined;
}

/** The part of a literal to which a path leads, as far as it is written out. */
export function writtenPart(expression: Expression, [step, ...rest]: PartPath): Expression {
  const literal = literalWithin(expression);
  const element =
    literal.kind === "tuple" && typeof step === "number" ? literal.elements[step] : undefined;
  const inner = typeof step === "string" ? entryOf(expression, step)?.value : element;
  return inner ? writtenPart(inner, rest) : expression;
}

export function entryOf(expression: Expression, name: string): ObjectEntry | undefined {
  const literal = literalWithin(expression);
  const entries = literal.kind === "object" ? literal.entries : [];
  return entries.findLast(({ key }) => literalText(key) === name);
}

function literalWithin(expression: Expression): Expression {
  const bare = unwrap(expression);
  const isConversion = bare.kind === "call" && ["tolist", "tomap"].includes(bare.name.text);
  return isConversion && bare.args[0] ? literalWithin(bare.args[0]) : bare;
}

/** The few tokens at fault in the expression that gave the value. */
export function spanOfMisfit(expression: Expression, { path, misspelt }: Misfit): Span {
  const part = writtenPart(expression, path);
  return (misspelt === undefined ? undefined : entryOf(part, misspelt)?.key) ?? part;
}

/** Such as `rules[0].port`. */
export function showPath(root: string, path: PartPath): string {
  const steps = path.map((step) => {
    if (typeof step === "number") return step === ANY_ELEMENT ? "[*]" : `[${step}]`;
    return showKey(step) === step ? `.${step}` : `[${quotedKey(step)}]`;
  });
  return root + steps.join("");
}

/** Such as "a string" or "an object". A tuple is a list to the one who wrote it. */
export function aKind(kind: Type["kind"] | Value["kind"]): string {
  if (kind === "null") return "null";
  if (kind === "tuple") return "a list";
  if (kind === "any" || kind === "unsure" || kind === "unknown") return "another value";
  return kind === "object" ? "an object" : `a ${kind}`;
}

/** Such as "a list of strings". */
export function aType(type: Type): string {
  if (type.kind === "tuple") return `a tuple of ${type.elements.length}`;
  const element = "element" in type ? type.element.kind : "any";
  const contents = element === "any" || element === "unsure" ? "" : ` of ${element}s`;
  return aKind(type.kind) + contents;
}

/** Completes "`showPath(...)` ...", as in "must be a number, but is a list". */
export function whatIsWrong({ part, wanted, missing }: Misfit): string {
  if (missing.length > 0)
    return `lacks the required attribute${missing.length > 1 ? "s" : ""} ${listOf(missing)}`;
  const kind = isMapping(part) || isSequence(part) ? part.kind : typeOf(part).kind;
  const found = isWholeBlock(part) ? "a whole object" : aKind(kind);
  if (part.kind === "string" && isPrimitive(wanted))
    return `must be ${aType(wanted)}, but is text that is not one`;
  const isAlike = (kinds: string[]): boolean => kinds.includes(kind) && kinds.includes(wanted.kind);
  if ("element" in wanted && (isAlike(["list", "set", "tuple"]) || isAlike(["map", "object"])))
    return `must be ${aType(wanted)}, but its elements have no type in common`;
  const length = isSequence(part) && wanted.kind === "tuple" ? ` of ${part.items.length}` : "";
  return `must be ${aType(wanted)}, but is ${found}${length}`;
}

/** A sentence that says what to do. */
export function adviceOn({ path, part, wanted, missing, misspelt }: Misfit): string {
  if (misspelt !== undefined) return `Did you mean ${missing[0]} for ${misspelt}?`;
  if (missing.length > 0) return `Add ${missing.length > 1 ? "them" : "it"}.`;
  if (wanted.kind === "bool") return "Write true or false.";
  if (fitsInBrackets(part, wanted)) return "Put it in brackets.";
  const isSequential = ["list", "set", "tuple"].includes(typeOf(part).kind);
  if (!isSequential || !isPrimitive(wanted)) return `Give ${aType(wanted)}.`;
  return typeof path.at(-1) === "number"
    ? "Join lists with concat() or flatten()."
    : "Give one element.";
}

export function fitsInBrackets(part: Value, wanted: Type): boolean {
  const takesList = wanted.kind === "list" || wanted.kind === "set";
  const isSequential = ["list", "set", "tuple"].includes(typeOf(part).kind);
  return takesList && !isSequential && convert(part, wanted.element) !== undefined;
}
