import { bareText, commentText, valueText } from "../../edits/code";
import { iteratorOf } from "../../edits/iteration";
import {
  commandText,
  forgetText,
  MIGRATION_BLOCKS_SINCE,
  movedText,
  preventDestroy,
} from "../../edits/migration";
import { asDynamicBlock, asRepeatedBlocks, forEachIndex, isList } from "../../edits/repetition";
import type { Rewrite } from "../../edits/rewrite";
import { textWith } from "../../edits/splice";
import { substitute, substituteIndex } from "../../edits/substitution";
import { requireTerraform } from "../../edits/version-bounds";
import { anyInstance, type BlockInstance, instanceAddress } from "../../evaluation/block-instance";
import type { ModuleInstance } from "../../evaluation/module-instance";
import { hasHiddenReferences, usesName } from "../../modules/references";
import { isDynamic, unwrap } from "../../syntax/query";
import type { Attribute, Item } from "../../syntax/tree";
import type { RuleContext } from "../context";
import type { Fix } from "../rule";
import { listOf } from "../wording";
import { membersOf, objectsOf, type Repeated, takesOneMember } from "./identity";
import { type MergePlan, planMerge } from "./merge-plan";
import { redirectReferences } from "./redirect-references";

interface Merge {
  readonly context: RuleContext;
  readonly resource: Repeated;
  readonly module: ModuleInstance;
  /** Empty where they are not known. */
  readonly instances: readonly BlockInstance[];
  readonly plan: MergePlan;
  readonly rewrite: Rewrite;
}

/** One instance for each remote object, holding all its members. Undefined where that is not sure to be right. */
export function mergeInstances(
  context: RuleContext,
  resource: Repeated,
  module: ModuleInstance,
): Fix | undefined {
  const plan = planMerge(context, resource, module);
  if (!plan || hasHiddenReferences(context.module, resource)) return undefined;
  const instances = module.instancesOf(resource) ?? [];
  const merge = { context, resource, module, instances, plan, rewrite: context.rewrite() };
  if (!canHoldAllMembers(merge) || !gatherMembers(merge)) return undefined;
  const settled = settleOtherArguments(merge);
  if (!settled || !redirectReferences(merge.rewrite, context, resource, plan, instances.length))
    return undefined;

  replaceRepetition(merge);
  const notes = plan.name === resource.name ? migrateByHand(merge) : migrateByBlocks(merge);
  const noun = resource.identity.noun;
  return {
    title: plan.isGrouped
      ? `Give each ${noun} one instance, and keep it deployed`
      : `Merge into one resource, and keep the ${noun} deployed`,
    safe: false,
    changes: merge.rewrite.finish(),
    notes: [...notes, ...settled],
  };
}

function canHoldAllMembers({ context, resource, module, instances }: Merge): boolean {
  const { block, facts, identity } = resource;
  const name = identity.members?.name;
  if (name === undefined || membersOf(resource).length === 0) return false;
  const shared = objectsOf(instances, identity)
    .filter((group) => group.length > 1)
    .flat();
  const samples = shared.length > 0 ? shared : [anyInstance(block, module.scope)];
  if (samples.some((instance) => takesOneMember(identity, instance))) return false;
  if (!facts.blocks.has(name) && instances.some((instance) => instance.value(name).kind === "null"))
    return false;
  // Written out, the blocks must be right for every caller.
  const counts = context.atHand.map((other) => other.instancesOf(resource)?.length);
  return !context.isLegacy || counts.every((count) => count === 0 || count === instances.length);
}

function gatherMembers(merge: Merge): boolean {
  const { resource, rewrite } = merge;
  const varying = membersOf(resource).filter((item) =>
    usesName(item, iteratorOf(resource.repetition)),
  );
  return varying.every((item) => {
    const text = gathered(merge, item);
    if (text !== undefined)
      rewrite.replace(resource.file, item.kind === "block" ? item : item.value, text);
    return text !== undefined;
  });
}

function gathered(merge: Merge, item: Item): string | undefined {
  const { context, resource, instances, plan } = merge;
  const { file, facts } = resource;
  if (item.kind === "attribute") {
    if (facts.blocks.has(item.name.text)) return undefined;
    return context.isLegacy ? listWrittenOut(merge, item) : listByLoop(merge, item);
  }
  if (isDynamic(item)) return undefined;
  const pattern = { file, block: item, type: item.type.text };
  return context.isLegacy
    ? asRepeatedBlocks(pattern, instances.length)
    : asDynamicBlock(pattern, plan.members);
}

