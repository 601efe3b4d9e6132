import { bodiesIn, type Body, providerBlocksOf } from "../../analysis/bodies";
import type { ModuleAnalysis } from "../../analysis/module-analysis";
import { isSurelyAbsent } from "../../analysis/releases";
import { quoted } from "../../edits/code";
import { iterationOf, iteratorOf } from "../../edits/iteration";
import { asDynamicBlock, asRepeatedBlocks } from "../../edits/repetition";
import type { Fix } from "../../edits/rewrite";
import { spliceOf } from "../../edits/splice";
import { substitute } from "../../edits/substitution";
import { repetitionOf } from "../../evaluation/block-instance";
import { evaluate } from "../../evaluation/expressions/evaluate";
import { settableFields } from "../../knowledge/block-shapes";
import { fieldOf } from "../../knowledge/schema";
import { usesName } from "../../modules/references";
import {
  attributeOf,
  blocksOf,
  contentOf,
  generatedType,
  isDynamic,
  iteratorName,
} from "../../syntax/query";
import { isIdentifier } from "../../syntax/scanner";
import type { Attribute, Block } from "../../syntax/tree";
import { asInteger } from "../../values/convert";
import { RESOURCES, type Rule } from "../rule";
import { isOptionalSingle } from "../splat/instances";
import { blockIn, type IntendedBlock, listFieldsOf } from "./block-names";

interface Misplaced {
  readonly parent: Body;
  readonly block: Block;
  readonly repetition: Attribute;
  readonly intended: IntendedBlock | undefined;
}

export const countInBlock: Rule = {
  id: "blocks/count-in-block",
  why: "count and for_each repeat whole resources and module calls. Inside a nested block they are ordinary argument names, which the provider refuses.",
  within: RESOURCES,

  *onDeclaration(unit, context) {
    for (const misplaced of bodiesIn(unit, context).flatMap((body) => misplacedIn(context, body))) {
      const { parent, block, repetition, intended } = misplaced;
      const type = intended?.type ?? generatedType(block);
      yield {
        file: parent.resource.file,
        span: repetition.name,
        severity: "error",
        message: `${repetition.name.text} cannot repeat the "${generatedType(block)}" block of ${parent.resource.address}, so validation fails. ${adviceFor(context, block, type)}`,
        fixes: () => [fixOf(context, misplaced, type)],
      };
    }
  },
};

function adviceFor({ isLegacy }: ModuleAnalysis, block: Block, type: string): string {
  if (isDynamic(block)) return "Repeat a dynamic block by its own for_each alone.";
  return isLegacy ? `Write one "${type}" block for each.` : `Use a dynamic "${type}" block.`;
}

function misplacedIn(context: ModuleAnalysis, parent: Body): Misplaced[] {
  return providerBlocksOf(parent).flatMap((block) => {
    const content = contentOf(block);
    const ofDynamic = isDynamic(block) ? attributeOf(block, "count") : undefined;
    const repetition = ofDynamic ?? (content && repetitionOf(content));
    if (repetition === undefined) return [];
    const misplaced = {
      parent,
      block,
      repetition,
      intended: blockIn(parent, generatedType(block)),
    };
    return ofDynamic || isProvablyMisplaced(context, misplaced) ? [misplaced] : [];
  });
}

/** Some blocks really have an argument called `count`, and a map may have such a key. */
function isProvablyMisplaced(context: ModuleAnalysis, misplaced: Misplaced): boolean {
  const { parent, block, repetition, intended } = misplaced;
  const name = repetition.name.text;
  if (intended) {
    if (settableFields(intended.shape).includes(name)) return false;
    const path = [...parent.path, intended.type, name].join(".");
    const isCurated = intended.fields === undefined;
    if (name === "for_each" || isCurated || isSurelyAbsent(context, parent.resource, path))
      return true;
  } else if (fieldOf(parent.fields, generatedType(block))) {
    return false;
  }
  if (context.isLegacy || isDynamic(block)) return false;
  const usesIndex = usesName(block, iteratorOf(repetition)) && !isRepeatedAlike(misplaced);
  return usesIndex || lacksOnlyKeyword(misplaced);
}

