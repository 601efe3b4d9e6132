import { kept, memoised } from "../common/memo";
import type { Module } from "../modules/module";
import { readersOf } from "../modules/readers";
import { attributeOf, blocksOf } from "../syntax/query";
import type { Block, Expression } from "../syntax/tree";
import { asBool } from "../values/convert";
import { fingerprint, isSensitive, showValue } from "../values/inspect";
import { objectValue, unknownValue, type Value } from "../values/value";
import { evaluate } from "./expressions/evaluate";
import {
  type InputPath,
  inputsBehind,
  type InvitedInput,
  invitedInputs,
  valueAt,
} from "./invited-inputs";
import { ModuleInstance, WORKSPACE_INPUT } from "./module-instance";

/** How many sets of inputs one search may try. */
export const MAX_WITNESS_TRIALS = 256;

/** With fewer, trying every set costs no more than learning which to leave out. */
const FEWEST_INPUTS_TO_SIFT = 5;

export interface Choice {
  readonly path: InputPath;
  readonly value: Value;
}

export interface Witness<T> {
  /** Such as `os = "windows-core"`, or "the default inputs". */
  readonly inputs: string;
  readonly found: T;
}

export interface WitnessSearch<T> {
  readonly base: ModuleInstance;
  /** What the test depends on; only the inputs behind these are varied. */
  readonly expressions: readonly Expression[];
  readonly test: (instance: ModuleInstance, choices: readonly Choice[]) => T | undefined;
  /** Is given an instance in which some inputs are unknown: whether the test fails whatever they are. */
  readonly isHopeless?: (instance: ModuleInstance) => boolean;
}

/** The inputs nearest to the defaults that the module invites and accepts, and that pass the test. */
export function findWitness<T>(search: WitnessSearch<T>): Witness<T> | undefined {
  const { base, expressions, test, isHopeless } = search;
  const inputs = invitedInputs(base, expressions);
  if (inputs.length > 1 && isHopeless?.(withOpen(base, inputs))) return undefined;
  const hasChance =
    isHopeless && inputs.length >= FEWEST_INPUTS_TO_SIFT
      ? sieveOf(base, inputs, isHopeless)
      : undefined;
  let trials = 0;
  for (let size = 0; size <= inputs.length; size += 1) {
    for (const choices of combinations(inputs, size)) {
      trials += 1;
      if (trials > MAX_WITNESS_TRIALS) return undefined;
      if (hasChance?.(choices) === false) continue;
      const instance = trialOf(base, choices);
      const found = test(instance, choices);
      if (found !== undefined && accepts(instance, choices)) {
        return { inputs: describeChoices(instance, choices), found };
      }
    }
  }
  return undefined;
}

/** Learns which inputs must change and which values are of no use, by leaving all others unknown. */
function sieveOf(
  base: ModuleInstance,
  inputs: readonly InvitedInput[],
  isHopeless: (instance: ModuleInstance) => boolean,
): (choices: readonly Choice[]) => boolean {
  const mustChange: InputPath[] = [];
  const useless = new Map<InputPath, Value[]>();
  for (const input of inputs) {
    const { path, values } = input;
    const others = inputs.filter((other) => other !== input);
    if (isHopeless(withOpen(base, others))) mustChange.push(path);
    else
      useless.set(
        path,
        values.filter((value) => isHopeless(withOpen(base, others, { path, value }))),
      );
  }
  return (choices) =>
    mustChange.every((path) => choices.some((choice) => choice.path === path)) &&
    !choices.some(({ path, value }) => useless.get(path)?.includes(value));
}

function withOpen(
  base: ModuleInstance,
  inputs: readonly InvitedInput[],
  ...chosen: readonly Choice[]
): ModuleInstance {
  const open = inputs.map(({ path }) => ({ path, value: unknownValue("input") }));
  return withChoices(base, [...open, ...chosen]);
}

const trialsByBase = new WeakMap<ModuleInstance, Map<string, ModuleInstance>>();

/** Many searches try the same inputs, so each set of them is evaluated once. */
export function trialOf(base: ModuleInstance, choices: readonly Choice[]): ModuleInstance {
  if (choices.length === 0) return base;
  const trials = trialsByBase.get(base) ?? new Map<string, ModuleInstance>();
  trialsByBase.set(base, trials);
  const key = choices
    .map(({ path, value }) => `${path.join(".")}=${fingerprint(value)}`)
    .sort()
    .join();
  const instance = trials.get(key) ?? withChoices(base, choices);
  trials.set(key, instance);
  return instance;
}

