/** Keys that are equal only for one remote object, from the arguments that a fact names as its identity. */
import type { Identity } from "../../knowledge/facts";
import { identityNames } from "../../knowledge/identity";
import { type ConfiguredResource, readsInstanceKey, referencesIn } from "../reading/configuration";
import {
  isBlank,
  isList,
  type Json,
  marksAnything,
  maskAt,
  memberOf,
  scalarText,
} from "../reading/json";
import type { PlannedResource } from "../reading/plan";
import { isLocator } from "./ids";

const NAMES_A_PARENT = /[_.](?:id|arn)$/;
const ABSENT = "";

export function keyBefore({ before }: PlannedResource, identity: Identity): string | undefined {
  return keyOf(identity, (path) => partAt(before, undefined, path));
}

export function keyAfter(
  change: PlannedResource,
  identity: Identity,
  configured: ConfiguredResource | undefined,
): string | undefined {
  return keyOf(
    identity,
    (path) =>
      partAt(change.after, change.unknownMask, path) ??
      (configured && unknownPart(change, configured, path)),
  );
}

/** The identity's arguments that are set, such as `name = "web"`. */
export function identityText(values: Json, identity: Identity): string {
  const parts = identityNames(identity).flatMap((path) => {
    const part = partAt(values, undefined, path);
    return part ? `${path} = ${part}` : [];
  });
  return parts.join(", ") || identity.noun;
}

function keyOf(
  identity: Identity,
  partOf: (path: string) => string | undefined,
): string | undefined {
  const parts = [];
  for (const path of identityNames(identity)) {
    const part = partOf(path);
    if (part === undefined || (part === ABSENT && identity.arguments.includes(path)))
      return undefined;
    const isCaseless = identity.caseInsensitive?.includes(path);
    parts.push(isCaseless ? part.toLowerCase().replace(/\."$/, '"') : part);
  }
  return JSON.stringify(parts);
}

function partAt(values: Json, unknowns: Json | undefined, path: string): string | undefined {
  let value: Json | undefined = values;
  let unknown = unknowns;
  for (const name of path.split(".")) {
    if (isList(value)) {
      if (value.length > 1) return undefined;
      [value, unknown] = [value[0], maskAt(unknown, 0)];
    }
    [value, unknown] = [memberOf(value, name), maskAt(unknown, name)];
  }
  if (marksAnything(unknown)) return undefined;
  return isBlank(value) ? ABSENT : JSON.stringify(scalarText(value) ?? value);
}

/**
 * An unknown value is one that the provider fills in for all alike, if it is left out. And a parent's id
 * is the same for all instances of a block, if its expression does not read their keys.
 */
function unknownPart(
  { module, resource }: PlannedResource,
  { expressions }: ConfiguredResource,
  path: string,
): string | undefined {
  if (path.includes(".")) return undefined;
  const expression = memberOf(expressions, path);
  if (expression === undefined) return isLocator(path) ? ABSENT : undefined;
  const [read] = referencesIn(expression);
  if (read === undefined || readsInstanceKey(expression)) return undefined;
  return [path, read].some((name) => NAMES_A_PARENT.test(name))
    ? `${module} ${resource}`
    : undefined;
}
