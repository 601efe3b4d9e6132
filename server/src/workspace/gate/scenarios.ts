/** The scenarios in which an edit is tried. */
import { inOtherWorkspace, labelOf, scenariosToProve } from "../../analysis/environments";
import { anyInstance } from "../../evaluation/block-instance";
import { ModuleInstance } from "../../evaluation/module-instance";
import { reachable } from "../../modules/call-graph";
import type { Project } from "../../modules/project";
import type { GivenInput, Scenario } from "../../modules/scenario";
import { isSensitive, isWhollyKnown } from "../../values/inspect";
import { showValue } from "../../values/show";
import type { Finding } from "../findings";
import { isOnlyLent } from "../linked-fixes";

export interface Trial {
  readonly scenario: Scenario;
  /** Undefined for a lone root that is run in one way. */
  readonly label: string | undefined;
}

/** Those in which a module of `folders` runs. A fix of the code must also suit what is not deployed yet. */
export function scenariosRunning(
  project: Project,
  folders: readonly string[],
  findings: readonly Finding[],
): Trial[] {
  const looksAhead = findings.length > 0 && findings.every(({ rule }) => !rule.judgesEdits);
  const onTheWay = new Set(reachable(folders, (each) => project.possibleCallersOf(each)));
  const found = new Map<string, Trial>();
  const all = folders
    .flatMap((folder) => scenariosToProve(project, folder))
    .filter(({ root }) => !isOnlyLent(project, root));
  const others = looksAhead ? all.flatMap((each) => inOtherWorkspace(project, each) ?? []) : [];
  const isAmongRoots = new Set(all.map(({ root }) => root)).size > 1;
  const visit = (instance: ModuleInstance, isSwitchedOff: boolean): void => {
    const { module, scope } = instance;
    if (folders.includes(module.folder)) {
      const scenario = isSwitchedOff ? onceSwitchedOn(instance) : instance.scenario;
      const place = labelOf(project, instance.scenario, isAmongRoots);
      const isNamed = isAmongRoots || scenario.name !== undefined || scenario.mayBeUnused;
      const call = instance.prefix.replaceAll("[*]", "").slice(0, -1);
      const ordinary = isNamed ? place : undefined;
      const label = isSwitchedOff ? `${place}, once ${call} has an instance` : ordinary;
      found.set(JSON.stringify([scenario.root, scenario.inputs]), { scenario, label });
    }
    for (const call of module.calls.values()) {
      if (!onTheWay.has(instance.folderOf(call) ?? "")) continue;
      const known = instance.instancesOf(call);
      const isOff = known?.length === 0;
      if (isOff && !looksAhead) continue;
      for (const each of known?.length ? known : [anyInstance(call.block, scope)]) {
        const child = instance.child(call, each);
        if (child) visit(child, isSwitchedOff || isOff);
      }
    }
  };
  for (const scenario of new Set([...all, ...others]))
    visit(new ModuleInstance(project, project.module(scenario.root), { scenario }), false);
  return [...found.values()];
}

/** A module whose call has no instance, run as a root with what that call would give it. */
function onceSwitchedOn(instance: ModuleInstance): Scenario {
  const { module } = instance;
  const explicit = module.variables.keys().map((name): GivenInput => {
    const value = instance.input(name);
    if (!isWhollyKnown(value) || isSensitive(value)) return { unknown: [name] };
    return { name, text: showValue(value), flag: "its call", isCode: true };
  });
  return { root: module.folder, inputs: { explicit } };
}
