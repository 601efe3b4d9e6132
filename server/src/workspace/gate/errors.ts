/** What an edit would newly make Terraform refuse. */
import type { Snapshot } from "../../analysis/comparison/snapshot";
import { valueOf } from "../../analysis/values";
import { groupBy } from "../../common/collections";
import { evaluate } from "../../evaluation/expressions/evaluate";
import type { ModuleInstance } from "../../evaluation/module-instance";
import { reachable } from "../../modules/call-graph";
import { unitsIn } from "../../modules/units";
import { waitsAmong } from "../../plan/references/outline";
import { sourceReferences } from "../../plan/references/source";
import { SourceMap } from "../../plan/source-map";
import { attributeOf } from "../../syntax/query";
import { isSensitive } from "../../values/inspect";
import type { Finding } from "../findings";
import type { Workspace } from "../workspace";
import type { Plans } from "./plans";

export interface Refusal {
  /** Completes "It would ...". */
  readonly text: string;
  readonly isCycle?: boolean;
}

/** `folders` are those of the edited modules. */
export function errorGained(
  { comparison }: Plans,
  folders: readonly string[],
): Refusal | undefined {
  const { earlier, current } = comparison;
  if (earlier === undefined) return undefined;
  const cycle = cycleIn(current);
  if (cycle !== undefined && cycleIn(earlier) === undefined)
    return { text: `close a cycle through ${cycle}`, isCycle: true };

  // Counted, since the edit may have renamed what failed before it.
  const now = failuresIn(current, (folder) => isEdited(folder, earlier, folders));
  const then = now.length > 0 ? failuresIn(earlier, (folder) => folders.includes(folder)) : [];
  if (now.length <= then.length) return undefined;
  return { text: now.find((text) => !then.includes(text)) ?? now.join() };
}

/** A module that the edit has made counts too. */
function isEdited(folder: string, earlier: Snapshot, folders: readonly string[]): boolean {
  return (
    folders.includes(folder) || !earlier.walk.modules.some(({ module }) => module.folder === folder)
  );
}

/** In the edited modules, and in the callers that read them. */
function failuresIn({ plain }: Snapshot, isWanted: (folder: string) => boolean): string[] {
  const edited = [...new SourceMap(plain).instances.values()].filter(({ module }) =>
    isWanted(module.folder),
  );
  const modules = new Set(edited);
  for (const { caller } of modules) if (caller) modules.add(caller.parent);
  return [...modules].flatMap((instance) => [
    ...failedValuesIn(instance),
    ...refusedMarksIn(instance),
  ]);
}

function failedValuesIn(instance: ModuleInstance): string[] {
  return unitsIn(instance.module)
    .filter((unit) => valueOf(instance, unit).errors.length > 0)
    .map(({ address = "a provider" }) => `make ${instance.prefix}${address} fail`);
}

/** Terraform takes no sensitive keys, and a root's sensitive output only if it says so. */
function refusedMarksIn(instance: ModuleInstance): string[] {
  const { module, scope, prefix, caller } = instance;
  const keyed = unitsIn(module).filter(({ item }) => {
    const keys = item.kind === "block" ? attributeOf(item, "for_each")?.value : undefined;
    const value = keys && evaluate(keys, scope);
    return value && (value.kind === "set" ? isSensitive(value) : value.sensitive);
  });
  const outputs = (caller ? [] : [...module.outputs]).filter(
    ([name, { block }]) => !attributeOf(block, "sensitive") && isSensitive(instance.output(name)),
  );
  return [
    ...keyed.map(
      ({ address }) => `give ${prefix}${address} a sensitive for_each, which Terraform refuses`,
    ),
    ...outputs.map(([name]) => `make output.${name} sensitive, which Terraform refuses`),
  ];
}

/** Something that lies on a cycle of references, if there is one. */
function cycleIn({ plain }: Snapshot): string | undefined {
  const waits = waitsAmong(sourceReferences(new SourceMap(plain))).filter(
    ([from, to]) => from !== to,
  );
  const waiters = groupBy(waits, ([, to]) => to);
  const needs = groupBy(waits, ([from]) => from);
  const open = new Map([...needs].map(([node, edges]) => [node, edges.length]));
  const done = [...waiters.keys()].filter((node) => !open.has(node));
  for (const node of done) {
    open.delete(node);
    for (const [waiter] of waiters.get(node) ?? []) {
      const left = (open.get(waiter) ?? 0) - 1;
      open.set(waiter, left);
      if (left === 0) done.push(waiter);
    }
  }
  const next = (node: string): string[] =>
    (needs.get(node) ?? []).map(([, to]) => to).filter((to) => open.has(to));
  const isOnCycle = (node: string): boolean => reachable(next(node), next).includes(node);
  return [...open.keys()].find((each) => !each.endsWith(")") && isOnCycle(each));
}

/** The message of an error that the rules find only after the edit, in an edited module or its callers. */
export function findingGained(
  before: Workspace,
  after: Workspace,
  folders: readonly string[],
): string | undefined {
  const callers = folders.flatMap((folder) => before.project.callersOf(folder));
  for (const folder of new Set([...folders, ...callers])) {
    const now = errorsByRule(after, folder);
    const then = now.size > 0 ? errorsByRule(before, folder) : now;
    for (const [rule, errors] of now) {
      const known = then.get(rule) ?? [];
      if (errors.length <= known.length) continue;
      const isNew = ({ message }: Finding): boolean =>
        !known.some((each) => each.message === message);
      const gained = errors.find(isNew);
      if (gained) return gained.message;
    }
  }
  return undefined;
}

function errorsByRule(workspace: Workspace, folder: string): Map<string, [Finding, ...Finding[]]> {
  const { findings, accepted } = workspace.verdict(folder);
  const errors = [...findings, ...accepted].filter(({ ownSeverity }) => ownSeverity === "error");
  return groupBy(errors, ({ rule }) => rule.id);
}
