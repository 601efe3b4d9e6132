/** Gives a release that has only a binary the behaviour of the last release that has source. */
import { agreedReplacement } from "../../server/src/knowledge/agreement";
import {
  type Field,
  fieldAt,
  type Fields,
  isComputedOnly,
  type ResourceSchema,
  usesSdk,
} from "../../server/src/knowledge/schema";
import { allOf, anyOf, partsOf, type Validator } from "../../server/src/knowledge/validators";
import type { Verdict } from "./binary/confirm";
import { hiddenLimits, type Probe } from "./binary/probes";
import { overlay } from "./gate";
import { compact, mapFields } from "./records";
import { CONSTRAINTS } from "./sdk/constraints";

/** Its constraints, enums and hidden limits are still to be confirmed. */
export function carry(earlier: ResourceSchema | undefined, real: ResourceSchema): ResourceSchema {
  // A resource that has left the plugin SDK was written anew.
  if (!earlier || !usesSdk(real.fields)) return real;
  const schema = overlay(earlier, real);
  const fields = mapFields(schema.fields, (field, path) => {
    const { minItems, maxItems, deprecated, sensitive } = fieldAt(real.fields, path) ?? {};
    // A list of plain values keeps its limits until they are probed. Any other has those that the binary shows.
    const limits = field.type ? {} : { minItems, maxItems };
    return compact({
      ...field,
      ...limits,
      deprecated,
      validator: undefined,
      sensitive: sensitive ?? field.sensitive,
    });
  });
  return compact({
    ...schema,
    fields,
    deprecated: real.deprecated,
    carriedFrom: earlier.locatedIn,
  });
}

/**
 * No error of a binary shows what a change does. That is stated where the sources before and after
 * agree, or by the later one alone if it is the very next release.
 */
export function withReplacementBetween(
  schema: ResourceSchema,
  before: Fields,
  after: Fields,
  isAdjacent: boolean,
): ResourceSchema {
  const fields = mapFields(schema.fields, (field, path) => {
    if (/^timeouts(\.|$)/.test(path)) return { ...field, forceNew: false };
    const [earlier, later] = [before, after].map((side) => fieldAt(side, path));
    const first = earlier ?? (isAdjacent ? later : undefined);
    // What has replaced, and is gone in the next major version, has hardly been made updatable since.
    const replacement = !later && earlier?.forceNew ? {} : agreedReplacement(first, later);
    const nearest = first ?? field;
    const isDefaultOpen = later !== undefined && later.default !== nearest.default;
    return compact({
      ...field,
      ...replacement,
      default: isDefaultOpen ? undefined : nearest.default,
      hasDefaultFunction: isDefaultOpen || nearest.hasDefaultFunction,
      normalised: nearest.normalised ?? later?.normalised,
    });
  });
  return { ...schema, fields };
}

/** A value is refused where the sources before and after both refuse it. */
export function withValidatorsBetween(
  schema: ResourceSchema,
  before: Fields,
  after: Fields,
  isAdjacent: boolean,
): ResourceSchema {
  const fields = mapFields(schema.fields, (field, path) => {
    const [earlier, later] = [before, after].map((side) => fieldAt(side, path));
    const first = earlier ?? (isAdjacent ? later : undefined);
    return compact({ ...field, validator: anyOf([first?.validator, later?.validator]) });
  });
  return { ...schema, fields };
}

/** Moves a validator's list of values to `allowed`, unless a binary has stated that list itself. */
export function withListsAllowed(schema: ResourceSchema): ResourceSchema {
  const fields = mapFields(schema.fields, (field) => {
    if (field.validator === undefined) return field;
    if (isComputedOnly(field) || field.fields) return compact({ ...field, validator: undefined });
    const isMap = field.type?.[0] === "map";
    const { list, rest } = isMap ? { rest: field.validator } : listIn(field.validator);
    const values = !field.allowed && { allowed: list?.values, allowsAnyCase: list?.anyCase };
    return compact({ ...field, ...values, validator: rest });
  });
  return { ...schema, fields };
}

function listIn(validator: Validator): { list?: Validator & { kind: "oneOf" }; rest?: Validator } {
  const parts = partsOf(validator, "all");
  for (const [at, part] of parts.entries()) {
    if (part.kind === "oneOf" && !part.of && !part.not)
      return { list: part, rest: allOf(parts.toSpliced(at, 1)) };
    const { list, rest } = part.kind === "each" && !part.of ? listIn(part.element) : {};
    const others = parts.toSpliced(at, 1);
    if (list) return { list, rest: allOf([...others, rest && { kind: "each", element: rest }]) };
  }
  return { rest: validator };
}

/** Keeps the facts that the binary's errors state, in the form in which they state them. */
export function keepStated(schema: ResourceSchema, verdicts: readonly Verdict[]): ResourceSchema {
  const fields = mapFields(schema.fields, (field, path) => {
    const kept: { -readonly [Key in keyof Field]: Field[Key] } = { ...field };
    const statedOf = (fact: Probe["fact"]): string[] =>
      verdicts
        .filter(({ probe }) => probe.path === path && probe.fact === fact)
        .flatMap((verdict) => verdict.stated ?? []);
    for (const { fact } of hiddenLimits(field)) kept[fact] = statedOf(fact).map(Number)[0];
    for (const fact of [...CONSTRAINTS, "allowed"] as const) {
      if (field[fact] === undefined) continue;
      const stated = statedOf(fact);
      // A list that has lost a value may be only a part of the validator, or one that could not be split.
      const isLost = fact === "allowed" && !field.allowed?.every((value) => stated.includes(value));
      kept[fact] = stated.length > 0 && !isLost ? stated : undefined;
    }
    return compact({ ...kept, allowsAnyCase: kept.allowed && field.allowsAnyCase });
  });
  return { ...schema, fields };
}
