import {
  CodeActionKind,
  type CodeActionParams,
  CodeActionTriggerKind,
} from "vscode-languageserver";
import type { Fix } from "../edits/rewrite";
import { extractionAt, proven, refactoringsAt, type Unavailable } from "../features/refactorings";
import type { Proposal } from "./code-actions";
import { isScratch } from "./documents";
import { fileOf, moduleOf } from "./locations";
import type { Session } from "./session";
import { canCreateFiles } from "./workspace-edits";

const { RefactorRewrite: REWRITE, RefactorExtract: EXTRACT } = CodeActionKind;

export const REFACTORING_KINDS = [REWRITE, EXTRACT];

export function refactoringsFor(
  session: Session,
  { textDocument, range, context }: CodeActionParams,
  isWanted: (kind: string) => boolean,
): Proposal[] {
  const file = fileOf(session, textDocument);
  if (file === undefined) return [];
  const selection = {
    start: file.lines.offsetAt(range.start),
    end: file.lines.offsetAt(range.end),
  };
  const request = { isUnprompted: context.triggerKind === CodeActionTriggerKind.Automatic };
  const { workspace, capabilities } = session;
  const module = moduleOf(session, textDocument);
  const rewrites = isWanted(REWRITE)
    ? refactoringsAt(workspace, module, file, selection, request)
    : [];
  const mayExtract = isWanted(EXTRACT) && canCreateFiles(capabilities) && !isScratch(module.folder);
  const extraction = mayExtract && extractionAt(workspace, module, file, selection, request);
  return [
    ...rewrites.flatMap((offer) => proposalsOf(session, REWRITE, offer)),
    ...(extraction ? proposalsOf(session, EXTRACT, extraction) : []),
  ];
}

function proposalsOf(
  { capabilities, workspace }: Session,
  kind: string,
  written: Fix | Unavailable,
): Proposal[] {
  const offer = proven(workspace, written);
  if (!("reason" in offer)) return [{ kind, fix: offer }];
  // A client that cannot grey an action out would let the user pick it, to no effect.
  if (!capabilities.textDocument?.codeAction?.disabledSupport) return [];
  const { title, reason } = offer;
  return [{ kind, disabled: { reason }, fix: { title, safe: true, changes: [] } }];
}
