import { dirname } from "pathe";
import widthOf from "string-width";
import { groupBy } from "../../common/collections";
import { counted, listOf } from "../../common/wording";
import { visibleText } from "../../plan/redaction/source-lines";
import type { Severity } from "../../rules/rule";
import type { Place } from "../../syntax/source-file";
import type { Span } from "../../syntax/tree";
import type { Fix } from "../../edits/rewrite";
import type { Finding } from "../../workspace/findings";
import { bulkFix } from "../../workspace/fixing";
import type { Redactor } from "../../workspace/redactor";
import { type FixList, fixListFor } from "../listed-fixes";
import { placeText, printable } from "../output";
import { withoutRepeats } from "../repeats";
import type { Targets } from "../targets";
import { uncheckedLines } from "../unchecked";
import { paint, SEVERITY_COLOURS, tallies } from "./styles";

/** How much of a very long line is shown on each side of the marker's start. */
const CONTEXT_COLUMNS = 120;

export function formatText(findings: readonly Finding[], targets: Targets): string {
  const { workspace } = targets;
  // A check should stay quick, so only the fixes that some environment has no need of are tried.
  const fixesOf = fixListFor(findings.filter(({ environments }) => environments?.areAll === false));
  // An editor needs each use of a deprecated name, to strike it through. A reader needs one.
  const listed = withoutRepeats(findings, ({ isDeprecated = false }) => isDeprecated);
  const descriptions = listed.map((finding) =>
    describe(finding, fixesOf(finding), workspace.redactorOf(dirname(finding.file.path))),
  );
  return `${[...descriptions, summarise(findings, targets, fixesOf).join("\n")].join("\n\n")}\n`;
}

function describe(finding: Finding, listed: readonly Fix[], redactor: Redactor): string {
  const { severity, rule, message, related = [] } = finding;
  const fixes = listed.map(
    ({ title, safe }) => `  fix (${safe ? "safe" : "unsafe"}): ${printable(title)}`,
  );
  return [
    `${paint("bold", placeText(finding))}: ${paint(SEVERITY_COLOURS[severity], severity)} ${paint("gray", rule.id)}`,
    `  ${printable(message)}`,
    ...excerpt(finding, severity, redactor),
    ...relatedLines(related),
    ...fixes,
  ].join("\n");
}

/** Places with one message share a line. */
function relatedLines(related: NonNullable<Finding["related"]>): string[] {
  return [...groupBy(related, ({ message }) => message)].map(
    ([message, places]) => `  ${listOf(places.map(placeText))}: ${printable(message)}`,
  );
}

function excerpt(place: Place, severity: Severity, redactor: Redactor): string[] {
  const { file, span } = place;
  // Such a finding is about the whole file.
  if (span.end === 0) return [];
  const { line } = file.lines.positionAt(span.start);
  const start = file.lines.offsetAt({ line, character: 0 });
  const end = start + file.lines.lineText(line).length;
  if (file.textOf({ start, end }).trim() === "") return [];

  const hidden = redactor.hiddenIn(file, { start, end });
  // A marker that starts or ends in a secret takes in all of it.
  const around = (offset: number): Span | undefined =>
    hidden.find((each) => each.start < offset && offset < each.end);
  const markStart = Math.max(start, around(span.start)?.start ?? span.start);
  const markEnd = Math.min(end, around(span.end)?.end ?? span.end);
  const visible = (from: number, to: number): string =>
    printable(visibleText(file, { start: from, end: to }, hidden));
  const before = visible(start, markStart).slice(-CONTEXT_COLUMNS);
  const marked = visible(markStart, markEnd).slice(0, CONTEXT_COLUMNS);
  const shown = before + visible(markStart, end).slice(0, CONTEXT_COLUMNS + 1);
  const marker =
    " ".repeat(widthOf(before)) +
    paint(SEVERITY_COLOURS[severity], "^".repeat(Math.max(1, widthOf(marked))));
  const number = String(line + 1).padStart(5);
  return [
    `${paint("gray", `${number} |`)} ${shown}`,
    `${paint("gray", `${" ".repeat(number.length)} |`)} ${marker}`,
  ];
}

/** The tally, and then a line for each kind of thing that was not checked. */
export function summarise(
  findings: readonly Finding[],
  targets: Targets,
  fixesOf: FixList,
): string[] {
  const modules = counted(targets.modules.length, "module");
  const unchecked = uncheckedLines(targets).map(({ text }) => `  ${text}`);
  if (findings.length === 0) {
    const reserve = unchecked.length > 0 ? ", but not all was checked:" : ".";
    return [`No problems in ${modules}${reserve}`, ...unchecked];
  }
  const fixes = findings.flatMap((finding) => bulkFix(finding, fixesOf(finding)) ?? []);
  const command = fixes.every(({ safe }) => safe) ? "faultline fix" : "faultline fix --unsafe";
  const offer =
    fixes.length > 0
      ? ` ${command} has a fix for ${fixes.length}; add --diff to see it first.`
      : "";
  return [`${tallies(findings)} in ${modules}.${offer}`, ...unchecked];
}
