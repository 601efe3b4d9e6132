import { bareText, fragmentText, freeName, numberText, operandText } from "../../edits/code";
import { type Iteration, iterationOf, iteratorOf, namer } from "../../edits/iteration";
import { MIGRATION_BLOCKS_SINCE } from "../../edits/migration";
import type { Rewrite } from "../../edits/rewrite";
import { type Bindings, substitute } from "../../edits/substitution";
import {
  type BlockInstance,
  instanceAddress,
  type InstanceKey,
} from "../../evaluation/block-instance";
import { evaluate } from "../../evaluation/expressions/evaluate";
import type { ModuleInstance } from "../../evaluation/module-instance";
import { findWitness } from "../../evaluation/witness";
import { expressionsBehind, expressionsOf, usesName } from "../../modules/references";
import { asCall, leadingNames, unwrap } from "../../syntax/query";
import type { Attribute, Conditional } from "../../syntax/tree";
import { asText } from "../../values/convert";
import { isSensitive } from "../../values/inspect";
import type { RuleContext } from "../context";
import { identityArguments, objectsOf, type Repeated } from "./identity";

/** What a resource becomes once each remote object has one instance. */
export interface MergePlan {
  readonly name: string;
  readonly address: string;
  /** The argument that replaces count or for_each, by name and code; undefined to drop it. */
  readonly repetition: readonly [name: string, code: string] | undefined;
  /** Runs over the old instances of one object. */
  readonly members: Iteration;
  /** Stands for `count` or `each` outside the members; undefined where no instance can be named. */
  readonly first: Bindings | undefined;
  /** Runs over all the old instances. */
  readonly old: Iteration;
  /** The new instance, as code within the loop of `old`. */
  readonly target: string;
  readonly isGrouped: boolean;
  /** Which old instance carries each object's state on. Empty where commands must do that. */
  readonly moves: readonly Move[];
  /** Other inputs would need other moves, and with these a record could land on another's key. */
  readonly movesFollowInputs: boolean;
}

interface Move {
  readonly from: InstanceKey;
  readonly to: string;
}

/** A merge under way. */
export interface Merge {
  readonly context: RuleContext;
  readonly resource: Repeated;
  /** The inputs under which the instances collide. */
  readonly module: ModuleInstance;
  /** Empty where they are not known. */
  readonly instances: readonly BlockInstance[];
  readonly plan: MergePlan;
  readonly rewrite: Rewrite;
}

export function planMerge(
  context: RuleContext,
  resource: Repeated,
  module: ModuleInstance,
): MergePlan | undefined {
  const varying = identityArguments(resource).filter((argument) =>
    usesName(argument, iteratorOf(resource.repetition)),
  );
  if (varying.length === 0) return planSingle(context, resource, module);
  return context.versions.atLeast(MIGRATION_BLOCKS_SINCE)
    ? planGroups(context, resource, module, varying)
    : undefined;
}

/** A `removed` block cannot name a resource that is still declared, so the survivor is renamed. */
function renamed(
  { module }: RuleContext,
  { type, name }: Repeated,
): Pick<MergePlan, "name" | "address"> {
  const newName = freeName(`${name}_set`, (candidate) =>
    module.resources.has(`${type}.${candidate}`),
  );
  return { name: newName, address: `${type}.${newName}` };
}

/** Every instance is the same object, whatever the inputs. */
function planSingle(context: RuleContext, resource: Repeated, module: ModuleInstance): MergePlan {
  const { file, block, repetition } = resource;
  const isCount = repetition.name.text === "count";
  const iteration = iterationOf(file, repetition, block);
  const isOptional = mayHaveNoInstance(context, resource);
  const survivor = isCount ? 0 : sharedKey([module, ...context.atHand], resource);
  const canMove = survivor !== undefined && context.versions.atLeast(MIGRATION_BLOCKS_SINCE);
  const { name, address } = canMove ? renamed(context, resource) : resource;
  const target = instanceAddress(address, isOptional ? 0 : undefined);
  return {
    name,
    address,
    repetition: isOptional ? ["count", switchOf(resource, iteration)] : undefined,
    members: iteration,
    first: isCount ? { "count.index": "0" } : firstEntry(repetition, iteration, module),
    old: iteration,
    target,
    isGrouped: false,
    moves: canMove ? [{ from: survivor, to: target }] : [],
    movesFollowInputs: false,
  };
}

/** One `moved` block serves every caller, so it needs a key that each of them has. */
function sharedKey(modules: readonly ModuleInstance[], resource: Repeated): InstanceKey {
  const keyLists = modules.map((module) => module.instancesOf(resource)?.map(({ key }) => key));
  return keyLists[0]?.find((key) =>
    keyLists.every((keys) => keys?.length === 0 || keys?.includes(key)),
  );
}

/** A count of 1 where there was any instance, else 0. */
function switchOf({ file, repetition }: Repeated, { collection }: Iteration): string {
  if (repetition.name.text !== "count") return `length(${collection}) > 0 ? 1 : 0`;
  const count = unwrap(repetition.value);
  if (
    count.kind === "conditional" &&
    count.whenTrue.kind === "number" &&
    count.whenFalse.kind === "number"
  ) {
    const [whenTrue, whenFalse] = [count.whenTrue, count.whenFalse].map(({ digits }) =>
      Math.sign(Number(digits)),
    );
    return `${file.textOf(count.condition)} ? ${whenTrue} : ${whenFalse}`;
  }
  return `${operandText(numberText(file, repetition.value))} > 0 ? 1 : 0`;
}

