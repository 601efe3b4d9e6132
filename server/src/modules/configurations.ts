/** A module's provider configurations, by names such as `aws` and `aws.west`. */
import { attributeOf, attributesOf, blocksOf, literalText, nameOf } from "../syntax/query";
import type { Block, Expression, ObjectEntry } from "../syntax/tree";
import type { Declaration, Module } from "./module";
import { configurationNamedBy } from "./static-addresses";

/** Undefined where its name or alias is not written out. */
export function configurationNameOf(provider: Block): string | undefined {
  const name = provider.labels[0]?.text;
  const alias = attributeOf(provider, "alias")?.value;
  if (name === undefined || alias === undefined) return name;
  const text = literalText(alias);
  return text === undefined ? undefined : `${name}.${text}`;
}

/** The provider blocks that set something. An empty one only stands for what a caller passes. */
export function configuredIn(module: Module): Declaration[] {
  return module
    .blocks("provider")
    .filter(({ block }) => block.items.some((item) => nameOf(item) !== "alias"));
}

/** The names that `configuration_aliases` list. */
export function expectedAliasesIn(module: Module): string[] {
  const entries = module
    .blocks("terraform")
    .flatMap(({ block }) => blocksOf(block, "required_providers"))
    .flatMap(attributesOf);
  // An override file's entry takes the place of an earlier one.
  const inEffect = new Map(entries.map(({ name, value }) => [name.text, value]));
  return [...inEffect.values()]
    .flatMap(entriesOf)
    .filter(({ key }) => literalText(key) === "configuration_aliases")
    .flatMap(({ value }) => (value.kind === "tuple" ? value.elements : []))
    .flatMap((alias) => configurationNamedBy(alias) ?? []);
}

/** The entries of a call's `providers`, by the name within the called module. */
export function passedBy(call: Block): Map<string, ObjectEntry> {
  const entries = entriesOf(attributeOf(call, "providers")?.value);
  return new Map(entries.map((entry) => [configurationNamedBy(entry.key) ?? "", entry]));
}

/** The one that a resource, a data source or an action uses. */
export function configurationUsedBy(block: Block): string | undefined {
  const stated = attributeOf(block, "provider")?.value;
  return stated ? configurationNamedBy(stated) : block.labels[0]?.text.split("_", 1)[0];
}

/** Whether a name such as `var.x` is a value, which cannot choose a configuration. There is a provider `local`. */
export function namesValue(module: Module, name: string): boolean {
  return (
    /^(var|each)\./.test(name) ||
    (name.startsWith("local.") &&
      module.locals.has(name.slice("local.".length)) &&
      !declaredIn(module).includes(name))
  );
}

export function declaredIn(module: Module): string[] {
  const blocks = module.blocks("provider").flatMap(({ block }) => configurationNameOf(block) ?? []);
  return [...blocks, ...expectedAliasesIn(module)];
}

export function isProviderName(name: string): boolean {
  return /^(?!.*\p{Lu})[\p{L}\d]+(-[\p{L}\d]+)*$/u.test(name);
}

function entriesOf(map: Expression | undefined): readonly ObjectEntry[] {
  return map?.kind === "object" ? map.entries : [];
}
