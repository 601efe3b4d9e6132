import {
  CodeActionKind,
  type CodeActionParams,
  CodeActionTriggerKind,
} from "vscode-languageserver";
import { refactoringsAt, type Unavailable } from "../features/refactorings";
import type { Proposal } from "./code-actions";
import { fileOf, moduleOf } from "./locations";
import type { Session } from "./session";

const { RefactorRewrite: REWRITE, RefactorExtract: EXTRACT } = CodeActionKind;

export const REFACTORING_KINDS = [REWRITE, EXTRACT];

export function refactoringsFor(
  session: Session,
  { textDocument, range, context }: CodeActionParams,
  isWanted: (kind: string) => boolean,
): Proposal[] {
  const file = fileOf(session, textDocument);
  if (file === undefined || !isWanted(REWRITE)) return [];
  const selection = {
    start: file.lines.offsetAt(range.start),
    end: file.lines.offsetAt(range.end),
  };
  const isUnprompted = context.triggerKind === CodeActionTriggerKind.Automatic;
  const module = moduleOf(session, textDocument);
  return refactoringsAt(session.workspace.project, module, file, selection, {
    isUnprompted,
  }).flatMap((each) => ("reason" in each ? disabled(session, each) : { kind: REWRITE, fix: each }));
}

/** A client that cannot grey an action out would let the user pick it, to no effect. */
function disabled({ capabilities }: Session, { title, reason }: Unavailable): Proposal[] {
  if (!capabilities.textDocument?.codeAction?.disabledSupport) return [];
  return [{ kind: REWRITE, disabled: { reason }, fix: { title, safe: true, changes: [] } }];
}
