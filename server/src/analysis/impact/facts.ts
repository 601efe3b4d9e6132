import { providersWithNoRemoteObjects, typesWithNoRemoteObject } from "../../../data/objects.json";
import type { AboutTypes, ProviderFacts } from "../../knowledge/facts";
import { providerOfType } from "../../knowledge/knowledge";
import { holds } from "../../knowledge/ranges";
import type { ModuleAnalysis } from "../module-analysis";

type Topic = "stateful" | "sameObject" | "undeletableInUse" | "readBackOtherwise" | "disposable";
type FactOn<Key extends Topic> = NonNullable<ProviderFacts[Key]>[number];

/** The first fact on a topic that names the type, and holds on the module's versions. */
export function factAbout<Key extends Topic>(
  { knowledge, versions }: ModuleAnalysis,
  topic: Key,
  type: string,
): FactOn<Key> | undefined {
  const name = providerOfType(type);
  const facts: readonly AboutTypes[] = knowledge.provider(name)?.[topic] ?? [];
  const applies = (fact: AboutTypes): boolean => {
    const provider = versions.provider(name)?.version;
    return (
      provider !== undefined && holds(fact, { terraform: versions.terraform.version, provider })
    );
  };
  return facts.find((fact) => fact.types.includes(type) && applies(fact)) as
    FactOn<Key> | undefined;
}

export function hasRemoteObject(type: string): boolean {
  return (
    !providersWithNoRemoteObjects.includes(providerOfType(type)) &&
    !typesWithNoRemoteObject.includes(type)
  );
}
