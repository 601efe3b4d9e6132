import type { Resource } from "../../modules/module";
import { attributeOf } from "../../syntax/query";
import type { Awaited } from "../../values/value";
import type { ModuleInstance } from "../module-instance";

/** What is not known until a managed resource has been created. */
export interface AwaitedResource extends Awaited {
  readonly owner: ModuleInstance;
  readonly resource: Resource;
  /** The text names an attribute of a data source, which is not read before that resource exists. */
  readonly isDeferredRead?: boolean;
}

/** Anything else is the result of a function such as `uuid`, which no plan ever knows. */
export function isOfResource(awaited: Awaited): awaited is AwaitedResource {
  return "resource" in awaited;
}

/** Whether a plan from an empty state surely creates an instance of it, and imports none. */
export function isCreated(owner: ModuleInstance, resource: Resource): boolean {
  if (resource.isData || !owner.module.isCertain(resource.address)) return false;
  return Boolean(owner.instancesOf(resource)?.length) && !mayBeImported(owner, resource.address);
}

function mayBeImported({ module, caller }: ModuleInstance, address: string): boolean {
  if (caller) return mayBeImported(caller.parent, address);
  return module.blocks("import").some(({ file, block }) => {
    const target = attributeOf(block, "to")?.value;
    return target !== undefined && file.textOf(target).includes(address);
  });
}
