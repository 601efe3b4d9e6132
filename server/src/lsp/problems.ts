import { type Diagnostic, DiagnosticSeverity, DiagnosticTag } from "vscode-languageserver";
import type { Severity } from "../rules/rule";
import type { Range } from "../syntax/lines";
import type { Place } from "../syntax/source-file";
import type { Finding } from "../workspace/findings";
import type { Session } from "./session";

const SEVERITIES = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  info: DiagnosticSeverity.Information,
  hint: DiagnosticSeverity.Hint,
} as const;

interface Remark {
  readonly path: string;
  readonly range: Range;
  readonly message: string;
}

/** What the editor shows of a finding, as plain data that can leave a thread. */
export interface Problem extends Remark {
  readonly ruleId: string;
  readonly severity: Severity;
  readonly related: readonly Remark[];
  readonly isDeprecated?: boolean;
}

export function problemOf(finding: Finding): Problem {
  const { rule, severity, related = [], isDeprecated } = finding;
  return {
    ...remarkOf(finding),
    ruleId: rule.id,
    severity,
    related: related.map(remarkOf),
    isDeprecated,
  };
}

function remarkOf({ file, span, message }: Place & { readonly message: string }): Remark {
  return { path: file.path, range: file.lines.rangeOf(span), message };
}

export function toDiagnostic(session: Session, problem: Problem): Diagnostic {
  const { ruleId, range, severity, message, related } = problem;
  return {
    source: "Faultline",
    code: ruleId,
    codeDescription: { href: session.pageUri(ruleId) },
    range,
    severity: SEVERITIES[severity],
    message,
    tags: problem.isDeprecated ? [DiagnosticTag.Deprecated] : undefined,
    relatedInformation: related.map((other) => ({
      location: { uri: session.documents.uriOf(other.path), range: other.range },
      message: other.message,
    })),
  };
}
