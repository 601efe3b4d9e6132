import { groupBy } from "../../common/collections";
import { groupOmissions, labelOfOmission } from "../../features/omissions";
import type { Finding } from "../../workspace/findings";
import { fixListFor } from "../listed-fixes";
import { displayPath, locate } from "../output";
import type { Targets } from "../targets";
import { omissionsOf, remedyFor } from "../unchecked";

export function formatJson(findings: readonly Finding[], targets: Targets): string {
  const fixesOf = fixListFor(findings);
  const entries = findings.map((finding) => ({
    rule: finding.rule.id,
    severity: finding.severity,
    message: finding.message,
    ...locate(finding),
    deprecated: finding.isDeprecated,
    environments: finding.environments?.names,
    related: (finding.related ?? []).map((other) => ({ ...locate(other), message: other.message })),
    fixes: fixesOf(finding).map(({ title, safe, notes = [] }) => ({ title, safe, notes })),
  }));
  const report = { findings: entries, not_checked: uncheckedEntries(targets) };
  return `${JSON.stringify(report, undefined, 2)}\n`;
}

/** One for each provider, source or address, however many modules have it. */
function uncheckedEntries(targets: Targets): object[] {
  const byCause = groupBy(omissionsOf(targets), (each) => `${each.kind} ${labelOfOmission(each)}`);
  return [...byCause.values()].flatMap((omissions) => {
    const [{ kind, name, version }] = omissions;
    return groupOmissions(omissions).map((group) => ({
      kind,
      name,
      version,
      modules: group.folders.map(displayPath),
      message: group.message,
      remedy: remedyFor(group),
    }));
  });
}
