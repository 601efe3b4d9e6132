import { type Type, type UnknownValue, unknownValue } from "../../values/value";
import { instanceAddress } from "../block-instance";
import type { ResourceSite } from "../module-instance";
import type { AwaitedResource } from "./awaited";

/** A field of a new resource that only the apply gives. */
export function late(site: ResourceSite, path: string, type: Type): UnknownValue {
  return waiting({ owner: site.owner, resource: site.resource, text: textOf(site, path) }, type);
}

export function waiting(awaited: AwaitedResource, type: Type): UnknownValue {
  return { ...unknownValue("apply"), type, wait: { awaited, extent: "whole" } };
}

export function textOf({ owner, resource, instance }: ResourceSite, path: string): string {
  return `${owner.prefix}${instanceAddress(resource.address, instance.key)}.${path}`;
}
