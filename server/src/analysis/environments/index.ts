import { reachable } from "../../modules/call-graph";
import type { Project } from "../../modules/project";
import type { Scenario } from "../../modules/scenario";

/** The ways in which the module in `root` is run as a root. None for one that is only called. */
export function scenariosOf(project: Project, root: string): Scenario[] {
  const inputs = project.inputsOf(root);
  // A user who gives it inputs runs it as a root module, whoever else calls it.
  const isRoot = project.callersOf(root).length === 0 || inputs.explicit?.length;
  return isRoot ? [{ root, inputs }] : [];
}

/** All in which a module may run: its own, and those of its callers at any depth. */
export function scenariosReaching(project: Project, folder: string): Scenario[] {
  return reachable(folder, (callee) => project.callersOf(callee)).flatMap((root) =>
    scenariosOf(project, root),
  );
}
