import type { ClientCapabilities, TextEdit, WorkspaceEdit } from "vscode-languageserver";
import type { FileChange } from "../edits/rewrite";
import type { Fix } from "../rules/rule";
import { lineEndAt, lineStartAt } from "../syntax/lines";
import type { Session } from "./session";

const NEEDS_REVIEW = "needsReview";

export function canAskForConfirmation({ workspace }: ClientCapabilities): boolean {
  const support = workspace?.workspaceEdit;
  return support?.documentChanges === true && support.changeAnnotationSupport !== undefined;
}

/** An edit that needs confirmation opens in the refactor preview. */
export function toWorkspaceEdit({ capabilities, documents }: Session, fix: Fix): WorkspaceEdit {
  if (!capabilities.workspace?.workspaceEdit?.documentChanges) {
    const edits = fix.changes.map((change) => [
      documents.uriOf(change.file.path),
      [toTextEdit(change)],
    ]);
    return { changes: Object.fromEntries(edits) as WorkspaceEdit["changes"] };
  }
  const needsReview = !fix.safe && canAskForConfirmation(capabilities);
  const documentChanges = fix.changes.map((change) => ({
    textDocument: {
      uri: documents.uriOf(change.file.path),
      version: documents.versionOf(change.file.path) ?? null,
    },
    edits: [
      needsReview ? { ...toTextEdit(change), annotationId: NEEDS_REVIEW } : toTextEdit(change),
    ],
  }));
  const annotation = {
    label: fix.title,
    needsConfirmation: true,
    description: "Can change the plan",
  };
  return needsReview
    ? { documentChanges, changeAnnotations: { [NEEDS_REVIEW]: annotation } }
    : { documentChanges };
}

/** One edit for a file, over the lines that differ, so that a preview cannot apply half a migration to it. */
function toTextEdit({ file, newText }: FileChange): TextEdit {
  const { text } = file;
  const shortest = Math.min(text.length, newText.length);
  let same = 0;
  while (same < shortest && text[same] === newText[same]) same += 1;
  let sameAtEnd = 0;
  while (sameAtEnd < shortest - same && text.at(-1 - sameAtEnd) === newText.at(-1 - sameAtEnd))
    sameAtEnd += 1;

  const start = lineStartAt(text, same);
  const end = lineEndAt(text, Math.max(start, text.length - sameAtEnd - 1));
  return {
    range: file.lines.rangeOf({ start, end }),
    newText: newText.slice(start, newText.length - (text.length - end)),
  };
}