/** Whether the module's own validations and preconditions let these inputs in. */
export function accepts(instance: ModuleInstance, choices: readonly Choice[] = []): boolean {
  const { module } = instance;
  const chosen = new Set(choices.map(({ path }) => path[0]));
  const hasMisfit = choices.some(({ path }) => !fitsVariable(instance, path));
  const passes = (check: Block): boolean => {
    const condition = attributeOf(check, "condition")?.value;
    if (condition === undefined) return true;
    // A check that we cannot decide may be the very one that forbids the choice.
    const concernsChoice = (): boolean =>
      inputsBehind(module, [condition]).some(([name]) => chosen.has(name));
    return asBool(evaluate(condition, instance.scope)) ?? !concernsChoice();
  };
  return !hasMisfit && checksOf(module).every(passes);
}

/** Whether a validation or a precondition has a say in an input. */
export function isChecked(module: Module, [variable]: InputPath): boolean {
  return checkedInputs(module).has(variable);
}

const checkedInputs = memoised((module: Module): Set<string> => {
  const conditions = checksOf(module).flatMap(
    (check) => attributeOf(check, "condition")?.value ?? [],
  );
  return new Set(inputsBehind(module, conditions).map(([name]) => name));
});

const checksOf = memoised(({ variables, resources, outputs }: Module): Block[] =>
  [...variables.values(), ...resources.values(), ...outputs.values()].flatMap(({ block }) =>
    checksIn(block),
  ),
);

/** The validations and preconditions of a top-level block. */
export function checksIn(declaration: Block): Block[] {
  return [declaration, ...blocksOf(declaration, "lifecycle")].flatMap((block) => [
    ...blocksOf(block, "validation"),
    ...blocksOf(block, "precondition"),
  ]);
}

/** A value of the wrong type leaves the variable unknown. */
function fitsVariable(instance: ModuleInstance, path: InputPath): boolean {
  return (valueAt(instance, path)?.kind ?? "unknown") !== "unknown";
}

function* combinations(inputs: readonly InvitedInput[], size: number): Generator<Choice[]> {
  if (size === 0) {
    yield [];
    return;
  }
  for (const [index, { path, values }] of inputs.entries()) {
    // A choice for a part would undo the choice for the whole.
    const others = inputs.slice(index + 1).filter((other) => !overlap(path, other.path));
    for (const rest of combinations(others, size - 1)) {
      for (const value of values) yield [{ path, value }, ...rest];
    }
  }
}

function overlap(one: InputPath, other: InputPath): boolean {
  return one.every((name, index) => index >= other.length || name === other[index]);
}

/** `others` says what the inputs are that no choice sets. */
export function withChoices(
  base: ModuleInstance,
  choices: readonly Choice[],
  others: "kept" | "unknown" = "kept",
): ModuleInstance {
  const otherwise = (name: string): Value =>
    others === "kept" ? base.input(name) : unknownValue("input");
  const values = new Map<string, Value>();
  for (const { path, value } of choices) {
    const [name, ...members] = path;
    values.set(name, withMember(values.get(name) ?? otherwise(name), members, value));
  }
  // A caller gives the base other addresses, and any module may read the workspace.
  const canBorrow = others === "kept" && !base.caller && !values.has(WORKSPACE_INPUT);
  const isUnchanged = (local: string): boolean =>
    canBorrow && ![...values.keys()].some((name) => localsReading(base.module, name).has(local));
  return new ModuleInstance(base.source, base.module, {
    locals: (name) => (isUnchanged(name) ? base.local(name) : undefined),
    inputs: (name) => values.get(name) ?? otherwise(name),
    settled: (name) => (others === "kept" && !values.has(name) ? base.input(name) : undefined),
  });
}

const localsByVariable = memoised((_: Module) => new Map<string, ReadonlySet<string>>());

function localsReading(module: Module, variable: string): ReadonlySet<string> {
  return kept(localsByVariable(module), variable, () => {
    const items = [...readersOf(module, [`var.${variable}`])].map(({ item }) => item);
    return new Set(items.flatMap((item) => (item.kind === "attribute" ? item.name.text : [])));
  });
}

export function withMember(whole: Value | undefined, members: readonly string[], part: Value): Value {
  const [member, ...deeper] = members;
  if (member === undefined) return part;
  if (whole && "entries" in whole) {
    const changed = withMember(whole.entries.get(member), deeper, part);
    return objectValue(new Map([...whole.entries, [member, changed]]));
  }
  const known = whole?.kind === "unknown" ? whole.member : undefined;
  return unknownValue("input", undefined, (name) =>
    name === member ? withMember(known?.(name), deeper, part) : known?.(name),
  );
}

export function describeChoices(instance: ModuleInstance, choices: readonly Choice[]): string {
  if (choices.length === 0) return "the default inputs";
  const assignments = choices.map(({ path, value }) => {
    const shown = isSensitive(instance.input(path[0])) ? "(sensitive)" : showValue(value);
    return `${path.join(".")} = ${shown}`;
  });
  return assignments.join(" and ");
}
