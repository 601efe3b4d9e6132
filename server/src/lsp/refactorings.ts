import {
  type CodeAction,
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

/** What finds a listed refactoring again. */
interface Deferred {
  readonly params: CodeActionParams;
  readonly version: number | undefined;
  readonly title: string;
}

interface Offer {
  readonly kind: string;
  readonly written: Fix | Unavailable;
}

/** Trying one in every environment can take seconds. That waits until it is picked, where a client allows. */
export function refactoringsFor(
  session: Session,
  params: CodeActionParams,
  isWanted: (kind: string) => boolean,
): Proposal[] {
  const { disabledSupport, resolveSupport, dataSupport } =
    session.capabilities.textDocument?.codeAction ?? {};
  const mayDefer = dataSupport && resolveSupport?.properties.includes("edit");
  const version = session.documents.get(params.textDocument.uri)?.version;
  return offersFor(session, params, isWanted).flatMap(({ kind, written }): Proposal[] => {
    const { title } = written;
    if (mayDefer && !("reason" in written)) {
      const request = { ...params, context: { ...params.context, diagnostics: [] } };
      const deferred: Deferred = { params: request, version, title };
      return [{ kind, data: { deferred }, fix: { title, safe: written.safe, changes: [] } }];
    }
    const offer = proven(session.workspace, written);
    if (!("reason" in offer)) return [{ kind, fix: offer }];
    // A client that cannot grey an action out would let the user pick it, to no effect.
    const disabled = { reason: offer.reason };
    return disabledSupport ? [{ kind, disabled, fix: { title, safe: true, changes: [] } }] : [];
  });
}

/** Undefined for an action that came with its edit. */
export function deferredRefactoring(
  session: Session,
  action: CodeAction,
): Fix | Unavailable | undefined {
  const { deferred } = (action.data ?? {}) as { deferred?: Deferred };
  if (deferred === undefined) return undefined;
  const { params, version, title } = deferred;
  const isCurrent = session.documents.get(params.textDocument.uri)?.version === version;
  const offers = isCurrent ? offersFor(session, params, (kind) => kind === action.kind) : [];
  const offer = offers.find(({ written }) => written.title === title);
  if (offer) return proven(session.workspace, offer.written);
  return { title, reason: "The code has changed since it was offered. Try again." };
}

function offersFor(
  session: Session,
  { textDocument, range, context }: CodeActionParams,
  isWanted: (kind: string) => boolean,
): Offer[] {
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
    ...rewrites.map((written) => ({ kind: REWRITE, written })),
    ...(extraction ? [{ kind: EXTRACT, written: extraction }] : []),
  ];
}
