import { version } from "../../../../package.json";
import { RULES } from "../../rules";
import type { Place } from "../../rules/rule";
import type { Finding } from "../../workspace/findings";
import { locate } from "../output";

const LEVELS = { error: "error", warning: "warning", info: "note", hint: "note" } as const;

export function formatSarif(findings: readonly Finding[]): string {
  const rules = RULES.map(({ id, why }) => ({ id, fullDescription: { text: why } }));
  const results = findings.map((finding) => ({
    ruleId: finding.rule.id,
    level: LEVELS[finding.severity],
    message: { text: finding.message },
    locations: [locationOf(finding)],
    relatedLocations: (finding.related ?? []).map((other, id) => ({
      id,
      ...locationOf(other),
      message: { text: other.message },
    })),
  }));
  const run = {
    tool: { driver: { name: "Faultline", version, rules } },
    columnKind: "utf16CodeUnits",
    results,
  };
  return `${JSON.stringify({ version: "2.1.0", runs: [run] }, undefined, 2)}\n`;
}

function locationOf(place: Place): object {
  const { file, range } = locate(place);
  const { start, end } = range;
  return {
    physicalLocation: {
      artifactLocation: { uri: file.split("/").map(encodeURIComponent).join("/") },
      region: {
        startLine: start.line,
        startColumn: start.column,
        endLine: end.line,
        endColumn: end.column,
      },
    },
  };
}
