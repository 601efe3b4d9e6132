import { identityNames } from "../knowledge/identity";
import { fieldOf, holdsForceNew } from "../knowledge/schema";
import type { KnownResource, RuleContext } from "./context";

/**
 * Whether a top-level field, such as `tags`, bears on another declaration only where that reads this very
 * field. A rule that reads a further fact from a resource that it refers to, or compares, must list it here.
 */
export function isIncidental(context: RuleContext, resource: KnownResource, name: string): boolean {
  const { fields } = resource.schema ?? {};
  if (name === "timeouts") return true;
  const field = fieldOf(fields, name);
  // Where nothing was mined, any edit may replace the resource.
  if (field === undefined || !holdsForceNew(fields)) return false;
  if (field.required || field.forceNew || holdsForceNew(field.fields)) return false;
  return !fieldsInFacts(context, resource).some((path) => path.split(".", 1)[0] === name);
}

function fieldsInFacts({ knowledge, module }: RuleContext, resource: KnownResource): string[] {
  const { type, facts } = resource;
  const provider = knowledge.provider(resource.provider);
  const types = new Set([...module.resources.values()].map((each) => each.type));
  const ownerships = [...knowledge.ownerships(type), ...knowledge.rivalries(type)].filter(
    ({ owner, rival }) => module.calls.size > 0 || (types.has(owner) && types.has(rival)),
  );
  const derivations = provider?.plannedFrom?.filter((fact) => fact.type === type) ?? [];
  return [
    ...(facts.identity ? identityNames(facts.identity) : []),
    ...(facts.scopeArguments ?? []),
    ...ownerships.flatMap(({ field, link = {}, when = {}, item = [] }) => [
      ...(field === undefined ? [] : [field]),
      ...Object.entries(link).flat(2),
      ...Object.keys(when),
      ...item,
    ]),
    ...derivations.flatMap((fact) => [...fact.arguments, ...(fact.elements?.from ?? [])]),
  ];
}
