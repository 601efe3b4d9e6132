import type { BlockInstance } from "../../evaluation/block-instance";
import type { Identity } from "../../knowledge/facts";
import { attributeOf, blocksGenerating } from "../../syntax/query";
import type { Attribute, Item } from "../../syntax/tree";
import { asText } from "../../values/convert";
import { fingerprint } from "../../values/inspect";
import type { KnownResource } from "../context";

/** A resource with count or for_each, whose remote identity we know. */
export interface Repeated extends KnownResource {
  readonly identity: Identity;
  readonly repetition: Attribute;
}

export function identityNames(identity: Identity): string[] {
  return [...identity.arguments, ...(identity.optionalArguments ?? [])];
}

export function identityArguments({ block, identity }: Repeated): Attribute[] {
  return identityNames(identity).flatMap((name) => attributeOf(block, name) ?? []);
}

/** The argument or the blocks that hold the remote object's members. */
export function membersOf({ block, identity }: Repeated): Item[] {
  if (identity.members === undefined) return [];
  const attribute = attributeOf(block, identity.members.name);
  return attribute ? [attribute] : blocksGenerating(block, identity.members.name);
}

/** Instances with equal keys are provably one remote object. */
export function identityKey(instance: BlockInstance, identity: Identity): string | undefined {
  const parts = identityNames(identity).map((name) => {
    const value = instance.value(name);
    if (value.kind === "null" && identity.arguments.includes(name)) return undefined;
    const text = asText(value);
    if (text === undefined) return fingerprint(value);
    return JSON.stringify(identity.caseInsensitive?.includes(name) ? text.toLowerCase() : text);
  });
  const isUnnamed = identityNames(identity).every((name) => !attributeOf(instance.body, name));
  return isUnnamed || parts.includes(undefined) ? undefined : JSON.stringify(parts);
}

/** The instances grouped by the remote object that they write. One that we cannot place stands alone. */
export function objectsOf(
  instances: readonly BlockInstance[],
  identity: Identity,
): BlockInstance[][] {
  const objects = new Map<string | BlockInstance, BlockInstance[]>();
  for (const instance of instances) {
    const key = identityKey(instance, identity) ?? instance;
    const group = objects.get(key) ?? [];
    group.push(instance);
    objects.set(key, group);
  }
  return [...objects.values()];
}

/** Such as a CNAME record, which cannot hold the values of several instances. */
export function takesOneMember({ members }: Identity, instance: BlockInstance): boolean {
  return Object.entries(members?.singleWhen ?? {}).some(([name, values]) => {
    const text = asText(instance.value(name));
    return text === undefined || values.includes(text);
  });
}
