import type { ModuleInstance } from "../../evaluation/module-instance";
import type { Resource } from "../../modules/module";
import { attributeOf } from "../../syntax/query";
import { asBool } from "../../values/convert";
import type { Address } from "./addresses";
import { lifecycleValue, type Migrations } from "./migrations";

export const PREVENTED = "prevent_destroy will make the plan fail";

export function preventsDestroy({ block }: Resource, module: ModuleInstance): boolean {
  return asBool(lifecycleValue(block, module, "prevent_destroy")) === true;
}

/** What becomes of an object that no instance takes over. `owner` is its module, if that is still there. */
export function removalAt(
  address: Address,
  owner: ModuleInstance | undefined,
  migrations: Migrations,
): { action: "delete" | "forget"; reason: string } {
  const resource = migrations.resourceAt(address);
  const named = resource ? undefined : migrations.removalOf(address);
  if (named) return { action: named, reason: "a removed block names it" };
  return { action: "delete", reason: whyDestroyed(address, owner, resource) };
}

function whyDestroyed(
  address: Address,
  owner: ModuleInstance | undefined,
  resource: Resource | undefined,
): string {
  if (resource === undefined) return "it is no longer in the configuration";
  if (owner === undefined) return "its module instance is no longer in the configuration";
  if (preventsDestroy(resource, owner)) return PREVENTED;
  const { block } = resource;
  const key = address.at(-1)?.key;
  if (attributeOf(block, "count") && typeof key === "number")
    return "its index is out of range for count";
  if (attributeOf(block, "for_each") && typeof key === "string")
    return "its key is not in for_each";
  return "its key does not fit the block's count or for_each";
}
