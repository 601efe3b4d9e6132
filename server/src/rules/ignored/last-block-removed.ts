import { bareText, bodyOfLines, bodyText } from "../../edits/code";
import { namer } from "../../edits/iteration";
import { appended } from "../../edits/splice";
import { substitute } from "../../edits/substitution";
import { collectionOf } from "../../evaluation/block-instance";
import type { BlockShape, KeptWhenAbsent } from "../../knowledge/facts";
import { describeRanges, settableFields } from "../../knowledge/knowledge";
import { expressionsOf, ownerType, referencesTo, splitAddress } from "../../modules/references";
import {
  attributeOf,
  blocksGenerating,
  blocksOf,
  contentOf,
  iteratorName,
} from "../../syntax/query";
import type { SourceFile } from "../../syntax/source-file";
import type { Block } from "../../syntax/tree";
import type { KnownResource, RuleContext } from "../context";
import type { Fix, Report, Rule } from "../rule";
import { ignoresChanges, revisionsOf } from "./revisions";

export const lastBlockRemoved: Rule = {
  id: "ignored/last-block-removed",
  why: 'These members can also be managed by separate resources, so the provider reads "no blocks" as "leave them as they are". Only an empty list means "remove them all".',

  *check(context) {
    for (const resource of context.known) {
      for (const kept of resource.facts.keptWhenAbsent ?? []) {
        const isSettled =
          attributeOf(resource.block, kept.block) || ignoresChanges(resource.block, kept.block);
        const report = isSettled ? undefined : examine(context, resource, kept);
        if (report && !isManagedElsewhere(context, resource, kept)) yield report;
      }
    }
  },
};

function examine(
  context: RuleContext,
  resource: KnownResource,
  kept: KeptWhenAbsent,
): Report | undefined {
  const { file, block, address } = resource;
  const [generator] = blocksGenerating(block, kept.block);
  const collection = generator && collectionOf(generator);
  const common = {
    file,
    span: collection ?? block.labels[1] ?? block.type,
    affects: describeRanges(kept, resource.provider),
    link: kept.evidence,
  };
  for (const { module, before, after } of revisionsOf(context, resource, kept.block)) {
    const removed = before.nested(kept.block)?.length ?? 0;
    if (removed === 0 || after.nested(kept.block)?.length !== 0) continue;
    const survivors =
      removed === 1 ? `its last ${kept.noun} stays` : `its last ${removed} ${kept.noun}s stay`;
    return {
      ...common,
      severity: "warning",
      message: `${module.addressOf(address, after.key)} is left with no "${kept.block}" block, which plans nothing: ${survivors} deployed. Assign "${kept.block}" as a list, which can be empty.`,
      fixes: () => [toListForm(context, resource, kept)],
    };
  }
  if (collection === undefined) return undefined;
  const isEmpty = context.atHand.some((module) =>
    module.instancesOf(resource)?.some((instance) => instance.nested(kept.block)?.length === 0),
  );
  if (!isEmpty) return undefined;
  return {
    ...common,
    severity: "info",
    message: `This gives ${address} no "${kept.block}" block, so any ${kept.noun} that it had stays deployed. If nothing else manages its ${kept.noun}s, assign "${kept.block}" as a list.`,
    fixes: () => {
      const fix = toListForm(context, resource, kept);
      return [fix && { ...fix, needsJudgement: true }];
    },
  };
}

/** Then the blocks are meant to be absent, and an empty list would delete what the others manage. */
function isManagedElsewhere(
  { module, project }: RuleContext,
  resource: KnownResource,
  kept: KeptWhenAbsent,
): boolean {
  const standalones = project
    .relativesOf(module.folder)
    .flatMap((folder) => [...project.module(folder).resources.values()])
    .filter(({ type, isData }) => !isData && kept.standalone.includes(type));
  const mayBelongToIt = standalones.some(({ file, block }) => {
    const parents = expressionsOf(block)
      .flatMap((expression) => splitAddress(expression)?.address ?? [])
      .filter((address) => address.startsWith(`${resource.type}.`));
    return (
      parents.length === 0 || (module.files.includes(file) && parents.includes(resource.address))
    );
  });
  const isGivenToUnseenModule = referencesTo(module, resource).some(
    (reference) =>
      ownerType(reference) === "module" &&
      [...module.calls.values()].some(
        ({ block, folder }) => block === reference.owner && folder === undefined,
      ),
  );
  return mayBelongToIt || isGivenToUnseenModule;
}

function toListForm(
  context: RuleContext,
  resource: KnownResource,
  kept: KeptWhenAbsent,
): Fix | undefined {
  const { file, block, facts } = resource;
  const shape = facts.blocks.get(kept.block);
  if (!shape?.assignable && !context.isLegacy) return undefined;
  const generators = blocksGenerating(block, kept.block);
  const lists = generators.map((generator) => shape && listText(file, generator, shape));
  if (!lists.every((list) => list !== undefined)) return undefined;

  const rewrite = context.rewrite();
  const [first, ...others] = generators;
  const value = others.length > 0 ? `concat(${lists.join(", ")})` : (lists[0] ?? "[]");
  if (first) rewrite.replace(file, first, `${kept.block} = ${value}`);
  else rewrite.splice(file, appended(file, block, `\n${kept.block} = ${value}`));
  for (const generator of others) rewrite.remove(file, generator);
  return {
    title: `Assign "${kept.block}" as a list, so that an empty one removes the ${kept.noun}s`,
    safe: false,
    changes: rewrite.finish(),
    notes: [
      `The next apply removes every ${kept.noun} that the list does not hold, also one that was made elsewhere.`,
    ],
  };
}

/** A dynamic block as a for expression. An object, unlike a block, must name every field. */
function listText(file: SourceFile, dynamic: Block, shape: BlockShape): string | undefined {
  const [collection, content] = [collectionOf(dynamic), contentOf(dynamic)];
  if (!collection || !content || blocksOf(content).length > 0) return undefined;
  const name = namer(dynamic);
  const [iterator, key, item] = [iteratorName(dynamic), name("key"), name("item")];
  const splices = substitute(content, { [`${iterator}.key`]: key, [`${iterator}.value`]: item });
  if (splices === undefined) return undefined;

  const unset = [...settableFields(shape), ...(shape.computed ?? [])].filter(
    (field) => !attributeOf(content, field),
  );
  const lines = [
    bodyText(file, content, splices).trim(),
    ...unset.map((field) => `${field} = null`),
  ];
  const names = splices.some(({ text }) => text === key) ? `${key}, ${item}` : item;
  return `[for ${names} in ${bareText(file, collection)} : {${bodyOfLines(lines)}}]`;
}
