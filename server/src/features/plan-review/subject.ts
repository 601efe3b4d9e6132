import { join } from "pathe";
import { PlanKnowledge } from "../../plan/plan-knowledge";
import { plannedRoot, variableFileOf } from "../../plan/planned-source";
import type { Plan } from "../../plan/reading/plan";
import { addPlanSecrets, type PlanMasks } from "../../plan/redaction/plan-secrets";
import type { Secrets } from "../../plan/redaction/secrets";
import { addSourceSecrets } from "../../plan/redaction/source-secrets";
import { SourceMap } from "../../plan/source-map";
import type { Workspace } from "../../workspace/workspace";

/** It lies only in a scratch copy of the workspace, in a folder of its own, where no module is. */
const VARIABLE_FILE = ".faultline-plan/variables.tfvars.json";

export interface PlanSource {
  /** Gives the user's severities, and the providers' facts, which say what is secret. */
  readonly workspace: Workspace;
  /** The root module that was planned. */
  readonly folder?: string;
  /** With no such module: the folder whose configuration file applies. */
  readonly near?: string;
  /** The plan was just made from this very source, so it cannot be outdated. */
  readonly isAsPlanned?: boolean;
}

/** A plan, with all that is known about it. */
export interface Subject {
  readonly plan: Plan;
  /** With a source, a copy that has the plan's variables. */
  readonly workspace: Workspace;
  /** Whose configuration file applies. */
  readonly home: string;
  readonly source: SourceMap | undefined;
  readonly types: PlanKnowledge;
  readonly masks: PlanMasks;
}

/** Also adds the secrets of the plan and of its source. */
export function openSubject(plan: Plan, given: PlanSource, secrets: Secrets): Subject {
  const { folder } = given;
  const home = folder ?? given.near ?? "/";
  const workspace =
    folder === undefined ? given.workspace : withVariablesOf(plan, given.workspace, folder);
  const { project } = workspace;
  const knowledge = project.knowledgeFor(home);
  const source =
    folder === undefined ? undefined : new SourceMap(plannedRoot(project, folder, plan));
  const versions = workspace.team.settingsFor(home).versions ?? {};
  const types = new PlanKnowledge(plan, knowledge, { project, versions, source });
  const masks = addPlanSecrets(secrets, plan, types);
  if (source) addSourceSecrets(secrets, source);
  return { plan, workspace, home, source, types, masks };
}

export function withVariablesOf(plan: Plan, workspace: Workspace, folder: string): Workspace {
  const own = workspace.project.inputsOf(folder);
  const varFile = join(folder, VARIABLE_FILE);
  const planned = workspace.forkAsRoot({
    root: folder,
    inputs: { ...own, explicit: [...(own.explicit ?? []), { varFile }] },
  });
  planned.setBuffer(varFile, variableFileOf(plan));
  return planned;
}
