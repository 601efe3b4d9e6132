import { existsSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import isAtLeast from "semver/functions/gte";
import type { RunError } from "../../../server/src/features/run-errors";
import { type Outcome, runProgram } from "../../../server/src/node/run-program";
import { terraformEnvironment } from "../../../server/src/node/terraform-program";
import { printedErrors } from "../printed-errors";
import { type FailedRun, FailureError, missingWorkspace, notStarted, tooOld } from "./failures";
import { PlanStream, type RemoteRun } from "./plan-stream";
import {
  releaseIn,
  runWithVariables,
  TYPED_FILE,
  type Variables,
  varFileFlags,
} from "./var-file-flags";

const FIRST_WITH_JSON = "0.12.0";
const FIRST_WITH_STREAM = "0.15.3";
const PRIVATE = { mode: 0o600 };

/** Follows a run, and can stop it. */
export interface Watcher {
  readonly signal: AbortSignal;
  readonly onProgress: (progress: string) => void;
  /** The plan runs on another machine. Called again once its link is known. */
  readonly onRemote: (run: RemoteRun) => void;
}

export interface PlanRun extends Watcher, Variables {
  readonly program: string;
  readonly folder: string;
  /** Without it, the one that is selected. */
  readonly workspace?: string;
  /** A private folder for the plan, which the caller removes. */
  readonly scratch: string;
  /** Takes no secret. */
  readonly log: (line: string) => void;
}

interface Diagnostics {
  /** Empty only if all went well. */
  readonly errors: readonly RunError[];
  readonly warnings: readonly RunError[];
}

export interface PlanOutcome extends Diagnostics {
  readonly workspace: string | undefined;
  /** The plan as JSON, within the scratch folder. An errored plan may still have one. */
  readonly planFile: string | undefined;
  /** The one that gave the errors. */
  readonly command: FailedRun["command"];
}

/** Plans, and never applies. It takes no lock, so a cancelled run can leave none held. */
export async function runPlan(run: PlanRun): Promise<PlanOutcome> {
  const { program, scratch, onProgress } = run;
  const release = releaseIn((await execute(run, ["version"])).stdout);
  // A wrapper that names no version is taken for a recent one.
  const version = release?.version ?? FIRST_WITH_STREAM;
  if (!isAtLeast(version, FIRST_WITH_JSON)) throw new FailureError(tooOld(program, version));
  const workspace = run.workspace ?? (await selectedWorkspace(run));
  const variables = await varFileFlags(run, scratch);
  const unlisted = await checkWorkspace(run, variables);
  if (unlisted.length > 0)
    return {
      workspace,
      planFile: undefined,
      errors: unlisted,
      warnings: [],
      command: "workspace list",
    };

  onProgress("Planning");
  const binaryPlan = join(scratch, "plan");
  const format = isAtLeast(version, FIRST_WITH_STREAM) ? "-json" : "-no-color";
  const { errors, warnings } = await plan(run, [format, `-out=${binaryPlan}`, ...variables]);
  const unread = { workspace, planFile: undefined, errors, warnings, command: "plan" } as const;
  if (errors.length > 0 && !existsSync(binaryPlan)) return unread;

  onProgress("Reading the plan");
  const shown = await runWithVariables(release, variables, (flags) =>
    execute(run, ["show", "-json", "-no-color", ...flags, binaryPlan]),
  );
  if (shown.exitCode !== 0)
    return errors.length > 0 ? unread : { ...unread, errors: errorsOf(shown), command: "show" };
  const planFile = join(scratch, "plan.json");
  await writeFile(planFile, shown.stdout, PRIVATE);
  return { ...unread, planFile };
}

/** A plan in a workspace that is not there would create it in the backend. Gives the errors of asking. */
async function checkWorkspace(run: PlanRun, variables: readonly string[]): Promise<RunError[]> {
  const { program, workspace } = run;
  if (workspace === undefined) return [];
  const listed = await runWithVariables(undefined, variables, (flags) =>
    execute({ ...run, workspace: undefined }, ["workspace", "list", "-no-color", ...flags]),
  );
  if (listed.exitCode !== 0) return errorsOf(listed);
  const names = listed.stdout.split("\n").map((line) => line.replace(/^\*/, "").trim());
  if (!names.includes(workspace)) throw new FailureError(missingWorkspace(program, workspace));
  return [];
}

/** The plan does not name it. */
async function selectedWorkspace(run: PlanRun): Promise<string | undefined> {
  const { exitCode, stdout } = await execute(run, ["workspace", "show"]);
  return exitCode === 0 ? stdout.trim().split("\n").at(-1) || undefined : undefined;
}

async function plan(run: PlanRun, flags: readonly string[]): Promise<Diagnostics> {
  const stream = new PlanStream(run.onRemote);
  const outcome = await execute(run, ["plan", "-input=false", "-lock=false", ...flags], (line) => {
    const progress = stream.take(line);
    if (progress !== undefined) run.onProgress(progress);
  });
  const named = (error: RunError): RunError => withoutTypedFile(error, run.assignments);
  const warnings = stream.warnings.map(named);
  if (outcome.exitCode === 0) return { errors: [], warnings };
  const errors = stream.errors.length > 0 ? stream.errors : errorsOf(outcome);
  return { errors: errors.map(named), warnings };
}

/** That file will be gone before anyone can open it. */
function withoutTypedFile(error: RunError, assignments: string): RunError {
  const { summary, detail, file, line = 0 } = error;
  if (!file?.endsWith(TYPED_FILE)) return error;
  const name = /^([\w-]+) = /.exec(assignments.split("\n")[line - 1] ?? "")?.[1];
  const value =
    name === undefined ? "a value that you typed" : `the value that you typed for var.${name}`;
  return { summary: `${summary}, in ${value}`, detail };
}

function errorsOf({ exitCode, stderr }: Outcome): RunError[] {
  const printed = printedErrors(stderr);
  const ending = exitCode === null ? "was killed" : `exited with code ${exitCode}`;
  return printed.length > 0
    ? printed
    : [{ summary: `It ${ending}, and gave no reason`, detail: "" }];
}

async function execute(
  { program, folder, workspace, signal, log }: PlanRun,
  args: readonly string[],
  onLine?: (line: string) => void,
): Promise<Outcome> {
  log(`Running ${program} ${args.join(" ")} in ${folder}`);
  // Unlike `workspace select`, this leaves the user's own selection as it is.
  const env = { ...terraformEnvironment(), ...(workspace && { TF_WORKSPACE: workspace }) };
  try {
    return await runProgram({ program, args, folder, env, signal, onLine });
  } catch (error) {
    throw signal.aborted ? error : new FailureError(notStarted(program, error));
  }
}
