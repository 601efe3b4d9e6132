import { randomUUID } from "node:crypto";
import {
  commands,
  type TextDocument,
  type TextEdit,
  type Uri,
  window,
  workspace,
  type WorkspaceEdit,
} from "vscode";

const SCHEME = "faultline-fix";

/** Shows an edit as a diff of all its files, for as long as `decide` takes. */
export async function withDiff<T>(
  title: string,
  edit: WorkspaceEdit,
  decide: () => Thenable<T>,
): Promise<T> {
  const fixedTexts = new Map<string, string>();
  const rows: [label: Uri, left: Uri, right: Uri][] = [];
  for (const [uri, edits] of edit.entries()) {
    // VS Code keeps the text of a URI that it has shown.
    const fixed = uri.with({ scheme: SCHEME, query: randomUUID() });
    fixedTexts.set(fixed.query, textAfter(await workspace.openTextDocument(uri), edits));
    rows.push([uri, uri, fixed]);
  }
  const provider = workspace.registerTextDocumentContentProvider(SCHEME, {
    provideTextDocumentContent: ({ query }) => fixedTexts.get(query),
  });
  try {
    await commands.executeCommand("vscode.changes", title, rows);
    return await decide();
  } finally {
    // The API of our oldest VS Code has no type for this kind of tab.
    const tabs = window.tabGroups.all.flatMap((group) => group.tabs);
    await window.tabGroups.close(tabs.filter(({ label }) => label.startsWith(title)));
    provider.dispose();
  }
}

function textAfter(document: TextDocument, edits: readonly TextEdit[]): string {
  let text = document.getText();
  const lastFirst = edits.toSorted((a, b) => b.range.start.compareTo(a.range.start));
  for (const { range, newText } of lastFirst) {
    const [start, end] = [document.offsetAt(range.start), document.offsetAt(range.end)];
    text = text.slice(0, start) + newText + text.slice(end);
  }
  return text;
}
