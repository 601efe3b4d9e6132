import { basename, normalize } from "pathe";
import { hasRemoteBackend } from "../evaluation/root-inputs";
import { previewWorkspace } from "../features/plan-preview";
import { previewScenario } from "../features/plan-preview/inputs";
import { reviewPlan, textRedactor } from "../features/plan-review";
import { assignmentsFor, isModule, refusalToPlan, sourcesPlanned } from "../features/plan-setup";
import { noteOf, type RunError } from "../features/run-errors";
import { isConfigurationFile, isValueFile } from "../modules/files";
import { varFilesOf } from "../modules/scenario";
import { readPlanFile } from "../node/saved-output";
import type { Origin, ReviewNote } from "../plan/review";
import type { Workspace } from "../workspace/workspace";
import { withWorkingFixes } from "./plan-fixes";
import type { PlanQuery, PlanSetup, ReviewedPlan, Snapshot, Subject } from "./plan-protocol";
import { environmentVariables, type Staleness } from "./plan-staleness";

/** Of the templates and data files in a snapshot, together. The review reads the others as they are by then. */
const MOST_DATA_LENGTH = 4 * 2 ** 20;

export function preparePlan(
  workspace: Workspace,
  staleness: Staleness,
  subject: Subject,
): PlanSetup {
  const { folder, inputs } = subject;
  const { fingerprint, paths } = staleness.record({ ...subject, unsaved: [] });
  const { project } = workspace;
  const module = project.module(folder);
  const scenario = previewScenario(workspace, folder, inputs);
  return {
    tool: project.versions(folder).tool,
    isRemote: hasRemoteBackend(module),
    varFiles: varFilesOf(scenario.inputs),
    workspace: scenario.inputs.workspace,
    refusal: refusalToPlan(project, inputs, scenario),
    assignments: assignmentsFor(module, inputs),
    paths: [...new Set([...paths, ...paths.map((path) => project.files.realPath(path))])],
    snapshot: snapshotOf(workspace, paths),
    fingerprint,
  };
}

export function reviewRun(current: Workspace, query: PlanQuery): ReviewedPlan {
  const { folder, inputs, planFile, errors = [], warnings = [] } = query;
  const workspace = previewWorkspace(asPlanned(current, query), folder, inputs);
  const source = { workspace, folder };
  // A saved plan may lie far from any module.
  const isAsPlanned = query.snapshot !== undefined;
  const given = isModule(workspace.project, folder)
    ? { ...source, isAsPlanned }
    : { workspace, near: folder };
  const text = planFile === undefined ? undefined : readPlanFile(normalize(planFile));
  const review =
    text === undefined ? undefined : withWorkingFixes(workspace, reviewPlan(text, given));
  if (errors.length + warnings.length === 0) return { review, errors: [] };
  const redact = textRedactor(source, text, [...environmentVariables(), ...inputs.variables]);
  const asNote = (error: RunError): ReviewNote => noteOf(error, workspace.files, folder, redact);
  const notes = warnings.map((each) => asNote({ ...each, summary: `Warning: ${each.summary}` }));
  return {
    review: review && {
      ...review,
      origin: errors.length > 0 ? asFailed(review.origin) : review.origin,
      notes: [...review.notes, ...notes],
    },
    errors: errors.map(asNote),
  };
}

/** Not every failure is marked in the plan, as when a policy of a remote run refuses it. */
function asFailed(origin: Origin): Origin {
  return origin.kind === "plan" ? { ...origin, hasFailed: true } : origin;
}

/** An edit made during the run would otherwise pass for one that the plan ignores. */
function asPlanned(current: Workspace, { folder, snapshot }: PlanQuery): Workspace {
  if (snapshot === undefined) return current;
  const planned = current.fork();
  const present = sourcesPlanned(current.project, folder);
  for (const path of new Set([...present, ...Object.keys(snapshot)])) {
    const text = snapshot[path];
    if (text !== current.files.read(path)?.text) planned.setBuffer(path, text ?? "");
  }
  return planned;
}

function snapshotOf({ host }: Workspace, paths: readonly string[]): Snapshot {
  const snapshot: Record<string, string> = {};
  let room = MOST_DATA_LENGTH;
  for (const path of paths) {
    const isCode = isConfigurationFile(basename(path)) || isValueFile(path);
    if (!isCode && (room <= 0 || path.endsWith(".tfstate"))) continue;
    try {
      const text = host.readFile(path) ?? "";
      if (!isCode) room -= text.length;
      if (isCode || room > 0) snapshot[path] = text;
    } catch {
      // The review cannot read it either.
    }
  }
  return snapshot;
}
