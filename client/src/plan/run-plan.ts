import { existsSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import isAtLeast from "semver/functions/gte";
import type { RunError } from "../../../server/src/features/run-errors";
import { type Outcome, runProgram } from "../../../server/src/node/run-program";
import { terraformEnvironment } from "../../../server/src/node/terraform-program";
import { printedErrors } from "../printed-errors";
import { notStarted, FailureError, tooOld } from "./failures";
import { PlanStream } from "./plan-stream";

const FIRST_WITH_JSON = "0.12.0";
const FIRST_WITH_STREAM = "0.15.3";
const VERSION = /^(?:Terraform|OpenTofu) v(\d+\.\d+\.\d+)/m;
const TYPED_FILE = "typed-in-the-panel.tfvars";
const PRIVATE = { mode: 0o600 };

export interface PlanRun {
  readonly program: string;
  readonly folder: string;
  /** A private folder for the plan, which the caller removes. */
  readonly scratch: string;
  readonly varFiles: readonly string[];
  /** The text of a variable file, which wins over the others. */
  readonly assignments: string;
  readonly signal: AbortSignal;
  readonly onProgress: (progress: string) => void;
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
}

/** Plans, and never applies. It takes no lock, so a cancelled run can leave none held. */
export async function runPlan(run: PlanRun): Promise<PlanOutcome> {
  const { program, scratch, onProgress } = run;
  // A wrapper that names no version is taken for a recent one.
  const version = VERSION.exec((await execute(run, ["version"])).stdout)?.[1] ?? FIRST_WITH_STREAM;
  if (!isAtLeast(version, FIRST_WITH_JSON)) throw new FailureError(tooOld(program, version));
  const workspace = await selectedWorkspace(run);

  onProgress("Planning");
  const binaryPlan = join(scratch, "plan");
  const { errors, warnings } = await plan(run, binaryPlan, isAtLeast(version, FIRST_WITH_STREAM));
  const unread = { workspace, planFile: undefined, errors, warnings };
  if (errors.length > 0 && !existsSync(binaryPlan)) return unread;

  onProgress("Reading the plan");
  const shown = await execute(run, ["show", "-json", "-no-color", binaryPlan]);
  if (shown.exitCode !== 0)
    return errors.length > 0 ? unread : { ...unread, errors: errorsOf(shown) };
  const planFile = join(scratch, "plan.json");
  await writeFile(planFile, shown.stdout, PRIVATE);
  return { workspace, planFile, errors, warnings };
}

/** The plan does not name it. */
async function selectedWorkspace(run: PlanRun): Promise<string | undefined> {
  const { exitCode, stdout } = await execute(run, ["workspace", "show"]);
  return exitCode === 0 ? stdout.trim().split("\n").at(-1) || undefined : undefined;
}

async function plan(run: PlanRun, out: string, hasStream: boolean): Promise<Diagnostics> {
  const varFiles = [...run.varFiles];
  if (run.assignments !== "") {
    // `-var` would show in the list of processes, and TF_VAR_ would lose to terraform.tfvars.
    const typed = join(run.scratch, TYPED_FILE);
    await writeFile(typed, run.assignments, PRIVATE);
    varFiles.push(typed);
  }
  const args = [
    "plan",
    "-input=false",
    "-lock=false",
    hasStream ? "-json" : "-no-color",
    `-out=${out}`,
    ...varFiles.map((path) => `-var-file=${path}`),
  ];
  const stream = new PlanStream();
  const outcome = await execute(run, args, (line) => {
    const progress = stream.take(line);
    if (progress !== undefined) run.onProgress(progress);
  });
  const warnings = stream.warnings.map(withoutTypedFile);
  if (outcome.exitCode === 0) return { errors: [], warnings };
  const errors = stream.errors.length > 0 ? stream.errors : errorsOf(outcome);
  return { errors: errors.map(withoutTypedFile), warnings };
}

/** That file will be gone before anyone can open it. */
function withoutTypedFile(error: RunError): RunError {
  if (!error.file?.endsWith(TYPED_FILE)) return error;
  return { summary: `${error.summary}, in a value that you typed`, detail: error.detail };
}

function errorsOf({ exitCode, stderr }: Outcome): RunError[] {
  const printed = printedErrors(stderr);
  const ending = exitCode === null ? "was killed" : `exited with code ${exitCode}`;
  return printed.length > 0
    ? printed
    : [{ summary: `It ${ending}, and gave no reason`, detail: "" }];
}

async function execute(
  { program, folder, signal, log }: PlanRun,
  args: readonly string[],
  onLine?: (line: string) => void,
): Promise<Outcome> {
  log(`Running ${program} ${args.join(" ")} in ${folder}`);
  try {
    return await runProgram({ program, args, folder, env: terraformEnvironment(), signal, onLine });
  } catch (error) {
    throw signal.aborted ? error : new FailureError(notStarted(program, error));
  }
}
