/** The ways by which a value reaches declarations that do not refer to it: a provider, and a caller. */
import { basename } from "pathe";
import { memoised } from "../common/memo";
import { repetitionOf } from "../evaluation/block-instance";
import { splitAddress } from "../modules/addresses";
import { reachable } from "../modules/call-graph";
import type { Module, ModuleCall } from "../modules/module";
import type { Project } from "../modules/project";
import { directReadersOf, readersOf } from "../modules/readers";
import { isDependency } from "../modules/references";
import { statedSource } from "../modules/requirements";
import type { Unit } from "../modules/units";
import { keyOfStep } from "../syntax/query";

/** A provider's region or project is part of each of its objects' identity. */
export function scopesResources(project: Project, module: Module, { owner }: Unit): boolean {
  const name = owner.kind === "block" && owner.type.text === "provider" && owner.labels[0]?.text;
  if (!name) return false;
  const knowledge = project.knowledgeFor(module.folder);
  return [name, basename(statedSource(module, name) ?? name)].some(
    (provider) => knowledge.provider(provider.replace(/-beta$/, ""))?.scopeArguments !== undefined,
  );
}

/** Whether one of these callers, or of theirs, passes the module's outputs on to a call that leads to it again. */
export function feedsItself(
  project: Project,
  { folder, dialect }: Module,
  callers: string[],
): boolean {
  if (callers.length === 0) return false;
  const callersOf = (callee: string): string[] => project.callersOf(callee);
  const lineage = new Set(reachable(folder, callersOf));
  return reachable(callers, callersOf).some((caller) => {
    const module = project.moduleIn(caller, dialect);
    const calls = [...module.calls.values()].filter((call) => lineage.has(call.folder ?? ""));
    const addresses = new Set(calls.map(({ name }) => `module.${name}`));
    if (caller === folder) return addresses.size > 0;
    return [...readersOf(module, addresses)].some(
      (reader) => addresses.has(reader.address ?? "") || scopesResources(project, module, reader),
    );
  });
}

/** The callers that read the object of all the module's outputs, rather than one by its name. */
export function callersReadingWhole(project: Project, { folder, dialect }: Module): string[] {
  return project
    .callersOf(folder)
    .filter((caller) => foldersReadWhole(project.moduleIn(caller, dialect)).includes(folder));
}

const foldersReadWhole = memoised((module: Module): (string | undefined)[] =>
  [...module.calls.values()].filter((call) => readsWhole(module, call)).map(({ folder }) => folder),
);

function readsWhole(module: Module, { name, block }: ModuleCall): boolean {
  const address = `module.${name}`;
  const outputStep = repetitionOf(block) ? 1 : 0;
  return directReadersOf(module, address)
    .flatMap(({ occurrences }) => occurrences)
    .filter((occurrence) => !isDependency(occurrence))
    .flatMap(({ expression }) => splitAddress(expression) ?? [])
    .some((read) => read.address === address && keyOfStep(read.steps[outputStep]) === undefined);
}