function listByLoop(
  { resource: { file }, module, plan }: Merge,
  { value }: Attribute,
): string | undefined {
  const splices = substitute(value, plan.members.inLoop);
  if (splices === undefined) return undefined;
  const list = unwrap(value);
  const [only, ...others] = list.kind === "tuple" ? list.elements : [];
  const isSingle = only && others.length === 0 && !isList(only, module.scope);
  const loop = `[for ${plan.members.loop} : ${bareText(file, isSingle ? only : value, splices)}]`;
  return isSingle ? loop : `distinct(flatten(${loop}))`;
}

function listWrittenOut(
  { resource: { file }, instances }: Merge,
  { value }: Attribute,
): string | undefined {
  const elements = value.kind === "tuple" ? value.elements : [value];
  const groups = forEachIndex(instances.length, (index) => {
    const splices = substituteIndex(value, index);
    return splices && elements.map((element) => textWith(file, element, splices));
  });
  return groups && `[${[...new Set(groups.flat())].join(", ")}]`;
}

/** What else differs by instance takes the first one's value. Returns the note that says so. */
function settleOtherArguments({ context, resource, plan, rewrite }: Merge): string[] | undefined {
  const { file, block, repetition } = resource;
  const members = membersOf(resource);
  const varying = block.items.filter(
    (item) =>
      item !== repetition && !members.includes(item) && usesName(item, iteratorOf(repetition)),
  );
  for (const item of varying) {
    // A provisioner is meant to run for every instance.
    if (item.kind === "block" && item.type.text === "provisioner") return undefined;
    const splices = context.isLegacy
      ? substituteIndex(item, 0)
      : plan.first && substitute(item, plan.first);
    if (splices === undefined) return undefined;
    rewrite.splice(file, splices);
  }
  const names = varying.map((item) => (item.kind === "block" ? item.type : item.name).text);
  return names.length > 0 ? [`The first instance now decides ${listOf(names)}.`] : [];
}

function replaceRepetition({
  context,
  resource: { file, repetition },
  plan,
  rewrite,
}: Merge): void {
  if (plan.repetition === undefined) {
    rewrite.remove(file, repetition);
    return;
  }
  const [name, code] = plan.repetition;
  rewrite.replace(file, repetition.name, name);
  rewrite.replace(file, repetition.value, valueText(code, context.module.dialect));
}

function migrateByBlocks({ context, resource, plan, rewrite }: Merge): string[] {
  const { file, block, address, identity } = resource;
  const [, label] = block.labels;
  if (label) rewrite.replace(file, label, `"${plan.name}"`);
  const moves = plan.moves.map(({ from, to }) => movedText(instanceAddress(address, from), to));
  const reason = commentText(`Destroying the other instances would delete the ${identity.noun}.`);
  rewrite.insertBelow(file, block, ...moves, `${reason}\n${forgetText(address, context.versions)}`);
  const example = instanceAddress(address, plan.moves[0]?.from ?? "KEY");
  const moveNote =
    moves.length > 0
      ? `Where the state lacks ${example}, move an instance that it has instead. Otherwise the apply stops at "already exists".`
      : `If this is deployed, add a moved block from one instance, ${example}, to ${plan.target}.`;
  return [moveNote, ...requireTerraform(rewrite, context.module, MIGRATION_BLOCKS_SINCE)];
}

/** Before `removed` blocks only a command can forget an instance, so the plan must refuse until it is run. */
function migrateByHand({ context, resource, module, instances, plan, rewrite }: Merge): string[] {
  const { file, block, address, identity, repetition } = resource;
  const [first = "KEY", ...extra] = instances.map(({ key }) => key);
  const others =
    extra.length > 0
      ? extra.map((key) => module.addressOf(address, key))
      : [`${module.prefix}${address}[EACH OTHER KEY]`];
  const commands = [commandText(context.versions, "state rm", ...others)];
  if (repetition.name.text === "for_each") {
    commands.push(
      commandText(
        context.versions,
        "state mv",
        module.addressOf(address, first),
        module.prefix + plan.target,
      ),
    );
  }
  const instruction = `If this was applied with ${repetition.name.text}, first run, in every workspace:`;
  const reason = `Until then prevent_destroy stops the plan, which would delete the ${identity.noun}. It can go afterwards.`;
  rewrite.insertAbove(
    file,
    block,
    commentText(instruction, ...commands.map((command) => `  ${command}`), reason),
  );
  rewrite.splice(file, preventDestroy(file, block));
  const isWrittenOut = context.isLegacy && usesName(repetition, "var", "local");
  const frozen = `The ${instances.length} members are now written out, and no longer follow ${bareText(file, repetition.value)}.`;
  return [`${instruction} ${commands.join(" && ")}`, ...(isWrittenOut ? [frozen] : [])];
}
