import type { Finding } from "../../workspace/findings";
import { fixListFor } from "../listed-fixes";
import { locate } from "../output";

export function formatJson(findings: readonly Finding[]): string {
  const fixesOf = fixListFor(findings);
  const entries = findings.map((finding) => ({
    rule: finding.rule.id,
    severity: finding.severity,
    message: finding.message,
    ...locate(finding),
    environments: finding.environments?.names,
    related: (finding.related ?? []).map((other) => ({ ...locate(other), message: other.message })),
    fixes: fixesOf(finding).map(({ title, safe, notes = [] }) => ({ title, safe, notes })),
  }));
  return `${JSON.stringify({ findings: entries }, undefined, 2)}\n`;
}
