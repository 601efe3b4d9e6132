/**
 * Finds the arguments that name a resource's remote object.
 *
 * - For a release with source, call `mineIdentity(codeOf(type, fields, registered))` for each
 *   resource, once its fields are final.
 * - For a release with only a binary, call `carryIdentity` with what was mined from the last source.
 *
 * Either result goes in the resource's `identity`. Undefined claims nothing.
 */
import type { MinedIdentity } from "../../../server/src/knowledge/schema";
import { providerOfType } from "../../../server/src/knowledge/knowledge";
import { awsIdentity } from "./aws";
import { azurermIdentity } from "./azurerm";
import { isExcluded } from "./exclusions";
import { googleIdentity } from "./google";
import type { ResourceCode } from "./resource";

export { carryIdentity, type IdentitySchemaJson } from "./carry";
export { codeOf } from "./resource";

const MINERS: Readonly<Record<string, (resource: ResourceCode) => MinedIdentity | undefined>> = {
  aws: awsIdentity,
  azurerm: azurermIdentity,
  google: googleIdentity,
};

export function mineIdentity(resource: ResourceCode): MinedIdentity | undefined {
  if (isExcluded(resource.type)) return undefined;
  return MINERS[providerOfType(resource.type)]?.(resource);
}
