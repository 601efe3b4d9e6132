import { iterationOf, iteratorOf } from "../../edits/iteration";
import { asDynamicBlock, asRepeatedBlocks } from "../../edits/repetition";
import { repetitionOf } from "../../evaluation/block-instance";
import { evaluate } from "../../evaluation/expressions/evaluate";
import { settableFields } from "../../knowledge/knowledge";
import type { Resource } from "../../modules/module";
import { usesName } from "../../modules/references";
import { blocksOf, isDynamic, META_BLOCKS } from "../../syntax/query";
import type { Attribute, Block } from "../../syntax/tree";
import { itemsWithin } from "../../syntax/walk";
import { asInteger } from "../../values/convert";
import type { RuleContext } from "../context";
import type { Fix, Rule } from "../rule";
import { type IntendedBlock, intendedBlock, listFieldsOf } from "./block-names";

interface Misplaced {
  readonly resource: Resource;
  readonly block: Block;
  readonly repetition: Attribute;
  readonly intended: IntendedBlock | undefined;
}

export const countInBlock: Rule = {
  id: "blocks/count-in-block",
  why: "count and for_each repeat whole resources and module calls. Inside a nested block they are ordinary argument names, which the provider refuses.",

  *check(context) {
    for (const misplaced of context.resources.flatMap((resource) =>
      findMisplaced(context, resource),
    )) {
      const { resource, block, repetition, intended } = misplaced;
      const type = intended?.type ?? block.type.text;
      const advice = context.isLegacy
        ? `Write one "${type}" block for each.`
        : `Use a dynamic "${type}" block.`;
      yield {
        file: resource.file,
        span: repetition.name,
        severity: "error",
        message: `${repetition.name.text} cannot repeat the "${block.type.text}" block of ${resource.address}, so validation fails. ${advice}`,
        fixes: () => [repeatBlock(context, misplaced, type)],
      };
    }
  },
};

function findMisplaced(context: RuleContext, resource: Resource): Misplaced[] {
  const topLevel = blocksOf(resource.block).filter((block) => !META_BLOCKS.has(block.type.text));
  return itemsWithin(topLevel).flatMap((block) => {
    if (block.kind !== "block" || isDynamic(block) || block.type.text === "content") return [];
    const repetition = repetitionOf(block);
    if (repetition === undefined) return [];
    const known = topLevel.includes(block) ? context.withFacts(resource) : undefined;
    const intended = known && intendedBlock(known, block.type.text);
    const misplaced = { resource, block, repetition, intended };
    return isProvablyMisplaced(context, misplaced) ? [misplaced] : [];
  });
}

/** Some blocks really have an argument called `count`. */
function isProvablyMisplaced({ isLegacy }: RuleContext, misplaced: Misplaced): boolean {
  const { block, repetition, intended } = misplaced;
  if (intended) return !settableFields(intended.shape).includes(repetition.name.text);
  return !isLegacy && usesName(block, iteratorOf(repetition)) && !isRepeatedAlike(misplaced);
}

function isRepeatedAlike({ resource, repetition }: Misplaced): boolean {
  return repetitionOf(resource.block)?.name.text === repetition.name.text;
}

function repeatBlock(context: RuleContext, misplaced: Misplaced, type: string): Fix | undefined {
  const { resource, block, repetition, intended } = misplaced;
  const { scope } = context.standalone;
  // Whose index is meant would be a guess.
  if (isRepeatedAlike(misplaced) && usesName(block, iteratorOf(repetition))) return undefined;
  // A block that also holds a list is repeated by blocks/list-in-block's fix.
  if (intended && listFieldsOf(block, intended.shape, scope).length > 0) return undefined;

  const pattern = { file: resource.file, block, type, without: [repetition] };
  const text = context.isLegacy
    ? asRepeatedBlocks(pattern, asInteger(evaluate(repetition.value, scope)) ?? 0)
    : asDynamicBlock(pattern, iterationOf(resource.file, repetition, block));
  if (text === undefined) return undefined;
  return {
    title: context.isLegacy ? `Write out the "${type}" blocks` : `Use a dynamic "${type}" block`,
    safe: false,
    changes: context.rewrite().replace(resource.file, block, text).finish(),
  };
}
