/** Keys that are equal only for one remote object, from a plan's own values. */
import { placeholderIds } from "../../../data/objects.json";
import { kept } from "../../common/memo";
import type { Identity } from "../../knowledge/facts";
import { identityNames } from "../../knowledge/identity";
import type { PlanKnowledge } from "../plan-knowledge";
import { type ConfiguredResource, referencesIn } from "../reading/configuration";
import {
  isBlank,
  isList,
  type Json,
  marksAnything,
  maskAt,
  memberOf,
  objectOf,
  scalarText,
} from "../reading/json";
import type { Plan, PlannedResource } from "../reading/plan";

/** Attributes that say where an object lies. Many ids are unique only there. */
const LOCATOR =
  /(?:^|_)(?:id|arn|name|namespace|region|location|zone|project|bucket|account|org|organization|owner|repository|group|cluster|database|schema|host|path|scope|type|self_link)$/;
/** Unique in the whole cloud: an Azure or Google path, an ARN, a URL. */
const GLOBAL_ID = /^(?:\/(?:[^/]+\/){3}|projects\/[^/]+\/|arn:|https:\/\/)/;
const REFERS_TO_KEY = /^(?:each|count)\./;
const ABSENT = "";

export function idOf({ before }: PlannedResource): string | undefined {
  const id = scalarText(memberOf(before, "id"));
  return id === "" || placeholderIds.includes(id ?? "") ? undefined : id;
}

/**
 * For a type that we know nothing of. A refresh reads one object alike for all its instances, so two with
 * equal ids are apart if they disagree on where they lie. An id that is only a name or a small number
 * proves less, and then they must agree on every string.
 */
export function keyById(change: PlannedResource): string | undefined {
  const id = idOf(change);
  if (id === undefined) return undefined;
  const texts = Object.entries(objectOf(change.before)).flatMap(([name, value]) =>
    name !== "id" && typeof value === "string" && value !== "" ? { name, value } : [],
  );
  const isWeak =
    !GLOBAL_ID.test(id) && (/^\d{1,6}$/.test(id) || texts.some(({ value }) => value === id));
  const telling = texts.filter(({ name }) => isWeak || LOCATOR.test(name));
  return JSON.stringify([
    id,
    ...telling.map(({ name, value }) => `${name}=${value.toLowerCase()}`),
  ]);
}

/** It names the account, which an id that is only a name does not. */
export function arnOf({ before }: PlannedResource): string | undefined {
  return scalarText(memberOf(before, "arn"));
}

export function hasGlobalId(change: PlannedResource): boolean {
  return [idOf(change), arnOf(change)].some((id = "") => GLOBAL_ID.test(id));
}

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
  if (expression === undefined) return LOCATOR.test(path) ? ABSENT : undefined;
  const references = referencesIn(expression);
  const isShared = references.length > 0 && !references.some((each) => REFERS_TO_KEY.test(each));
  return isShared && /_(?:id|arn)$/.test(path) ? `${module} ${resource}` : undefined;
}

/** Tells provider configurations apart, as each may be another account or region. */
export class Scopes {
  private readonly configurations = new Map<string, ReadonlyMap<string, boolean>>();

  constructor(
    private readonly plan: Plan,
    private readonly knowledge: PlanKnowledge,
  ) {}

  /** Undefined where the plan does not say which it is. */
  of({ provider, resource }: PlannedResource): string | undefined {
    // OpenTofu repeats a configuration with for_each, and the plan does not name the instance.
    const variesByKey = kept(this.configurations, provider, () => {
      const entries = this.knowledge.configurationsOf(provider).map(([key, entry]) => {
        const varies = referencesIn(entry["expressions"]).some((each) => REFERS_TO_KEY.test(each));
        return [key, varies] as const;
      });
      return new Map(entries);
    });
    if (variesByKey.size <= 1) return [...variesByKey.values()].includes(true) ? undefined : "";
    const key = this.plan.configuration.resources.get(resource)?.providerKey;
    return key !== undefined && variesByKey.get(key) === false ? key : undefined;
  }
}
