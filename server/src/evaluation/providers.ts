import { providerOfType } from "../knowledge/knowledge";
import type { Resource } from "../modules/module";
import { attributeOf, leadingNames, literalText } from "../syntax/query";
import type { Block, Expression } from "../syntax/tree";
import type { ModuleInstance } from "./module-instance";

/** The provider configuration that manages a resource, such as `aws.west`, followed up through the callers. */
export function providerOf(instance: ModuleInstance, { block, type }: Resource): string {
  const stated = attributeOf(block, "provider")?.value;
  return configurationOf(instance, stated ? nameOf(stated) : providerOfType(type));
}

function configurationOf(instance: ModuleInstance, name: string): string {
  const { caller, module, prefix } = instance;
  if (caller === undefined) return name;
  const map = attributeOf(caller.call.block, "providers")?.value;
  const passed =
    map?.kind === "object" ? map.entries.find(({ key }) => nameOf(key) === name) : undefined;
  if (passed) return configurationOf(caller.parent, nameOf(passed.value));
  const isOwn = module.blocks("provider").some(({ block }) => configures(block, name));
  return isOwn ? prefix + name : configurationOf(caller.parent, name);
}

/** An empty block only says that the caller passes one in. */
function configures(provider: Block, name: string): boolean {
  const alias = literalText(attributeOf(provider, "alias")?.value);
  const declared = [provider.labels[0]?.text, alias].filter((part) => part !== undefined).join(".");
  return declared === name && provider.items.length > (alias === undefined ? 0 : 1);
}

function nameOf(reference: Expression): string {
  return literalText(reference) ?? leadingNames(reference).join(".");
}
