import { type Hover, type HoverParams, MarkupKind } from "vscode-languageserver";
import { explainFinding } from "../features/hover/finding";
import { subjectAt } from "../features/hover/subject";
import { cursorOf } from "./locations";
import type { Session } from "./session";

/** Why each finding under the cursor holds, then what is known of the name there. */
export function hoverAt(session: Session, params: HoverParams): Hover | null {
  const cursor = cursorOf(session, params);
  if (cursor === undefined) return null;
  const { file, offset } = cursor;
  const { uri } = params.textDocument;
  const findings = session
    .findingsIn(uri)
    .filter(({ span }) => span.start <= offset && offset <= span.end)
    .map((finding) => ({
      markdown: explainFinding(finding, session.pageUri(finding.rule.id)),
      span: finding.span,
    }));
  const subject = subjectAt(session.workspace, file, offset, session.hasPeerFor(uri));
  // The subject's range is the narrower, and the editor asks again on leaving the range.
  const span = subject?.span ?? findings[0]?.span;
  if (span === undefined) return null;
  const subjectText = findings.length > 0 ? subject?.brief : subject?.markdown;
  const markdown = [...findings.map((part) => part.markdown), subjectText ?? ""]
    .join("\n\n")
    .trimEnd();
  return {
    contents: { kind: MarkupKind.Markdown, value: markdown },
    range: file.lines.rangeOf(span),
  };
}
