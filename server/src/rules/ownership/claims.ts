/** Whether an owner holds a list that leaves a rival out. */
import { providerOf } from "../../evaluation/providers";
import type { Ownership } from "../../knowledge/facts";
import { fieldAt, fieldOf } from "../../knowledge/schema";
import { objectIdentifiedBy } from "../../values/access";
import { asText } from "../../values/convert";
import { elementsOf, isMapping, isSequence, stringValue, type Value } from "../../values/value";
import { ignoresChanges } from "../ignore-changes";
import { attributeValue, type Deployed } from "../objects/deployment";
import { type Aliases, printOf } from "../objects/object-keys";
import { presenceAt } from "../presence";
import type { Pair } from "./pairs";

/**
 * - `listed`: the owner states the list, and the rival is not on it.
 * - `unwritten`: the owner states no list, which for this field means an empty one.
 * - `possible`: it depends on something that we do not know.
 */
export type Claim = "listed" | "unwritten" | "possible";

/** What holds whoever the rival is. */
export function claimOf(owner: Deployed, fact: Ownership): Claim | undefined {
  const { field, evenWhenAbsent, unlessProviderSets } = fact;
  const { module, resource, instance } = owner;
  if (ignoresChanges(resource.block, field ?? "all")) return undefined;
  if (field === undefined) return "listed";
  if (unlessProviderSets && providerOf(module, resource).maySet(unlessProviderSets))
    return undefined;

  const presence = presenceAt(instance, field);
  if (presence.state === "unknown") return evenWhenAbsent && !fact.item ? "listed" : "possible";
  const value = presence.state === "present" ? presence.value : undefined;
  if (presence.state === "absent" || (value && asText(value) === ""))
    return evenWhenAbsent ? "unwritten" : undefined;
  // Some providers take an empty list for one that is left out.
  const schema = resource.schema && fieldAt(resource.schema.fields, field);
  const isEmpty = value && isSequence(value) && value.items.length === 0;
  return isEmpty && schema?.computed && !schema.fields ? "possible" : "listed";
}

export function claimAgainst(pair: Pair, fact: Ownership, aliases: Aliases): Claim | undefined {
  const { owner, rival } = pair;
  const { field, item } = fact;
  const claim = claimOf(owner, fact);
  if (claim === undefined || field === undefined || item === undefined) return claim;
  const things = item.flatMap((name) => thingsOf(rival, name).map((value) => ({ name, value })));
  if (things.length === 0) return undefined;

  const presence = presenceAt(owner.instance, field);
  const list = presence.state === "present" ? presence.value : undefined;
  if (list === undefined) return claim;
  const isListed = things.some(({ name, value }) => {
    const spellings = (each: Value): (string | undefined)[] => [
      printOf(each),
      objectIdentifiedBy(each),
      aliases.nameFor(name, each),
    ];
    const listed = new Set([list, ...membersOf(list)].flatMap(spellings));
    return spellings(value).some((spelling) => spelling && listed.has(spelling));
  });
  if (isListed) return undefined;
  const isOpen = [list, ...membersOf(list)].some(
    (each) =>
      each.kind === "unknown" &&
      (each.cause === "opaque" || (each === list && !each.holds && !fact.single)),
  );
  return isOpen ? "possible" : claim;
}

/** What the rival adds, as it is given and as a reference to it reads. */
function thingsOf(rival: Deployed, name: string): Value[] {
  const given = rival.instance.value(name);
  const isComputed = name === "id" || fieldOf(rival.resource.schema?.fields, name)?.computed;
  if (given.kind === "null" && !isComputed) return [];
  return [given, attributeValue(rival, name) ?? given];
}

function membersOf(list: Value): readonly Value[] {
  if (list.kind === "unknown") return list.holds ?? [];
  return isMapping(list) ? [...list.entries.keys()].map(stringValue) : elementsOf(list);
}
