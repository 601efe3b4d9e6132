import { labelOf, scenariosToProve } from "../../analysis/environments";
import { anyInstance } from "../../evaluation/block-instance";
import { ModuleInstance, type PlanModel } from "../../evaluation/module-instance";
import { UNKNOWN_WORKSPACE, WORKSPACE_INPUT } from "../../evaluation/root-inputs";
import { reachable } from "../../modules/call-graph";
import type { Project } from "../../modules/project";
import type { Scenario } from "../../modules/scenario";
import { opaqueTerm } from "../../values/term";
import { stringValue, unknownValue, type Value } from "../../values/value";
import { MAX_SCENARIOS, TOO_MANY_SCENARIOS } from "../../workspace/gate";
import { isShowcased } from "../navigation/reach";
import { Refusal } from "../refusal";

/** One instance of a module in one scenario. */
export interface Deployment {
  readonly instance: ModuleInstance;
  /** Such as `prod`, or `module.dns in prod`. */
  readonly label: string;
}

/** Unlike a module's actual instances, these are all: under a call of unknown count, and in any environment. */
export function deploymentsOf(project: Project, folder: string, plan?: PlanModel): Deployment[] {
  const scenarios = scenariosToProve(project, folder);
  const onTheWay = new Set(reachable(folder, (callee) => project.possibleCallersOf(callee)));
  const isAmongRoots = new Set(scenarios.map(({ root }) => root)).size > 1;
  const published = new Set<string>();
  const found: Deployment[] = [];

  const visit = (instance: ModuleInstance, environment: string): void => {
    const { module, prefix, scope } = instance;
    if (module.folder === folder) {
      found.push({
        instance,
        label: prefix ? `${prefix.slice(0, -1)} in ${environment}` : environment,
      });
      if (found.length <= MAX_SCENARIOS) return;
      throw new Refusal(TOO_MANY_SCENARIOS);
    }
    if (instance.chosenInputs !== anyInput && isShowcased(project, module.folder)) {
      // What examples give to a published module says nothing of what its real callers do.
      if (published.has(module.folder)) return;
      published.add(module.folder);
      return visit(new ModuleInstance(project, module, { inputs: anyInput, plan }), "any inputs");
    }
    for (const call of module.calls.values()) {
      if (!onTheWay.has(instance.folderOf(call) ?? "")) continue;
      for (const each of instance.instancesOf(call) ?? [anyInstance(call.block, scope)]) {
        const child = instance.child(call, each);
        if (child === undefined)
          throw new Refusal(`${prefix}module.${call.name} in ${environment} cannot be evaluated.`);
        visit(child, environment);
      }
    }
  };

  for (const scenario of scenarios) {
    const { root, name, mayBeUnused } = scenario;
    const isBare = name === undefined && !mayBeUnused && !isAmongRoots;
    const label = isBare ? "the root module" : labelOf(project, scenario, isAmongRoots);
    for (const workspace of workspacesOf(scenario, scenarios)) {
      const inputs = (input: string): Value | undefined =>
        input === WORKSPACE_INPUT ? workspace : undefined;
      visit(new ModuleInstance(project, project.module(root), { scenario, inputs, plan }), label);
    }
  }
  return found;
}

/** One that names no workspace may be run in each that the code names, or else in any. */
function workspacesOf({ root, inputs }: Scenario, all: readonly Scenario[]): (Value | undefined)[] {
  const named = all.flatMap((other) => (other.root === root ? (other.inputs.workspace ?? []) : []));
  if (named.length === 0) return [UNKNOWN_WORKSPACE];
  const bare = all.some((other) => other.root === root && other.name === undefined)
    ? ["default"]
    : [];
  return inputs.isAnyWorkspace ? [...new Set([...named, ...bare])].map(stringValue) : [undefined];
}

function anyInput(name: string): Value {
  return unknownValue("input", opaqueTerm(name));
}
