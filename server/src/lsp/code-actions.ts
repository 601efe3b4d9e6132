import {
  type CodeAction,
  CodeActionKind,
  type CodeActionParams,
  type TextEdit,
  type WorkspaceEdit,
} from "vscode-languageserver";
import type { FileChange } from "../edits/rewrite";
import { refactoringsAt } from "../features/refactorings";
import type { Fix } from "../rules/rule";
import { lineEndAt, lineStartAt } from "../syntax/lines";
import type { Dialect } from "../syntax/tree";
import type { Finding } from "../workspace/findings";
import { fixModule, objectionTo, preferredFix } from "../workspace/fixing";
import { familyOf } from "../workspace/settings";
import { suppressInFile, suppressOnLine } from "../workspace/suppressions";
import { toDiagnostic } from "./diagnostics";
import type { Session } from "./session";

const FIX_ALL = `${CodeActionKind.SourceFixAll}.faultline`;
const NEEDS_REVIEW = "needsReview";

export const CODE_ACTION_KINDS = [CodeActionKind.QuickFix, CodeActionKind.RefactorRewrite, FIX_ALL];
/** Runs once a fix is applied, to show what the user must do besides. */
export const SHOW_NOTES = "faultline.showFixNotes";

type Offer = Omit<CodeAction, "title" | "edit"> & { readonly fix: Fix };

export async function codeActionsFor(
  session: Session,
  params: CodeActionParams,
): Promise<CodeAction[]> {
  const { workspace, documents } = session;
  const { uri } = params.textDocument;
  const [path, folder] = [documents.pathOf(uri), documents.folderOf(uri)];
  const lines = workspace.files.read(path)?.lines;
  if (lines === undefined) return [];
  const module = workspace.project.module(folder);
  const selection = {
    start: lines.offsetAt(params.range.start),
    end: lines.offsetAt(params.range.end),
  };
  const { only } = params.context;
  const isWanted = (kind: string): boolean =>
    only?.some((wanted) => `${kind}.`.startsWith(`${wanted}.`)) ?? kind !== FIX_ALL;

  const offers: Offer[] = [];
  if (isWanted(CodeActionKind.QuickFix)) {
    const { start, end } = params.range;
    const isOnSelectedLine = ({ span }: Finding): boolean =>
      lines.positionAt(span.start).line <= end.line &&
      lines.positionAt(span.end).line >= start.line;
    offers.push(
      ...session
        .findingsIn(uri)
        .filter(isOnSelectedLine)
        .flatMap((finding) => quickFixes(session, finding, module.dialect)),
    );
  }
  if (isWanted(CodeActionKind.RefactorRewrite)) {
    const fixes = refactoringsAt(module, path, selection).filter(
      (fix) => !offers.some((offer) => offer.fix.title === fix.title),
    );
    offers.push(...fixes.map((fix) => ({ kind: CodeActionKind.RefactorRewrite, fix })));
  }
  if (isWanted(FIX_ALL)) {
    const { changes } = fixModule(workspace.fork(), folder, {
      unsafe: false,
      accepts: (other) => other === path,
    });
    if (changes.length > 0)
      offers.push({
        kind: FIX_ALL,
        fix: { title: "Apply all safe Faultline fixes", safe: true, changes },
      });
  }

  // The versions are taken now: the documents may change while HashiCorp's parser looks at the result.
  const actions = offers.map((offer) => toCodeAction(session, offer));
  const objections = await Promise.all(
    offers.map(({ fix }) => objectionTo(workspace.host, fix.changes, module.dialect)),
  );
  for (const objection of objections)
    if (objection !== undefined) workspace.host.logError(`A fix was withheld: ${objection}`);
  return actions.filter((_, index) => objections[index] === undefined);
}

function quickFixes(session: Session, finding: Finding, dialect: Dialect): Offer[] {
  const common = { kind: CodeActionKind.QuickFix, diagnostics: [toDiagnostic(session, finding)] };
  const fixes = finding
    .fixes()
    .map((fix) => ({ ...common, fix, isPreferred: fix === preferredFix(finding) }));
  const { id } = finding.rule;
  // Hiding these would not make Terraform read the file.
  const canSuppress = !["syntax", "meta"].includes(familyOf(id));
  const suppressions = canSuppress
    ? [suppressOnLine(id, finding, dialect), suppressInFile(id, finding, dialect)]
    : [];
  return [...fixes, ...suppressions.map((fix) => ({ ...common, fix }))];
}

function toCodeAction(session: Session, { fix, ...rest }: Offer): CodeAction {
  const { title, notes = [] } = fix;
  const command =
    notes.length > 0 ? { title, command: SHOW_NOTES, arguments: [...notes] } : undefined;
  return { ...rest, title, edit: toWorkspaceEdit(session, fix), command };
}

/** An edit that needs confirmation opens in the refactor preview. */
function toWorkspaceEdit({ capabilities, documents }: Session, fix: Fix): WorkspaceEdit {
  const support = capabilities.workspace?.workspaceEdit;
  if (!support?.documentChanges) {
    const edits = fix.changes.map((change) => [
      documents.uriOf(change.file.path),
      [toTextEdit(change)],
    ]);
    return { changes: Object.fromEntries(edits) as WorkspaceEdit["changes"] };
  }
  const needsReview = !fix.safe && support.changeAnnotationSupport !== undefined;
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
