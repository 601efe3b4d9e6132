import type { KeptWhenAbsent } from "../../knowledge/facts";
import { holds } from "../../knowledge/ranges";
import { type Field, fieldAt } from "../../knowledge/schema";
import type { KnownResource, RuleContext } from "../context";
import { splitPath } from "../fields";

/** An argument or block whose absence the provider reads as "leave it as it is". */
export interface KeptField {
  readonly resource: KnownResource;
  readonly path: string;
  readonly parents: readonly string[];
  readonly name: string;
  readonly field: Field | undefined;
  /** Without one, only the schema suggests it. */
  readonly fact: KeptWhenAbsent | undefined;
}

/** The exceptions were measured for paths of at most this many names. */
const DEEPEST_SURVEYED = 3;

export function keptFieldAt(
  context: RuleContext,
  resource: KnownResource,
  path: string,
): KeptField | undefined {
  const fact = resource.facts.keptWhenAbsent?.find(({ fields }) => fields.includes(path));
  const field = resource.schema && fieldAt(resource.schema.fields, path);
  const isKept = fact !== undefined || (field && isLikelyKept(context, resource, path, field));
  return isKept ? { resource, path, ...splitPath(path), field, fact } : undefined;
}

/** A deprecated field is mostly removed for its successor, which is meant to change nothing. */
export function suggestsKept(path: string, field: Field): boolean {
  if (path.split(".").length > DEEPEST_SURVEYED) return false;
  const mayBeFilledIn =
    field.default !== undefined || field.hasDefaultFunction || field.plannedEarly;
  return field.optional === true && field.computed === true && !field.deprecated && !mayBeFilledIn;
}

function isLikelyKept(
  context: RuleContext,
  resource: KnownResource,
  path: string,
  field: Field,
): boolean {
  if (!suggestsKept(path, field)) return false;
  const exceptions = context.knowledge.provider(resource.provider)?.plannedRemovals;
  if (!exceptions || !holds(exceptions, resource.versions)) return false;
  return ![path, `${resource.type}.${path}`].some((name) => exceptions.arguments.includes(name));
}
