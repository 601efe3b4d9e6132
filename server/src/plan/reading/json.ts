import type { ValuePath } from "../review";

/** Plan JSON as `JSON.parse` gives it, with accessors that take any shape without failing. */
export type Json = null | boolean | string | number | readonly Json[] | JsonObject;

export interface JsonObject {
  readonly [key: string]: Json | undefined;
}

/**
 * The only key of an object that stands for a number which a double would round. No plan has such a
 * key, since Go writes no lone surrogate.
 */
export const EXACT_NUMBER = "\ud800";

const EMPTY: JsonObject = {};

export function isList(json: Json | undefined): json is readonly Json[] {
  return Array.isArray(json);
}

export function isObject(json: Json | undefined): json is JsonObject {
  return typeof json === "object" && json !== null && !isList(json) && !(EXACT_NUMBER in json);
}

export function digitsOf(json: Json | undefined): string | undefined {
  if (typeof json === "number") return String(json);
  if (typeof json !== "object" || json === null || isList(json)) return undefined;
  return textOf(json[EXACT_NUMBER]);
}

export function textOf(json: Json | undefined): string | undefined {
  return typeof json === "string" ? json : undefined;
}

/** A string, number or boolean as a provider would take it for a string. */
export function scalarText(json: Json | undefined): string | undefined {
  return typeof json === "boolean" ? String(json) : (textOf(json) ?? digitsOf(json));
}

export function objectOf(json: Json | undefined): JsonObject {
  return isObject(json) ? json : EMPTY;
}

export function listOf(json: Json | undefined): readonly Json[] {
  return isList(json) ? json : [];
}

export function textsOf(json: Json | undefined): string[] {
  return listOf(json).filter((item) => typeof item === "string");
}

export function objectsOf(json: Json | undefined): JsonObject[] {
  return listOf(json).filter(isObject);
}

export function membersOf(json: Json | undefined): [string, JsonObject][] {
  return Object.entries(objectOf(json)).map(([name, member]) => [name, objectOf(member)]);
}

/** Keys come from users' files, so `constructor` must find nothing. */
export function memberOf(json: Json | undefined, key: string | number): Json | undefined {
  if (typeof key === "number") return isList(json) ? json[key] : undefined;
  return isObject(json) && Object.hasOwn(json, key) ? json[key] : undefined;
}

/** In a mask, `true` covers all that lies within. */
export function maskAt(mask: Json | undefined, key: string | number): Json | undefined {
  return mask === true || memberOf(mask, key);
}

/** A copy in which the path leads to `value`. */
export function withValueAt(json: Json | undefined, [key, ...rest]: ValuePath, value: Json): Json {
  if (key === undefined) return value;
  const inner = withValueAt(memberOf(json, key), rest, value);
  return typeof key === "number"
    ? listOf(json).with(key, inner)
    : { ...objectOf(json), [key]: inner };
}

export function marksAnything(mask: Json | undefined): boolean {
  if (typeof mask !== "object" || mask === null) return mask === true;
  return Object.values(mask).some(marksAnything);
}

/** Null, or a string, list or map with nothing in it. Providers use one for another. */
export function isBlank(json: Json | undefined): boolean {
  if (json === undefined || json === null || json === "") return true;
  return typeof json === "object" && Object.keys(json).length === 0;
}
