import {
  providersWithNoRemoteObjects,
  typesWithNoRemoteObject,
  versionedTypes,
} from "../../../data/objects.json";
import type { AboutTypes, ProviderFacts, SameObject } from "../../knowledge/facts";
import { providerOfType } from "../../knowledge/knowledge";
import { holds } from "../../knowledge/ranges";
import type { ModuleAnalysis } from "../module-analysis";

type Topic = "stateful" | "sameObject" | "undeletableInUse" | "readBackOtherwise" | "disposable";
type FactOn<Key extends Topic> = NonNullable<ProviderFacts[Key]>[number];

/** The first fact on a topic that names the types, and holds on the module's versions. */
export function factAbout<Key extends Topic>(
  { knowledge, versions }: ModuleAnalysis,
  topic: Key,
  type: string,
  other = type,
): FactOn<Key> | undefined {
  const name = providerOfType(type);
  const facts: readonly AboutTypes[] = knowledge.provider(name)?.[topic] ?? [];
  const applies = (fact: AboutTypes): boolean => {
    const provider = versions.provider(name)?.version;
    return (
      provider !== undefined && holds(fact, { terraform: versions.terraform.version, provider })
    );
  };
  return facts.find(
    (fact) => fact.types.includes(type) && fact.types.includes(other) && applies(fact),
  ) as FactOn<Key> | undefined;
}

const TYPE_VERSION = /_v\d+((alpha|beta)\d+)?$/;

/** Equal for the types that may manage one remote object. */
export function kindOfType(context: ModuleAnalysis, type: string): string {
  const stated = factAbout(context, "sameObject", type)?.types[0];
  return stated ?? (providerOfType(type) in versionedTypes ? type.replace(TYPE_VERSION, "") : type);
}

/** Those that name an object under two types of one kind. Undefined where no object can be of both. */
export function sharedArgumentsOf(
  context: ModuleAnalysis,
  type: string,
  other: string,
): SameObject["arguments"] {
  const fact = factAbout(context, "sameObject", type, other);
  if (fact) return fact.arguments ?? ["name"];
  return new Map(Object.entries(versionedTypes)).get(providerOfType(type));
}

export function hasRemoteObject(type: string): boolean {
  return (
    !providersWithNoRemoteObjects.includes(providerOfType(type)) &&
    !typesWithNoRemoteObject.includes(type)
  );
}
