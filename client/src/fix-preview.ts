import { basename } from "node:path";
import {
  CodeAction,
  type Command,
  commands,
  type Disposable,
  type Uri,
  window,
  workspace,
  WorkspaceEdit,
} from "vscode";
import type { CodeActionMiddleware } from "vscode-languageclient/node";
import type { FixData } from "../../server/src/lsp/protocol";

const FINISH_FIX = "faultline.finishFix";
const APPLY_THE_REST = "Apply the Rest";

interface PreviewedFix {
  readonly edit: WorkspaceEdit;
  /** The text of each file before the fix, by URI. */
  readonly before: ReadonlyMap<string, string>;
  readonly showNotes: Command | undefined;
}

export function registerFixPreview(): Disposable {
  return commands.registerCommand(FINISH_FIX, finishFix);
}

export function previewUnsafeFixes(existingFile: Uri): CodeActionMiddleware {
  return {
    async provideCodeActions(document, range, context, token, next) {
      const actions = (await next(document, range, context, token)) ?? [];
      for (const action of actions.filter(isUnsafeFix)) await previewWhole(action, existingFile);
      return actions;
    },
  };
}

function isUnsafeFix(action: CodeAction | Command): action is CodeAction {
  return action instanceof CodeAction && "data" in action && !(action.data as FixData).safe;
}

/**
 * Makes a fix open in the refactor preview with every file ticked.
 *
 * VS Code opens the preview if any part of an edit needs confirmation, and leaves those parts
 * unticked, which invites applying half a migration. So the only part that asks is one that does
 * nothing, and that the preview does not list: creating a file that exists already.
 */
async function previewWhole(action: CodeAction, existingFile: Uri): Promise<void> {
  const edit = action.edit ?? new WorkspaceEdit();
  const ticked = new WorkspaceEdit();
  const before = new Map<string, string>();
  for (const [uri, edits] of edit.entries()) {
    ticked.set(uri, edits);
    before.set(uri.toString(), await currentText(uri));
  }
  const confirmation = { label: action.title, needsConfirmation: true };
  ticked.createFile(existingFile, { ignoreIfExists: true }, confirmation);

  const fix: PreviewedFix = { edit, before, showNotes: action.command };
  action.edit = ticked;
  action.command = { title: action.title, command: FINISH_FIX, arguments: [fix] };
}

/** Runs after the preview's Apply. A file can still be unticked there, and nothing can forbid it. */
async function finishFix({ edit, before, showNotes }: PreviewedFix): Promise<void> {
  const rest = new WorkspaceEdit();
  for (const [uri, edits] of edit.entries()) {
    if ((await currentText(uri)) === before.get(uri.toString())) rest.set(uri, edits);
  }
  if (rest.size > 0) await offerTheRest(rest);
  if (showNotes) await commands.executeCommand(showNotes.command, ...(showNotes.arguments ?? []));
}

async function offerTheRest(rest: WorkspaceEdit): Promise<void> {
  const names = rest.entries().map(([uri]) => basename(uri.path));
  const detail = "Its edits only work together. Apply the rest, or undo the fix before you plan.";
  const answer = await window.showWarningMessage(
    `The fix was not applied to ${names.join(", ")}.`,
    { modal: true, detail },
    APPLY_THE_REST,
  );
  if (answer === APPLY_THE_REST) await workspace.applyEdit(rest, { isRefactoring: true });
}

/** Without opening the file, which the language servers would all be told of. */
async function currentText(uri: Uri): Promise<string> {
  const open = workspace.textDocuments.find((each) => each.uri.toString() === uri.toString());
  return open?.getText() ?? new TextDecoder().decode(await workspace.fs.readFile(uri));
}
