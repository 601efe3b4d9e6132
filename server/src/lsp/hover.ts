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
  // The value's range is the narrower, and the editor asks again on leaving the range.
  const span = value?.span ?? findings[0]?.span;
  if (span === undefined) return null;
  const valueText = findings.length > 0 ? value?.brief : value?.markdown;
  const markdown = [...findings.map((part) => part.markdown), valueText ?? ""]
    .join("\n\n")
    .trimEnd();
  return {
    contents: { kind: MarkupKind.Markdown, value: markdown },
    range: file.lines.rangeOf(span),
  };
}
