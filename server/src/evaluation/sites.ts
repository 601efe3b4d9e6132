import { getOrCompute } from "../common/memo";
import type { Module } from "../modules/module";
import type { Unit } from "../modules/units";
import { type Computed, queryIn } from "../query/query";
import { attributesOf, blocksOf, isDynamic } from "../syntax/query";
import type { SourceFile } from "../syntax/source-file";
import type { Attribute, Block } from "../syntax/tree";
import { withCommas } from "../values/limits";
import { expandNested, repetitionOf } from "./block-instance";
import type { Scope } from "./expressions/scope";
import type { ModuleInstance } from "./module-instance";
import { noteSampled } from "./sampling";

/** How many instances of one block are looked at. */
export const MAX_SCOPES = 1000;

/** Their references name things, and are not evaluated. */
const NAMING_ARGUMENTS = new Set(["depends_on", "provider", "providers"]);
const NAMING_LIFECYCLE_ARGUMENTS = new Set(["ignore_changes", "replace_triggered_by"]);

/** An argument or a local whose value Terraform works out. */
export interface Site {
  readonly file: SourceFile;
  /** Of the resource, module call, output, local or provider that it belongs to. */
  readonly address: string;
  /** Those that enclose it, outermost first, `dynamic` and `content` too. A local has none. */
  readonly blocks: readonly Block[];
  readonly attribute: Attribute;
}

const expansions = new WeakMap<Scope, Map<Block, Computed<Scope[]>>>();

/** Leaves out what is half-typed or changed by an override file. */
export function sitesOf(module: Module, { file, owner, item, address }: Unit): Site[] {
  if (address === undefined) {
    const isProvider = owner.kind === "block" && owner.type.text === "provider" && !owner.broken;
    return isProvider ? sitesWithin(file, `provider.${owner.labels[0]?.text}`, [], owner) : [];
  }
  if (!module.isSound(address) || address.startsWith("var.")) return [];
  if (item.kind === "block") return sitesWithin(file, address, [], item);
  return [{ file, address, blocks: [], attribute: item }];
}

function sitesWithin(
  file: SourceFile,
  address: string,
  outer: readonly Block[],
  block: Block,
): Site[] {
  const blocks = [...outer, block];
  const isNaming = ({ name }: Attribute): boolean =>
    outer.length === 0
      ? NAMING_ARGUMENTS.has(name.text)
      : block.type.text === "lifecycle" && NAMING_LIFECYCLE_ARGUMENTS.has(name.text);
  return [
    ...attributesOf(block)
      .filter((attribute) => !isNaming(attribute))
      .map((attribute) => ({ file, address, blocks, attribute })),
    ...blocksOf(block).flatMap((nested) => sitesWithin(file, address, blocks, nested)),
  ];
}

/** The scopes in which a plan is sure to evaluate the site: one for each known instance of its blocks. */
export function scopesAt(
  instance: ModuleInstance,
  { file, blocks, attribute }: Omit<Site, "address">,
): Scope[] {
  const [top, ...nested] = blocks;
  if (top === undefined || attribute === repetitionOf(top)) return [instance.scope];
  const instances = instance.instancesOf({ file, block: top }) ?? [];
  const sample = (all: Scope[]): Scope[] => {
    if (all.length > MAX_SCOPES) noteSampled(`its first ${withCommas(MAX_SCOPES)} instances`);
    return all.slice(0, MAX_SCOPES);
  };
  let scopes = sample(instances.map(({ scope }) => scope));
  for (const block of nested) {
    // A dynamic block's own arguments stand outside its loop.
    if (!isDynamic(block) || block === blocks.at(-1)) continue;
    scopes = sample(scopes.flatMap((scope) => generatedScopes(block, scope)));
  }
  return scopes;
}

/** Kept, since each expansion counts against the limit on instances. */
function generatedScopes(dynamic: Block, scope: Scope): Scope[] {
  const known = getOrCompute(expansions, scope, () => new Map());
  return queryIn(
    known,
    dynamic,
    () => expandNested(dynamic, scope)?.map((each) => each.scope) ?? [],
  );
}
