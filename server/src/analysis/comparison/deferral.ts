/** Terraform reads a data source only in the apply while a resource that it depends on has a change pending. */
import type { ModuleInstance } from "../../evaluation/module-instance";
import { splitAddress } from "../../modules/addresses";
import type { Resource } from "../../modules/module";
import { expressionsOf } from "../../modules/references";
import { attributeOf, literalText, META_BLOCKS, nameOf } from "../../syntax/query";
import type { Place, SourceFile } from "../../syntax/source-file";
import type { Attribute, Expression } from "../../syntax/tree";
import { callNamed } from "./addresses";
import { childrenOf, modulesUnder } from "./instance-walk";

/** Before it, a data source was read in a step of its own, by other rules. */
export const DEFERRAL_SINCE = "0.14";

export interface Dependency {
  readonly owner: ModuleInstance;
  /** A managed one. */
  readonly resource: Resource;
}

/** A `depends_on` that holds for a data source: its own, or that of a module call around it. */
export interface DependsOn extends Place {
  readonly owner: ModuleInstance;
  readonly attribute: Attribute;
  readonly dependencies: readonly Dependency[];
}

/** The nearest first. */
export function dependsOnAround(owner: ModuleInstance, { file, block }: Resource): DependsOn[] {
  const found = dependsOn(owner, file, attributeOf(block, "depends_on"));
  for (let { caller } = owner; caller; caller = caller.parent.caller) {
    const attribute = caller.attribute("depends_on");
    if (attribute) found.push(...dependsOn(caller.parent, caller.call.file, attribute));
  }
  return found;
}

/** A reference straight to a managed resource counts as an entry of `depends_on`. */
export function dependenciesOf(owner: ModuleInstance, dataSource: Resource): Dependency[] {
  const direct = dataSource.block.items
    .filter((item) => !META_BLOCKS.has(nameOf(item)))
    .flatMap(expressionsOf)
    .flatMap((expression) => managedAt(owner, splitAddress(expression)?.address));
  return [...direct, ...dependsOnAround(owner, dataSource).flatMap((each) => each.dependencies)];
}

function dependsOn(owner: ModuleInstance, file: SourceFile, attribute?: Attribute): DependsOn[] {
  if (attribute?.value.kind !== "tuple") return [];
  const dependencies = attribute.value.elements.flatMap((entry) => namedBy(owner, entry));
  return dependencies.length > 0
    ? [{ owner, file, span: attribute.name, attribute, dependencies }]
    : [];
}

function namedBy(owner: ModuleInstance, entry: Expression): Dependency[] {
  const parts = splitAddress(entry);
  const address = parts?.address ?? literalText(entry) ?? "";
  const call = callNamed(owner.module, address);
  if (call === undefined) return managedAt(owner, address);
  // An entry that names an output depends on less than the whole module.
  if (parts?.steps.some(({ kind }) => kind === "member")) return [];
  return childrenOf(owner, call)
    .flatMap(modulesUnder)
    .flatMap((each) => each.module.resources.keys().flatMap((name) => managedAt(each, name)));
}

function managedAt(owner: ModuleInstance, address = ""): Dependency[] {
  const resource = owner.module.resources.get(address);
  return resource && !resource.isData ? [{ owner, resource }] : [];
}
