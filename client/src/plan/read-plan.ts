import { basename, relative } from "node:path";
import { listOf } from "../../../server/src/common/wording";
import {
  Fingerprint,
  type PlanSetup,
  PreparePlan,
  ReviewPlan,
  type Subject,
} from "../../../server/src/lsp/plan-protocol";
import { findTerraform, ignoredVariables } from "../../../server/src/node/terraform-program";
import type { PreviewInputs } from "../../../server/src/plan/preview";
import type { Review } from "../../../server/src/plan/review";
import type { PlanContent } from "../../panel/messages";
import type { Editor } from "./editor";
import { failedRun, FailureError, missingProgram, nameOf, UNTRUSTED } from "./failures";
import { withPrivateFolder } from "./private-folder";
import { runPlan, type Watcher } from "./run-plan";

/** How a run, or the reading of a file, ended. */
export interface PlanResult {
  readonly content: PlanContent;
  /** Those that it was made with, secrets included. */
  readonly inputs: PreviewInputs;
  /** Of the source at the time. */
  readonly fingerprint?: string;
  /** The file that it was read from, unless it was run. */
  readonly savedPlan?: string;
}

/** Throws where the file is no plan. */
export async function readSavedPlan(
  editor: Editor,
  subject: Subject,
  savedPlan: string,
): Promise<PlanResult> {
  const unsaved = editor.unsavedFiles();
  const fingerprint = await editor.ask(Fingerprint, { ...subject, unsaved, savedPlan });
  const { review } = await editor.ask(ReviewPlan, { ...subject, planFile: savedPlan });
  const label = basename(savedPlan);
  const content: PlanContent = review
    ? { status: "ready", review, label, isStale: false }
    : { status: "none" };
  return { content, inputs: subject.inputs, fingerprint, savedPlan };
}

/** The program to run in a module, with what it needs. Throws where none may or can be run. */
export async function prepare(
  editor: Editor,
  subject: Subject,
): Promise<{ program: string; setup: PlanSetup }> {
  if (!editor.isTrusted()) throw new FailureError(UNTRUSTED);
  const setup = await editor.ask(PreparePlan, subject);
  const program = findTerraform(setup.tool, editor.terraformPath());
  if (program === undefined) throw new FailureError(missingProgram(editor.terraformPath()));
  return { program, setup };
}

export async function readRealPlan(
  editor: Editor,
  subject: Subject,
  watcher: Watcher,
): Promise<PlanResult> {
  const { folder, inputs } = subject;
  const { program, setup } = await prepare(editor, subject);
  const { varFiles, assignments, snapshot, fingerprint } = setup;

  const time = new Date().toLocaleTimeString([], { timeStyle: "short" });
  const log = (line: string): void => editor.log(line);

  const content = await withPrivateFolder(async (scratch): Promise<PlanContent> => {
    const run = { ...watcher, program, folder, scratch, varFiles, assignments, log };
    const outcome = await runPlan({ ...run, workspace: setup.workspace });
    const { workspace, planFile, errors, warnings, command } = outcome;
    const query = { folder, inputs, planFile, errors, warnings, snapshot };
    const { review, errors: notes } = await editor.ask(ReviewPlan, query);
    for (const { message } of notes) log(message);
    const failure =
      errors.length > 0
        ? failedRun({ program, command, errors, notes, hasTypedValues: assignments !== "" })
        : undefined;
    if (review === undefined) return failure ? { status: "failed", failure } : { status: "none" };
    const label = `${describeRun(program, workspace, varFiles, subject)}, at ${time}`;
    return { status: "ready", review: notingIgnored(review), label, isStale: false, failure };
  });
  return { content, inputs, fingerprint };
}

function describeRun(
  program: string,
  workspace: string | undefined,
  varFiles: readonly string[],
  { folder, inputs }: Subject,
): string {
  const given = [
    ...varFiles.map((path) => relative(folder, path)),
    ...inputs.variables.map(({ name }) => `your var.${name}`),
  ];
  const where = workspace === undefined ? "" : ` in the workspace ${workspace}`;
  const { root, name = root && basename(root) } = inputs.environment ?? {};
  const what = name === undefined ? "" : ` for ${name}`;
  return `${nameOf(program)} plan${what}${where}${given.length > 0 ? `, with ${listOf(given)}` : ""}`;
}

function notingIgnored(review: Review): Review {
  const names = ignoredVariables();
  if (names.length === 0) return review;
  const message = `This plan was made without the arguments in ${listOf(names)}, so one in your terminal may differ.`;
  return { ...review, notes: [...review.notes, { message }] };
}
