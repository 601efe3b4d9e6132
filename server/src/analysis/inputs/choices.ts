/** A module under other values for some of its inputs. */
import { groupBy } from "../../common/collections";
import { getOrCompute, memoised } from "../../common/memo";
import { type Latest, ModuleInstance } from "../../evaluation/module-instance";
import { WORKSPACE_INPUT } from "../../evaluation/root-inputs";
import { reachable } from "../../modules/call-graph";
import type { Module } from "../../modules/module";
import { ofOneAddress } from "../../modules/observation";
import { unitsIn } from "../../modules/units";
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
    canBorrow &&
    ![...values.keys()].some((name) => addressesBehind(base.module, local).has(`var.${name}`));
  const isComparable = others === "kept" && choices.every(({ value }) => isPlainData(value));
  return new ModuleInstance(base.source, base.module, {
    scenario: base.caller ? undefined : base.scenario,
    latest: base.latest && isComparable ? latestWith(base.latest, choices) : undefined,
    locals: (name) => (isUnchanged(name) ? base.local(name) : undefined),
    inputs: (name) => values.get(name) ?? otherwise(name),
    settled: (name) => (others === "kept" && !values.has(name) ? base.input(name) : undefined),
  });
}

// It outlives the instance, and so stands where no closure can capture that.
function latestWith(latest: Latest, choices: readonly Choice[]): Latest {
  return () => {
    const base = latest();
    return base && instanceWith(base, choices);
  };
}

const reachesIn = memoised<Module, Map<string, Computed<Set<string>>>>(() => new Map());

/** All that a local refers to, directly or through others. */
function addressesBehind(module: Module, local: string): Set<string> {
  const referencesOf = (address: string): string[] =>
    address.startsWith("var.") ? [] : module.ask(referencesAt, address).split(" ");
  return queryIn(
    reachesIn(module),
    local,
    () => new Set(reachable(`local.${local}`, referencesOf)),
  );
}

const referencesAt = ofOneAddress((module, address) =>
  (unitsByAddress(module).get(address) ?? []).flatMap(({ references }) => references).join(" "),
);

const unitsByAddress = memoised((module: Module) =>
  groupBy(unitsIn(module), ({ address }) => address),
);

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