function isRepeatedAlike({ parent, repetition }: Misplaced): boolean {
  return repetitionOf(parent.resource.block)?.name.text === repetition.name.text;
}

/** It has a dynamic block's `for_each` and `content`. */
function lacksOnlyKeyword({ block, repetition, intended }: Misplaced): boolean {
  return (
    repetition.name.text === "for_each" &&
    blocksOf(block, "content").length === 1 &&
    !fieldOf(intended?.fields, "content")
  );
}

function fixOf(context: ModuleAnalysis, misplaced: Misplaced, type: string): Fix | undefined {
  const { parent, block, repetition } = misplaced;
  if (!isDynamic(block) && lacksOnlyKeyword(misplaced) && !context.isLegacy) {
    const { file } = parent.resource;
    const rewrite = context
      .rewrite()
      .replace(file, block.type, `dynamic ${quoted(block.type.text)}`);
    return { title: `Use a dynamic "${type}" block`, safe: false, changes: rewrite.finish() };
  }
  const isShared = isRepeatedAlike(misplaced) && usesName(block, iteratorOf(repetition));
  // 0.11 and a dynamic block's own iterator leave no sign of whose index is meant.
  if (isShared && (context.isLegacy || isDynamic(block))) return undefined;
  if (isDynamic(block)) return countAsForEach(context, misplaced);
  const fix = repeat(context, misplaced, type);
  if (!fix || !isShared) return fix;
  const owner = isSwitch(context, misplaced) ? "resource" : "block";
  const note = `The resource is repeated too. Within the block, ${iteratorOf(repetition)} was taken for the ${owner}'s: check each use.`;
  return { ...fix, notes: [note] };
}

/** A count of 0 or 1 has no index worth reading, so any that the block reads is its resource's. */
function isSwitch(context: ModuleAnalysis, misplaced: Misplaced): boolean {
  const { parent, block } = misplaced;
  const { file, address } = parent.resource;
  return isRepeatedAlike(misplaced) && isOptionalSingle(context, { file, block, address });
}

function countAsForEach(context: ModuleAnalysis, misplaced: Misplaced): Fix | undefined {
  const { parent, block, repetition } = misplaced;
  const { file } = parent.resource;
  const content = contentOf(block);
  if (!content || attributeOf(block, "for_each") || !block.items.includes(repetition))
    return undefined;
  // A label can be any text, which no reference could spell.
  const iterator = iteratorName(block);
  if (!isIdentifier(iterator)) return undefined;
  const iteration = iterationOf(file, repetition, block);
  const splices = substitute(content, iteration.inDynamic(iterator));
  if (splices === undefined) return undefined;
  const rewrite = context.rewrite().splice(file, splices);
  rewrite.splice(file, [
    spliceOf(repetition.name, "for_each"),
    spliceOf(repetition.value, iteration.collection),
  ]);
  return { title: "Use for_each over a range", safe: false, changes: rewrite.finish() };
}

function repeat(context: ModuleAnalysis, misplaced: Misplaced, type: string): Fix | undefined {
  const { parent, block, repetition, intended } = misplaced;
  const { file } = parent.resource;
  // A block that also holds a list is repeated by blocks/list-in-block's fix.
  if (intended && listFieldsOf(context, parent, block, intended).length > 0) return undefined;

  const pattern = { file, block, type, without: [repetition] };
  const own = iterationOf(file, repetition, block);
  const iteration = isSwitch(context, misplaced) ? { ...own, inDynamic: () => ({}) } : own;
  const text = context.isLegacy
    ? asRepeatedBlocks(
        pattern,
        asInteger(evaluate(repetition.value, context.standalone.scope)) ?? 0,
      )
    : asDynamicBlock(pattern, iteration);
  if (text === undefined) return undefined;
  return {
    title: context.isLegacy ? `Write out the "${type}" blocks` : `Use a dynamic "${type}" block`,
    safe: false,
    changes: context.rewrite().replace(file, block, text).finish(),
  };
}
