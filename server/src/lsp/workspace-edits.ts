import {
  type ClientCapabilities,
  CreateFile,
  type TextEdit,
  type WorkspaceEdit,
} from "vscode-languageserver";
import type { FileChange, Fix } from "../edits/rewrite";
import { lineEndAt, lineStartAt } from "../syntax/lines";
import { SourceFile } from "../syntax/source-file";
import type { Session } from "./session";
import { differenceOf } from "./text-difference";

const NEEDS_REVIEW = "needsReview";

interface DocumentEdit {
  readonly uri: string;
  readonly version: number | null;
  readonly edit: TextEdit;
}

export function canAskForConfirmation({ workspace }: ClientCapabilities): boolean {
  const support = workspace?.workspaceEdit;
  return support?.documentChanges === true && support.changeAnnotationSupport !== undefined;
}

export function canCreateFiles({ workspace }: ClientCapabilities): boolean {
  const { documentChanges = false, resourceOperations = [] } = workspace?.workspaceEdit ?? {};
  return documentChanges && resourceOperations.includes("create");
}

/** An edit that needs confirmation opens in the refactor preview. */
export function toWorkspaceEdit(session: Session, fix: Fix): WorkspaceEdit {
  const { capabilities } = session;
  const edits = fix.changes.map((change) => documentEditOf(session, change));
  if (!capabilities.workspace?.workspaceEdit?.documentChanges)
    return { changes: Object.fromEntries(edits.map(({ uri, edit }) => [uri, [edit]])) };

  const needsReview = !fix.safe && canAskForConfirmation(capabilities);
  const creations = fix.changes
    .filter(({ file }) => session.workspace.files.read(file.path) === undefined)
    .map(({ file }) => CreateFile.create(session.documents.uriOf(file.path)));
  const textEdits = edits.map(({ uri, version, edit }) => ({
    textDocument: { uri, version },
    edits: [needsReview ? { ...edit, annotationId: NEEDS_REVIEW } : edit],
  }));
  const documentChanges = [...creations, ...textEdits];
  const annotation = {
    label: fix.title,
    needsConfirmation: true,
    description: "Can change the plan",
  };
  return needsReview
    ? { documentChanges, changeAnnotations: { [NEEDS_REVIEW]: annotation } }
    : { documentChanges };
}

/** The edit is made for the text that the client has, which behind a link can be another than ours. */
function documentEditOf(session: Session, { file, newText }: FileChange): DocumentEdit {
  const { documents } = session;
  const { uri, version = null } = documents.sourceOf(file.path);
  const older = session.isOutdated(uri) ? documents.get(uri)?.getText() : undefined;
  const edited = older === undefined ? file : new SourceFile(file.path, older);
  return { uri, version, edit: toTextEdit(edited, newText) };
}

/** One edit for a file, over the lines that differ, so that a preview cannot apply half a migration to it. */
function toTextEdit(file: SourceFile, newText: string): TextEdit {
  const { text } = file;
  const difference = differenceOf(text, newText);
  const start = lineStartAt(text, difference.start);
  const end = lineEndAt(text, Math.max(start, difference.oldEnd - 1));
  return {
    range: file.lines.rangeOf({ start, end }),
    newText: newText.slice(start, newText.length - (text.length - end)),
  };
}
