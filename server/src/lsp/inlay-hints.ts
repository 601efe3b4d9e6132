import type { InlayHint, InlayHintParams } from "vscode-languageserver";
import { instanceCountsIn } from "../features/instance-counts";
import { replacementHintsIn } from "../features/replacement-hints";
import type { Session } from "./session";

const PAUSE_MS = 300;

export function inlayHints(
  { workspace, documents }: Session,
  { textDocument, range }: InlayHintParams,
): InlayHint[] {
  const path = documents.pathOf(textDocument.uri);
  const file = workspace.files.read(path);
  if (file === undefined || file.isJson) return [];
  const { lines } = file;
  const span = { start: lines.offsetAt(range.start), end: lines.offsetAt(range.end) };
  const counts = instanceCountsIn(workspace, path, span).map(({ offset, label }) => ({
    position: lines.positionAt(offset),
    // Without a mark, `count = 1` and its hint read as one number.
    label: `→ ${label}`,
    paddingLeft: true,
  }));
  const replacements = replacementHintsIn(workspace, path, span).map(({ offset, ...words }) => ({
    position: lines.positionAt(offset),
    ...words,
    paddingLeft: true,
  }));
  return [...counts, ...replacements];
}

/** A client asks again only for the file that is edited, but a count may follow any other. Call this after each check. */
export function hintRefresher(session: Session): () => void {
  let timer: NodeJS.Timeout | undefined;
  const refresh = (): void => {
    // A client that is closing may refuse.
    session.connection.languages.inlayHint.refresh().catch(() => undefined);
  };
  return () => {
    if (!session.capabilities.workspace?.inlayHint?.refreshSupport) return;
    clearTimeout(timer);
    timer = setTimeout(refresh, PAUSE_MS).unref();
  };
}
