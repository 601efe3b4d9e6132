import { shapeAt } from "../../knowledge/field-shapes";
import type { Field } from "../../knowledge/schema";
import type { KnownType } from "../plan-knowledge";
import { isBlank, isList, isObject, type Json, memberOf } from "../reading/json";
import type { ValuePath } from "../review";
import { type Clue, isCredential, isNamedSecret } from "./clues";

/** Where a value is secret: wholly, in some parts, or nowhere. */
export type Mask = true | ReadonlyMap<string | number, Mask> | undefined;

export function maskWithin(mask: Mask, key: string | number): Mask {
  return mask === true || mask?.get(key);
}

export function maskOfPath([key, ...rest]: ValuePath): Mask {
  return key === undefined || new Map([[key, maskOfPath(rest)]]);
}

export function joinMasks(first: Mask, second: Mask): Mask {
  if (first === undefined || second === undefined) return first ?? second;
  if (first === true || second === true) return true;
  const joined = new Map(first);
  for (const [key, inner] of second) joined.set(key, joinMasks(first.get(key), inner));
  return joined;
}

/** A mask as the plan writes it. */
export function readMask(json: Json | undefined): Mask {
  return json === true || maskOfParts(json, readMask);
}

/**
 * What the provider calls sensitive, and plain credentials. `goesByNames` is for a plan with no
 * masks at all, where nothing else speaks for a provider that we do not know.
 */
export function providerMask(value: Json, known: KnownType, goesByNames: boolean): Mask {
  const { type, schema, providerFacts } = known;
  const paths = providerFacts?.secrets?.[type] ?? [];
  const bySchema = schema && maskByShape(value, { fields: schema.fields });
  return paths
    .map((path) => maskByPath(value, path.split(".")))
    .reduce(
      joinMasks,
      joinMasks(bySchema, maskByClue(value, goesByNames ? isNamedSecret : isCredential)),
    );
}

/** Terraform leaves the mark off an attribute that the apply copies from an argument. */
export function withCopies(mask: Mask, { type, providerFacts }: KnownType): Mask {
  if (mask === undefined) return undefined;
  return (providerFacts?.planned ?? [])
    .flatMap(({ copies }) => Object.entries(copies?.[type] ?? {}))
    .map(([copy, original]): Mask => new Map([[copy, maskWithin(mask, original)]]))
    .reduce(joinMasks, mask);
}

export function maskByClue(value: Json | undefined, isSecret: Clue): Mask {
  return maskOfParts(value, (part, key) =>
    typeof part === "string"
      ? isSecret(String(key), part) || undefined
      : maskByClue(part, isSecret),
  );
}

function maskByShape(value: Json | undefined, shape: Field | undefined): Mask {
  if (shape?.sensitive) return isBlank(value) ? undefined : true;
  return shape?.fields && maskOfParts(value, (part, key) => maskByShape(part, shapeAt(shape, key)));
}

function maskByPath(value: Json | undefined, names: readonly string[]): Mask {
  const [name, ...rest] = names;
  if (isBlank(value)) return undefined;
  if (name === undefined) return true;
  if (isList(value)) return maskOfParts(value, (item) => maskByPath(item, names));
  const inner = maskByPath(memberOf(value, name), rest);
  return inner && new Map([[name, inner]]);
}

function maskOfParts(
  value: Json | undefined,
  maskOf: (part: Json | undefined, key: string | number) => Mask,
): Mask {
  let mask: Map<string | number, Mask> | undefined;
  const visit = (part: Json | undefined, key: string | number): void => {
    const inner = maskOf(part, key);
    if (inner) (mask ??= new Map()).set(key, inner);
  };
  if (isList(value)) value.forEach(visit);
  else if (isObject(value)) for (const key of Object.keys(value)) visit(value[key], key);
  return mask;
}
