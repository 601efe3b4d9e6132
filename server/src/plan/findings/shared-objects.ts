import { identityNames } from "../../knowledge/identity";
import { maskWithin } from "../redaction/masks";
import type { PlanMasks } from "../redaction/plan-secrets";
import { idOf } from "./ids";
import { identityText } from "./object-keys";
import { partiesTo, type RemoteObject } from "./remote-objects";

/** Its id, or else the arguments that name it. Secrets that no mask covers are still in it. */
export function nameOfObject(object: RemoteObject, masks: PlanMasks): string {
  const members = partiesTo(object);
  const identity = object.known.facts?.identity;
  const isMasked = (path: string): boolean =>
    members.some(({ address }) =>
      maskWithin(masks.resources.get(address), path.replace(/\..*/, "")),
    );
  if (["id", ...(identity ? identityNames(identity) : [])].some(isMasked)) return "(sensitive)";
  const [existing] = [...object.keepers, ...object.destroyers];
  const values = existing ? existing.before : (object.creators[0]?.after ?? null);
  return (existing && idOf(existing)) ?? (identity ? identityText(values, identity) : "");
}
