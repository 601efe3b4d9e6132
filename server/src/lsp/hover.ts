import { type Hover, type HoverParams, MarkupKind } from "vscode-languageserver";
import { explainFinding } from "../features/finding-hover";
import { valueHoverAt } from "../features/value-hover";
import type { Session } from "./session";

/** Why each finding under the cursor holds, then the value of what is there. */
export function hoverAt(
  session: Session,
  { textDocument: { uri }, position }: HoverParams,
): Hover | null {
  const { workspace, documents } = session;
  const file = workspace.files.read(documents.pathOf(uri));
  if (file === undefined) return null;
  const offset = file.lines.offsetAt(position);
  const findings = session
    .findingsIn(uri)
    .filter(({ span }) => span.start <= offset && offset <= span.end)
    .map((finding) => ({
      markdown: explainFinding(finding, session.pageUri(finding.rule.id)),
      span: finding.span,
    }));
  const value = valueHoverAt(workspace, documents.folderOf(uri), file.path, offset);
  const parts = value ? [...findings, value] : findings;
  // The value's range is the narrower, and the editor asks again on leaving the range.
  const span = parts.at(-1)?.span;
  if (span === undefined) return null;
  const markdown = parts.map((part) => part.markdown).join("\n\n---\n\n");
  return {
    contents: { kind: MarkupKind.Markdown, value: markdown },
    range: file.lines.rangeOf(span),
  };
}
