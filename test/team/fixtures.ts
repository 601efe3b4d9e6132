import { relative } from "pathe";
import type { Workspace } from "../../server/src/workspace/workspace";
import { ROOT } from "../support/memory-host";
import { findingsIn } from "../support/rule-tester";

export const CONFIGURATION = ".faultline.yaml";
export const BASELINE = ".faultline-baseline.jsonl";

/** Its instances are one record of a provider that nobody has heard of. */
export const ACME_RECORDS = `resource "acme_record" "web" {
  count = 2

  zone  = "example.com"
  name  = "www"
  value = "10.0.0.\${count.index}"
}
`;

export const ACME_IDENTITY = `resources:
  acme_record:
    identity:
      noun: record
      arguments: [zone, name]
`;

/** Such as "a/main.tf error collision/shared-object". */
export function summaryOf(workspace: Workspace): string[] {
  return findingsIn(workspace).map(
    ({ file, severity, rule }) => `${relative(ROOT, file.path)} ${severity} ${rule.id}`,
  );
}

/** Such as ".faultline.yaml:3 There is no key ...". */
export function mistakesOf(workspace: Workspace): string[] {
  findingsIn(workspace);
  return workspace.team.mistakes.map(({ file, span, message }) => {
    const { line } = file.lines.positionAt(span.start);
    return `${relative(ROOT, file.path)}:${line + 1} ${message}`;
  });
}
