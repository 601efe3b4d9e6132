import { basename } from "node:path";
import { languages, workspace, type WorkspaceEdit } from "vscode";
import type { RenameMiddleware } from "vscode-languageclient/node";
import { SELECTOR } from "./documents";

/** The server reads some files, such as tests, from disk. An edit for that text would garble an unsaved one. */
export function requestToSave(edit: WorkspaceEdit | null | undefined): string | undefined {
  const unsaved = workspace.textDocuments.find(
    (document) =>
      document.isDirty && languages.match(SELECTOR, document) === 0 && edit?.has(document.uri),
  );
  return unsaved && `Save ${basename(unsaved.uri.path)} first, as it needs the edit too.`;
}

export const guardUnsavedFiles: RenameMiddleware = {
  async provideRenameEdits(document, position, newName, token, next) {
    const edit = await next(document, position, newName, token);
    const request = requestToSave(edit);
    if (request !== undefined) throw new Error(request);
    return edit;
  },
};
