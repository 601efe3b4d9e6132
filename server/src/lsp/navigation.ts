import {
  DefinitionRequest,
  type DocumentHighlight,
  DocumentHighlightKind,
  DocumentHighlightRequest,
  type DocumentLink,
  type DocumentLinkParams,
  DocumentLinkRequest,
  type FoldingRange,
  type FoldingRangeParams,
  FoldingRangeRequest,
  type Location,
  type LocationLink,
  type ReferenceParams,
  ReferencesRequest,
  type TextDocumentPositionParams,
} from "vscode-languageserver";
import { foldsIn } from "../features/navigation/folding";
import { linksIn } from "../features/navigation/links";
import { definitionAt, highlightsAt, referencesAt } from "../features/navigation/references";
import { cursorOf, fileOf, locationOf, moduleOf } from "./locations";
import type { Offers } from "./offers";
import type { Session } from "./session";

export function offerNavigation(offers: Offers): void {
  offers.add(DefinitionRequest.type, definition);
  offers.add(ReferencesRequest.type, references);
  offers.add(DocumentHighlightRequest.type, highlights);
  offers.add(FoldingRangeRequest.type, folds);
  offers.add(DocumentLinkRequest.type, links);
}

function definition(
  session: Session,
  params: TextDocumentPositionParams,
): Location[] | LocationLink[] | null {
  const cursor = cursorOf(session, params);
  const found = cursor && definitionAt(session.workspace.project, cursor.file, cursor.offset);
  if (!cursor || !found) return null;
  const locations = found.targets.map(({ file, span }) => locationOf(session, file, span));
  if (!session.capabilities.textDocument?.definition?.linkSupport) return locations;
  return locations.map(({ uri, range }) => ({
    originSelectionRange: cursor.file.lines.rangeOf(found.origin),
    targetUri: uri,
    targetRange: range,
    targetSelectionRange: range,
  }));
}

function references(session: Session, params: ReferenceParams): Location[] | null {
  const cursor = cursorOf(session, params);
  if (cursor === undefined) return null;
  return referencesAt(session.workspace.project, cursor.file, cursor.offset)
    .filter(({ role }) => params.context.includeDeclaration || role !== "declaration")
    .map(({ file, name }) => locationOf(session, file, name));
}

function highlights(
  session: Session,
  params: TextDocumentPositionParams,
): DocumentHighlight[] | null {
  const cursor = cursorOf(session, params);
  const found = cursor && highlightsAt(session.workspace.project, cursor.file, cursor.offset);
  // With null, the editor falls back on highlighting the word.
  if (!found?.length) return null;
  return found.map(({ file, name, role }) => ({
    range: file.lines.rangeOf(name),
    kind:
      role === "declaration" || role === "assignment"
        ? DocumentHighlightKind.Write
        : DocumentHighlightKind.Read,
  }));
}

function folds(session: Session, { textDocument }: FoldingRangeParams): FoldingRange[] | null {
  const file = fileOf(session, textDocument);
  return file ? foldsIn(file, moduleOf(session, textDocument).dialect) : null;
}

function links(session: Session, { textDocument }: DocumentLinkParams): DocumentLink[] | null {
  const file = fileOf(session, textDocument);
  if (file === undefined) return null;
  return linksIn(session.workspace.project, file).map(({ span, target }) => ({
    range: file.lines.rangeOf(span),
    target: typeof target === "string" ? target : session.documents.uriOf(target.path),
  }));
}