/** Then the merged resource must keep its off switch. */
function mayHaveNoInstance(context: RuleContext, resource: Repeated): boolean {
  const expressions = [resource.repetition.value];
  const isEmpty = (module: ModuleInstance): true | undefined =>
    module.instancesOf(resource)?.length === 0 || undefined;
  const behind = expressionsBehind(context.module, expressions);
  const hasFilter = behind.some((inner) => inner.kind === "for" && inner.filter);
  const hasCondition = behind.some(
    (inner) => inner.kind === "conditional" && !hasOnlyPositiveBranches(inner),
  );
  // A collection can be given empty, and so can any input of which we do not know the use.
  const isPlainNumber =
    resource.repetition.name.text === "count" && !behind.some((inner) => asCall(inner, "length"));
  const isSettled =
    isPlainNumber && context.isRoot && context.standalone.instancesOf(resource) !== undefined;
  const isCallersChoice = !isSettled && behind.some((inner) => usesName(inner, "var"));
  if (hasFilter || hasCondition || isCallersChoice || context.atHand.some(isEmpty)) return true;
  return findWitness({ base: context.standalone, expressions, test: isEmpty }) !== undefined;
}

function hasOnlyPositiveBranches({ whenTrue, whenFalse }: Conditional): boolean {
  return [whenTrue, whenFalse].every(
    (branch) => branch.kind === "number" && Number(branch.digits) > 0,
  );
}

function firstEntry(
  repetition: Attribute,
  { collection }: Iteration,
  module: ModuleInstance,
): Bindings | undefined {
  const value = evaluate(repetition.value, module.scope);
  if ("entries" in value) {
    return { "each.key": `keys(${collection})[0]`, "each.value": `values(${collection})[0]` };
  }
  const least = `sort(${collection})[0]`;
  return value.kind === "set" ? { "each.key": least, "each.value": least } : undefined;
}

/** Some instances share an object: the new for_each groups the old instances by what names it. */
function planGroups(
  context: RuleContext,
  resource: Repeated,
  module: ModuleInstance,
  varying: readonly Attribute[],
): MergePlan | undefined {
  const { file, block, repetition } = resource;
  const naming = renamed(context, resource);
  const old = iterationOf(file, repetition, block);
  const keyParts = varying.map(({ value }) => bareText(file, value, substitute(value, old.inLoop)));
  const key =
    keyParts.length === 1
      ? operandText(keyParts.join(""))
      : `"${keyParts.map(fragmentText).join(" ")}"`;
  const movesIn = (instance: ModuleInstance): Move[] | undefined =>
    movesOf(instance, resource, naming.address, varying);
  const moves = movesIn(module);
  const fits = (instance: ModuleInstance): boolean =>
    JSON.stringify(movesIn(instance)) === JSON.stringify(moves);
  // The same `moved` blocks apply in every call of the module.
  const callers = context.atHand.filter((instance) => instance.instancesOf(resource)?.length !== 0);
  if (moves === undefined || !callers.every(fits)) return undefined;

  const needsKeys = expressionsOf(block).some(
    (inner) => leadingNames(inner).join(".") === "each.key",
  );
  const { "count.index": index, "each.key": oldKey, "each.value": oldValue } = old.inLoop;
  const entry = index ?? (needsKeys ? `{ key = ${oldKey}, value = ${oldValue} }` : oldValue);
  const within = (item: string): Bindings => {
    if (index !== undefined) return { "count.index": item };
    return needsKeys
      ? { "each.key": `${item}.key`, "each.value": `${item}.value` }
      : { "each.value": item };
  };
  const member = namer(block)("member");
  return {
    ...naming,
    repetition: ["for_each", `{ for ${old.loop} : ${key} => ${entry}... }`],
    members: {
      collection: "each.value",
      inDynamic: (iterator) => within(`${iterator}.value`),
      loop: `${member} in each.value`,
      inLoop: within(member),
      loopKey: member,
    },
    first: within("each.value[0]"),
    old,
    target: `${naming.address}[${key}]`,
    isGrouped: true,
    moves,
    movesFollowInputs: !fits(context.beforeInputs),
  };
}

/** Each object's first instance, to the key of its group. */
function movesOf(
  module: ModuleInstance,
  resource: Repeated,
  address: string,
  varying: readonly Attribute[],
): Move[] | undefined {
  const instances = module.instancesOf(resource);
  const moves = objectsOf(module, resource).map((group): Move | undefined => {
    const [key, ...others] = new Set(group.map((instance) => keyOf(instance, varying)));
    return key !== undefined && others.length === 0
      ? { from: group[0]?.key, to: instanceAddress(address, key) }
      : undefined;
  });
  return instances && moves.every((move) => move !== undefined) ? moves : undefined;
}

function keyOf(instance: BlockInstance, varying: readonly Attribute[]): string | undefined {
  const values = varying.map(({ name }) => instance.value(name.text));
  const parts = values.map((value) => (isSensitive(value) ? undefined : asText(value)));
  return parts.includes(undefined) ? undefined : parts.join(" ");
}
