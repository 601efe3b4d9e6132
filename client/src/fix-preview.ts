import { basename } from "node:path";
import {
  CodeAction,
  type Command,
  commands,
  type Disposable,
  type ExtensionContext,
  type TextEdit,
  Uri,
  window,
  workspace,
  WorkspaceEdit,
} from "vscode";
import type { CodeActionMiddleware } from "vscode-languageclient/node";
import type { FixData } from "../../server/src/lsp/protocol";
import { withDiff } from "./fix-diff";
import { requestToSave } from "./unsaved-files";

const PREVIEW_FIX = "faultline.previewFix";
const SHOW_NOTES = "faultline.showFixNotes";
const APPLY_THE_REST = "Apply the Rest";

interface UnsafeFix {
  readonly title: string;
  readonly files: readonly FileEdits[];
  readonly showNotes: Command | undefined;
}

interface FileEdits {
  readonly uri: Uri;
  readonly edits: TextEdit[];
  /** The text that the edits were made for. */
  readonly text: string;
}

/**
 * Turns each unsafe fix into a command. Left to itself, VS Code would open the refactor preview
 * with no diff and every file unticked, which invites applying half a migration.
 */
export const previewUnsafeFixes: CodeActionMiddleware = {
  async provideCodeActions(document, range, context, token, next) {
    const actions = (await next(document, range, context, token)) ?? [];
    for (const action of actions) await prepare(action);
    return actions;
  },
  async resolveCodeAction(item, token, next) {
    if (item.command?.command === PREVIEW_FIX) return item;
    const action = await next(item, token);
    if (action) await prepare(action);
    return action;
  },
};

/** A refactoring has no edit until it is resolved. */
async function prepare(action: CodeAction | Command): Promise<void> {
  if (!(action instanceof CodeAction) || action.edit === undefined) return;
  const { title } = action;
  const reason = requestToSave(action.edit);
  if (reason !== undefined) {
    action.disabled = { reason };
    action.command = { title, command: SHOW_NOTES, arguments: [reason] };
  } else if (isUnsafeFix(action)) {
    action.command = { title, command: PREVIEW_FIX, arguments: [await unsafeFixOf(action)] };
  } else {
    return;
  }
  action.edit = undefined;
}

/** Does what choosing the action in the Quick Fix menu would. */
export async function takeFix(action: CodeAction): Promise<void> {
  const { edit, command } = action;
  if (isUnsafeFix(action)) {
    const objection = requestToSave(edit);
    if (objection !== undefined) throw new Error(objection);
    return commands.executeCommand(PREVIEW_FIX, await unsafeFixOf(action));
  }
  if (edit !== undefined && (await applyEdit(edit))) await runCommand(command);
}

export function registerFixPreview({ extensionUri }: ExtensionContext): Disposable {
  const existingFile = Uri.joinPath(extensionUri, "package.json");
  return commands.registerCommand(PREVIEW_FIX, (fix: UnsafeFix) => previewFix(fix, existingFile));
}

function isUnsafeFix(action: CodeAction | Command): action is CodeAction {
  return action instanceof CodeAction && "data" in action && !(action.data as FixData).safe;
}

async function unsafeFixOf({ title, edit, command }: CodeAction): Promise<UnsafeFix> {
  const files: FileEdits[] = [];
  for (const [uri, edits] of edit?.entries() ?? []) {
    files.push({ uri, edits, text: await currentText(uri) });
  }
  return { title, files, showNotes: command };
}

async function previewFix(fix: UnsafeFix, existingFile: Uri): Promise<void> {
  const { title, files, showNotes } = fix;
  if ((await unchangedAmong(files)).length < files.length) {
    void window.showWarningMessage("The code has changed since this fix was offered. Try again.");
    return;
  }

  // The preview opens if any part of an edit needs confirmation, and unticks that part. So the one
  // part that asks does nothing, and is not even listed: it creates a file that exists already.
  const edit = editOf(files);
  edit.createFile(
    existingFile,
    { ignoreIfExists: true },
    { label: title, needsConfirmation: true },
  );
  if (!(await withDiff(title, edit, () => applyEdit(edit)))) return;

  // Nothing can stop the user from unticking a file.
  const leftOut = await unchangedAmong(files);
  if (leftOut.length > 0) await offerTheRest(leftOut);
  await runCommand(showNotes);
}

async function runCommand(command: Command | undefined): Promise<void> {
  if (command) await commands.executeCommand(command.command, ...(command.arguments ?? []));
}

async function offerTheRest(files: readonly FileEdits[]): Promise<void> {
  const names = files.map(({ uri }) => basename(uri.path));
  const detail = "Its edits only work together. Apply the rest, or undo the fix before you plan.";
  const answer = await window.showWarningMessage(
    `The fix was not applied to ${names.join(", ")}.`,
    { modal: true, detail },
    APPLY_THE_REST,
  );
  if (answer === APPLY_THE_REST) await applyEdit(editOf(files));
}

function editOf(files: readonly FileEdits[]): WorkspaceEdit {
  const edit = new WorkspaceEdit();
  for (const { uri, edits } of files) edit.set(uri, edits);
  return edit;
}

function applyEdit(edit: WorkspaceEdit): Thenable<boolean> {
  return workspace.applyEdit(edit, { isRefactoring: true });
}

async function unchangedAmong(files: readonly FileEdits[]): Promise<FileEdits[]> {
  const texts = await Promise.all(files.map(({ uri }) => currentText(uri)));
  return files.filter(({ text }, index) => text === texts[index]);
}

/** Opens no file, which every language server would be told of. Opening evens out line ends. */
async function currentText(uri: Uri): Promise<string> {
  const open = workspace.textDocuments.find((each) => each.uri.toString() === uri.toString());
  const text = open?.getText() ?? new TextDecoder().decode(await workspace.fs.readFile(uri));
  return text.replaceAll("\r\n", "\n");
}
