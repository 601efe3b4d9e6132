/** What takes the place of a deprecated name. Only what the module's own version has is named. */
import type { ModuleAnalysis } from "../../analysis/module-analysis";
import { ownEntry } from "../../common/collections";
import { rewording } from "../../common/near-miss";
import type { ProviderFacts } from "../../knowledge/facts";
import { fieldOf, type Fields } from "../../knowledge/schema";
import type { Resource } from "../../modules/module";

export function successorsOfType(context: ModuleAnalysis, resource: Resource): string[] {
  const facts = factsOf(context, resource);
  const alike = (facts?.sameObject ?? [])
    .filter(({ types }) => types.includes(resource.type))
    .flatMap(({ types }) => types);
  const named = recorded(facts, resource, []) ?? alike;
  return named.filter((type) => isCurrentType(context, { ...resource, type }));
}

/** Another of `siblings`, or the types of resource that now manage the same thing. */
export function successorsOfField(
  context: ModuleAnalysis,
  resource: Resource,
  path: readonly string[],
  siblings: Fields,
): string[] {
  const facts = factsOf(context, resource);
  const current = Object.keys(siblings).filter((name) => !fieldOf(siblings, name)?.deprecated);
  const sibling = rewording(path.at(-1) ?? "", current) ?? soleRival(path, siblings);
  const standalone = (resource.isData ? [] : context.knowledge.ownerships(resource.type))
    .filter(({ field }) => field === path.join("."))
    .map(({ rival }) => rival);
  const associations = (ownEntry(facts?.resources, resource.type)?.removedArguments ?? [])
    .filter(({ block, argument }) => `${block}.${argument}` === path.join("."))
    .map(({ association }) => association.type);
  const named =
    recorded(facts, resource, path) ?? (sibling ? [sibling] : [...standalone, ...associations]);
  return [...new Set(named)].filter(
    (name) => current.includes(name) || isCurrentType(context, { ...resource, type: name }),
  );
}

/** A provider makes an old name and its new one exclude each other. So it does unrelated ones, which share few words. */
function soleRival(path: readonly string[], siblings: Fields): string | undefined {
  const currentRivals = (name: string): string[] => {
    const {
      conflictsWith = [],
      exactlyOneOf = [],
      atLeastOneOf = [],
    } = fieldOf(siblings, name) ?? {};
    const names = [...conflictsWith, ...exactlyOneOf, ...atLeastOneOf].map((each) =>
      each
        .split(".")
        .slice(path.length - 1)
        .join("."),
    );
    return [...new Set(names)].filter(
      (each) => each !== name && !fieldOf(siblings, each)?.deprecated,
    );
  };
  const name = path.at(-1) ?? "";
  const [rival, ...others] = currentRivals(name);
  if (rival === undefined || others.length + currentRivals(rival).length > 0) return undefined;
  const [old, next] = [name.split("_"), rival.split("_")];
  const shared = old.filter((word) => next.includes(word)).length;
  return 2 * shared >= Math.min(old.length, next.length) ? rival : undefined;
}

function factsOf(context: ModuleAnalysis, resource: Resource): ProviderFacts | undefined {
  const provider = context.project.providerOf(context.module, resource);
  return provider === undefined ? undefined : context.knowledge.provider(provider);
}

function recorded(
  facts: ProviderFacts | undefined,
  { isData, type }: Resource,
  path: readonly string[],
): readonly string[] | undefined {
  return ownEntry(facts?.successors?.names, [...(isData ? ["data"] : []), type, ...path].join("."));
}

function isCurrentType({ project, module }: ModuleAnalysis, resource: Resource): boolean {
  const schema = project.schemaOf(module, resource);
  return schema !== undefined && !schema.deprecated;
}
