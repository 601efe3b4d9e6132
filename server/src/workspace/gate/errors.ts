/** What an edit would newly make Terraform refuse. */
import type { Comparison } from "../../analysis/comparison/comparison";
import type { Snapshot } from "../../analysis/comparison/snapshot";
import { valueOf } from "../../analysis/values";
import { groupBy } from "../../common/collections";
import { evaluate } from "../../evaluation/expressions/evaluate";
import type { ModuleInstance } from "../../evaluation/module-instance";
import { type Unit, unitsIn } from "../../modules/units";
import { SourceMap } from "../../plan/source-map";
import { attributeOf } from "../../syntax/query";
import { isSensitive } from "../../values/inspect";
import type { Finding } from "../findings";
import type { Workspace } from "../workspace";
import type { Reach } from "./reach";

/** Completes "It would ...". */
export function errorGained({ earlier, current }: Comparison, reach: Reach): string | undefined {
  // Counted, since the edit may have renamed what failed before it.
  const now = failuresIn(current, reach);
  const then = earlier && now.length > 0 ? failuresIn(earlier, reach) : [];
  if (now.length <= then.length) return undefined;
  return now.find((text) => !then.includes(text)) ?? now[0];
}

function failuresIn({ plain }: Snapshot, reach: Reach): string[] {
  return [...new SourceMap(plain).instances.values()].flatMap((instance) => {
    const units = unitsIn(instance.module).filter(({ address }) => reach.has(instance, address));
    const failing = units.filter((unit) => valueOf(instance, unit).errors.length > 0);
    return [
      ...failing.map(({ address = "a provider" }) => `make ${instance.prefix}${address} fail`),
      ...refusedMarksIn(instance, units),
    ];
  });
}

/** Terraform takes no sensitive keys, and a root's sensitive output only if it says so. */
function refusedMarksIn(instance: ModuleInstance, units: readonly Unit[]): string[] {
  const { module, scope, prefix, caller } = instance;
  const keyed = units.filter(({ item }) => {
    const keys = item.kind === "block" ? attributeOf(item, "for_each")?.value : undefined;
    const value = keys && evaluate(keys, scope);
    return value && (value.kind === "set" ? isSensitive(value) : value.sensitive);
  });
  const outputs = (caller ? [] : [...module.outputs]).filter(
    ([name, { block }]) =>
      units.some(({ item }) => item === block) &&
      !attributeOf(block, "sensitive") &&
      isSensitive(instance.output(name)),
  );
  return [
    ...keyed.map(
      ({ address }) => `give ${prefix}${address} a sensitive for_each, which Terraform refuses`,
    ),
    ...outputs.map(([name]) => `make output.${name} sensitive, which Terraform refuses`),
  ];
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
