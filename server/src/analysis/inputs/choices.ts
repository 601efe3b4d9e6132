/** A module under other values for some of its inputs. */
import { getOrCompute, memoised } from "../../common/memo";
import { type Latest, ModuleInstance } from "../../evaluation/module-instance";
import { WORKSPACE_INPUT } from "../../evaluation/root-inputs";
import type { Module } from "../../modules/module";
import { isResourceOrCall, namesBehind } from "../../modules/references";
import { type Computed, queryIn } from "../../query/query";
import { fingerprint } from "../../values/fingerprint";
import { isPlainData, isSensitive } from "../../values/inspect";
import { showValue } from "../../values/show";
import { objectValue, unknownValue, type Value } from "../../values/value";
import type { InputPath } from "./paths";

export interface Choice {
  readonly path: InputPath;
  readonly value: Value;
}

const instancesByBase = new WeakMap<ModuleInstance, Map<string, Computed<ModuleInstance>>>();

/** Many searches try the same inputs, so each set of them is evaluated once. */
export function instanceWith(base: ModuleInstance, choices: readonly Choice[]): ModuleInstance {
  if (choices.length === 0) return base;
  const trials = getOrCompute(instancesByBase, base, () => new Map());
  const key = choices
    .map(({ path, value }) => `${path.join(".")}=${fingerprint(value)}`)
    .sort()
    .join();
  return queryIn(trials, key, () => withChoices(base, choices));
}

/** What the inputs are that no choice sets. */
type Others = "kept" | "unknown";

export function withChoices(
  base: ModuleInstance,
  choices: readonly Choice[],
  others: Others = "kept",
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
  const chosen = [...values.keys()].map((name) => `var.${name}`);
  const borrowed = (local: string): Value | undefined => {
    const names = namesBehindLocal(base.module, local);
    return names && !chosen.some((name) => names.has(name)) ? base.local(local) : undefined;
  };
  const isComparable = choices.every(({ value }) => isPlainData(value));
  return new ModuleInstance(base.source, base.module, {
    scenario: base.caller ? undefined : base.scenario,
    latest: base.latest && isComparable ? latestWith(base.latest, choices, others) : undefined,
    locals: canBorrow ? borrowed : undefined,
    inputs: (name) => values.get(name) ?? otherwise(name),
    settled: (name) => (others === "kept" && !values.has(name) ? base.input(name) : undefined),
  });
}

// It outlives the instance, and so stands where no closure can capture that.
function latestWith(latest: Latest, choices: readonly Choice[], others: Others): Latest {
  return () => {
    const base = latest();
    if (base === undefined) return undefined;
    return others === "kept" ? instanceWith(base, choices) : withChoices(base, choices, others);
  };
}

/** Past this, to evaluate a local again costs less than to learn that it is the same. */
const MOST_NAMES = 200;

const namesByLocal = memoised<Module, Map<string, Computed<Set<string> | undefined>>>(
  () => new Map(),
);

/** Undefined where a resource or a call is among them, through which any input may reach the local. */
function namesBehindLocal(module: Module, local: string): Set<string> | undefined {
  return queryIn(namesByLocal(module), local, () => {
    const names = new Set<string>();
    for (const name of namesBehind(module, [local]))
      if (isResourceOrCall(module, name) || names.add(name).size > MOST_NAMES) return undefined;
    return names;
  });
}

export function withMember(
  whole: Value | undefined,
  members: readonly string[],
  part: Value,
): Value {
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
