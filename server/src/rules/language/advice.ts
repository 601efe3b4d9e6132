/** What to do about names that people often write where Terraform takes none. */
import { ownEntry } from "../../common/collections";
import type { Block, Item } from "../../syntax/tree";

const IN_LIFECYCLE = "Only a managed resource's lifecycle has that.";
const IN_SETTINGS = "It belongs within a terraform block.";

/** By the type of the enclosing block, which is empty at the top of a file, and the name. */
const ADVICE: Readonly<Record<string, string>> = {
  ".required_providers": IN_SETTINGS,
  ".required_version": IN_SETTINGS,
  ".backend": IN_SETTINGS,
  ".cloud": IN_SETTINGS,
  ".provisioner": "It belongs within a resource block.",
  ".lifecycle": "It belongs within a resource block.",
  "variable.value": "Write default, or give the value in a variable file.",
  "variable.required": "A variable is required where it has no default.",
  "output.count": "Put a condition or a for expression in its value.",
  "output.for_each": "Put a for expression in its value.",
  "output.postcondition": "An output takes only a precondition.",
  "module.lifecycle": "Set that on the resources within the module.",
  "module.provider": "Pass configurations in a map: providers = { aws = aws.west }.",
  "provider.count": "Write one provider block for each configuration, each with an alias.",
  "provider.depends_on": "Refer to what it needs in its arguments.",
  "provider.source": "State it in required_providers.",
  "lifecycle.create_before_destroy": IN_LIFECYCLE,
  "lifecycle.prevent_destroy": IN_LIFECYCLE,
  "lifecycle.ignore_changes": IN_LIFECYCLE,
  "lifecycle.replace_triggered_by": IN_LIFECYCLE,
  "lifecycle.depends_on": "It belongs beside the lifecycle block.",
};

const RETIRED_KINDS: Readonly<Record<string, readonly string[]>> = {
  backend: ["artifactory", "atlas", "azure", "etcd", "etcdv3", "manta", "swift"],
  provisioner: ["chef", "habitat", "puppet", "salt-masterless"],
};

export function adviceOnUnknown(
  holder: Block | undefined,
  name: string,
  item?: Item,
): string | undefined {
  const advice = ownEntry(ADVICE, `${holder?.type.text ?? ""}.${name}`);
  const isAssignment = holder === undefined && item?.kind === "attribute";
  return (
    advice ?? (isAssignment ? "A value belongs in a variable file, or within a block." : undefined)
  );
}

/** Whether earlier versions had a backend or a provisioner of that kind. */
export function isRetired(type: string, kind: string): boolean {
  return ownEntry(RETIRED_KINDS, type)?.includes(kind) ?? false;
}
