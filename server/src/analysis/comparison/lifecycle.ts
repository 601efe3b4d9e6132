import type { ModuleInstance, ResourceSite } from "../../evaluation/module-instance";
import type { Declaration } from "../../modules/module";
import type { Tool } from "../../modules/pins";
import { attributeOf } from "../../syntax/query";
import { asBool } from "../../values/convert";
import type { Address } from "./addresses";
import { lifecycleValue, type Migrations } from "./migrations";

export const PREVENTED = "prevent_destroy will make the plan fail";

/** What becomes of an object that no instance takes over. */
export interface Removal {
  readonly action: "delete" | "forget";
  readonly reason: string;
  /** A `removed` block asks for it. */
  readonly isStated?: boolean;
}

export function preventsDestroy({ block }: Declaration, module: ModuleInstance): boolean {
  return asBool(lifecycleValue(block, module, "prevent_destroy")) === true;
}

/** `destroy = false`, of Terraform 1.16 and OpenTofu 1.12. Earlier ones refuse it, and so destroy nothing either. */
export function forgetsObjects({ block }: Declaration, module: ModuleInstance): boolean {
  return asBool(lifecycleValue(block, module, "destroy")) === false;
}

/** `address` is where the moves take `old`, and `owner` the module there, if that exists. */
export function removalAt(
  address: Address,
  { old, owner, tool }: { old: ResourceSite; owner: ModuleInstance | undefined; tool: Tool },
  migrations: Migrations,
): Removal {
  const resource = migrations.declarationAt(address);
  const named = resource ? undefined : migrations.removalOf(address);
  if (named) return { action: named, reason: "a removed block names it", isStated: true };
  // Only OpenTofu keeps the setting in the state, where it outlasts the block.
  const forgets = resource
    ? forgetsObjects(resource, owner ?? old.owner)
    : tool === "OpenTofu" && forgetsObjects(old.resource, old.owner);
  if (forgets) return { action: "forget", reason: "its lifecycle has destroy = false" };
  return { action: "delete", reason: whyDestroyed(address, owner, old, resource) };
}

function whyDestroyed(
  address: Address,
  owner: ModuleInstance | undefined,
  old: ResourceSite,
  resource: Declaration | undefined,
): string {
  if (resource === undefined) return "it is no longer in the configuration";
  if (preventsDestroy(resource, owner ?? old.owner)) return PREVENTED;
  if (owner === undefined) return "its module instance is no longer in the configuration";
  const { block } = resource;
  if (asBool(lifecycleValue(block, owner, "enabled")) === false) return "it is no longer enabled";
  const key = address.at(-1)?.key;
  if (attributeOf(block, "count") && typeof key === "number")
    return "its index is out of range for count";
  if (attributeOf(block, "for_each") && typeof key === "string")
    return "its key is not in for_each";
  return "its key does not fit the block's count or for_each";
}
