import widthOf from "string-width";
import { counted } from "../../common/counted";
import type { Place, Severity } from "../../rules/rule";
import type { Finding } from "../../workspace/findings";
import { bulkFix } from "../../workspace/fixing";
import { locate, placeText, printable } from "../output";
import { paint, SEVERITY_COLOURS, tallies } from "./styles";

/** How much of a very long line is shown on each side of the marker's start. */
const CONTEXT_COLUMNS = 120;

export function formatText(findings: readonly Finding[], moduleCount: number): string {
  return `${[...findings.map(describe), summarise(findings, moduleCount)].join("\n\n")}\n`;
}

function describe(finding: Finding): string {
  const { severity, rule, message, related = [] } = finding;
  const fixes = finding
    .proposedFixes()
    .map(({ title, safe }) => `  fix (${safe ? "safe" : "unsafe"}): ${printable(title)}`);
  return [
    `${paint("bold", placeText(finding))}: ${paint(SEVERITY_COLOURS[severity], severity)} ${paint("gray", rule.id)}`,
    `  ${printable(message)}`,
    ...excerpt(finding, severity),
    ...related.map((other) => `  ${placeText(other)}: ${printable(other.message)}`),
    ...fixes,
  ].join("\n");
}

function excerpt(place: Place, severity: Severity): string[] {
  const { start, end } = locate(place).range;
  const line = printable(place.file.lines.lineText(start.line - 1));
  if (line.trim() === "") return [];
  const from = Math.max(0, start.column - 1 - CONTEXT_COLUMNS);
  const shown = line.slice(from, start.column + CONTEXT_COLUMNS);
  const before = shown.slice(0, start.column - 1 - from);
  const marked = shown.slice(
    before.length,
    end.line === start.line ? end.column - 1 - from : undefined,
  );
  const marker =
    " ".repeat(widthOf(before)) +
    paint(SEVERITY_COLOURS[severity], "^".repeat(Math.max(1, widthOf(marked))));
  const number = String(start.line).padStart(5);
  return [
    `${paint("gray", `${number} |`)} ${shown}`,
    `${paint("gray", `${" ".repeat(number.length)} |`)} ${marker}`,
  ];
}

export function summarise(findings: readonly Finding[], moduleCount: number): string {
  const modules = counted(moduleCount, "module");
  if (findings.length === 0) return `No problems in ${modules}.`;
  const fixes = findings.flatMap((finding) => bulkFix(finding, finding.proposedFixes()) ?? []);
  const command = fixes.every(({ safe }) => safe) ? "faultline fix" : "faultline fix --unsafe";
  const offer =
    fixes.length > 0
      ? ` ${command} has a fix for ${fixes.length}; add --diff to see it first.`
      : "";
  return `${tallies(findings)} in ${modules}.${offer}`;
}
