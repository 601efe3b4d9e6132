import { basename } from "node:path";
import { Uri, window, workspace } from "vscode";
import { listOf } from "../../../server/src/common/wording";
import { withoutLinks } from "../../../server/src/features/markdown";
import type { ValueQuestion } from "./editor";

const SAVE = "Save and Plan";
const OPEN = "Open Plan JSON";
const RUN = "Plan Anyway";

export async function saveFirst(paths: readonly string[]): Promise<boolean> {
  const wanted = new Set(paths.map((path) => Uri.file(path).toString()));
  const unsaved = workspace.textDocuments.filter(
    ({ isDirty, uri }) => isDirty && wanted.has(uri.toString()),
  );
  if (unsaved.length === 0) return true;
  const answer = await window.showWarningMessage(
    `Save ${listOf(unsaved.map(({ fileName }) => basename(fileName)))} first?`,
    { modal: true, detail: "A plan reads the files on disk, not your unsaved edits." },
    SAVE,
  );
  if (answer !== SAVE) return false;
  const saved = await Promise.all(unsaved.map(async (document) => document.save()));
  return saved.every(Boolean);
}

export async function askAboutRemoteRun(): Promise<"run" | "openPlan" | undefined> {
  const detail =
    'Unless its workspace is set to local execution, "cloud" uploads this folder and keeps a plan that others can apply, and "remote" refuses to save a plan at all. Cancel does not stop a run that has started there. You can download the JSON of an earlier run instead.';
  const answer = await window.showWarningMessage(
    "This module's backend can run plans remotely.",
    { modal: true, detail },
    OPEN,
    RUN,
  );
  return answer && (answer === RUN ? "run" : "openPlan");
}

export async function askForPlanFile(folder: string | undefined): Promise<string | undefined> {
  const [file] =
    (await window.showOpenDialog({
      title: "Open a plan that show -json wrote",
      defaultUri: folder === undefined ? undefined : Uri.file(folder),
      filters: { "Plan JSON": ["json"], "All files": ["*"] },
    })) ?? [];
  return file?.fsPath;
}

export async function askForVarFile(folder: string): Promise<string | undefined> {
  const [file] =
    (await window.showOpenDialog({
      title: "Pick a variable file",
      defaultUri: Uri.file(folder),
      filters: { "Variable files": ["tfvars", "json"], "All files": ["*"] },
    })) ?? [];
  return file?.fsPath;
}

export async function askForValue(question: ValueQuestion): Promise<string | undefined> {
  const { name, type, description, isSecret, problem, typed } = question;
  const prompt = problem ?? description;
  return window.showInputBox({
    title: `var.${name}`,
    prompt: prompt && withoutLinks(prompt),
    placeHolder: type,
    value: typed,
    password: isSecret,
    // A secret is often fetched from another window.
    ignoreFocusOut: true,
  });
}
