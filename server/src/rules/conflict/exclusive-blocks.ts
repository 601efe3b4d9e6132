import { collectionOf, repetitionOf } from "../../evaluation/block-instance";
import type { ModuleInstance } from "../../evaluation/module-instance";
import { accepts, findWitness } from "../../evaluation/witness";
import type { Conflict } from "../../knowledge/facts";
import { blocksGenerating, generatedType } from "../../syntax/query";
import type { Block } from "../../syntax/tree";
import type { KnownResource, RuleContext } from "../context";
import type { Report, Rule } from "../rule";
import { listOf } from "../wording";

interface Clash {
  readonly address: string;
  /** One block of each type that is present. */
  readonly blocks: readonly [Block, ...Block[]];
}

export const exclusiveBlocks: Rule = {
  id: "conflict/exclusive-blocks",
  why: "The provider takes at most one of these blocks. Validation does not know the variables, so it cannot tell which dynamic blocks will appear; only a plan with these inputs shows it.",

  *check(context) {
    for (const resource of context.known) {
      for (const conflict of resource.facts.conflicts ?? []) {
        const report = findRealConflict(context, resource, conflict);
        if (report) yield report;
      }
    }
  },
};

export function findRealConflict(
  context: RuleContext,
  resource: KnownResource,
  conflict: Conflict,
): Report | undefined {
  const generators = conflict.blocks
    .map((type) => blocksGenerating(resource.block, type))
    .filter((blocks) => blocks.length > 0);
  if (generators.length < 2) return undefined;
  const test = (module: ModuleInstance): Clash | undefined => findClash(module, resource, conflict);

  for (const module of context.atHand) {
    const clash = test(module);
    if (clash && accepts(module)) return reportOf(resource, conflict, clash);
  }
  const deciding = [repetitionOf(resource.block)?.value, ...generators.flat().map(collectionOf)];
  const expressions = deciding.filter((expression) => expression !== undefined);
  const witness = findWitness({ base: context.standalone, expressions, test });
  return witness && reportOf(resource, conflict, witness.found, witness.inputs);
}

function findClash(
  module: ModuleInstance,
  resource: KnownResource,
  conflict: Conflict,
): Clash | undefined {
  for (const instance of module.instancesOf(resource) ?? []) {
    const [first, ...others] = conflict.blocks.flatMap(
      (type) => instance.nested(type)?.[0]?.source ?? [],
    );
    if (first && others.length > 0) {
      return {
        address: module.addressOf(resource.address, instance.key),
        blocks: [first, ...others],
      };
    }
  }
  return undefined;
}

function reportOf(
  { file }: KnownResource,
  conflict: Conflict,
  { address, blocks }: Clash,
  inputs?: string,
): Report {
  const [first, ...others] = blocks;
  const types = listOf(blocks.map((block) => `"${generatedType(block)}"`));
  const outcome = `${address} has both ${types}, which the provider refuses.`;
  const collections = blocks.flatMap((block) => collectionOf(block) ?? []);
  const advice =
    collections.length > 0 ? "Make their conditions exclude each other." : "Keep only one of them.";
  return {
    file,
    span: first.labels[0] ?? first.type,
    severity: inputs === undefined ? "error" : "warning",
    message: `${inputs === undefined ? "" : `With ${inputs}, `}${outcome} ${advice}`,
    related: others.map((block) => ({
      file,
      span: block.labels[0] ?? block.type,
      message: "This block appears too.",
    })),
    proof: collections.map((collection) => `for_each = ${file.textOf(collection)}`),
    link: conflict.evidence,
  };
}
