import type { DiffRow } from "../../analysis/diff/rows";
import { diffChange, diffLines, diffOutput, ROW_SYMBOLS } from "../../plan/diff";
import type { Action, Change, Review, ReviewFinding, SourcePlace } from "../../plan/review";
import { visible } from "../../plan/shown-text";
import {
  ACTION_TEXTS,
  actionText,
  FAILED_PLAN,
  findingsByAddress,
  groupByModule,
  isFailedPlan,
} from "../../plan/summary";
import {
  caveatOf,
  checkOutcome,
  driftOutcome,
  environmentsText,
  headline,
  notableChanges,
  remarksOn,
  sortChecks,
  worstFirst,
} from "../../plan/wording";
import { displayPath } from "../output";
import { paint, SEVERITY_COLOURS, type Style, tallies } from "./styles";

type Paragraph = readonly string[];

const INDENT = "    ";
const ROW_COLOURS = {
  added: "green",
  removed: "red",
  changed: "yellow",
  unchanged: "gray",
} as const;
const ACTION_COLOURS: Readonly<Record<Action, Style>> = {
  delete: "red",
  replace: "red",
  other: "magenta",
  forget: "magenta",
  ignored: "yellow",
  update: "yellow",
  create: "green",
  import: "cyan",
  move: "cyan",
  read: "cyan",
  "no-op": "gray",
};

function bodyOf(review: Review): Paragraph[] {
  return [
    ...titled("Changed outside Terraform", review.drift.map(driftLines)),
    ...changeParagraphs(review),
    ...titled("Outputs", [outputLines(review)]),
    ...titled("Checks", [checkLines(review)]),
    ...titled(
      "Objects that several instances write",
      review.sharedObjects.map(({ name, addresses }) =>
        [`  ${name}`, ...addresses.map((address) => INDENT + address)].map(visible),
      ),
    ),
    ...titled("Findings", worstFirst(review.findings).map(findingLines)),
    review.notes.map(({ message, place }) => `${placeText(place)}note: ${visible(message)}`),
  ].filter((lines) => lines.length > 0);
}

/** The findings and the summary come last, where a terminal stops scrolling. A failure comes first too. */
export function formatReviewText(review: Review): string {
  const body = bodyOf(review);
  const warns = isFailedPlan(review.origin) && body.length > 0;
  const opening = warns
    ? [[paint("red", `${FAILED_PLAN.title}. What follows is incomplete.`)]]
    : [];
  const caveat = caveatOf(review.origin);
  return joined([...opening, ...body, [summaryLine(review), ...(caveat ? [visible(caveat)] : [])]]);
}

/** The reviews of several environments, each under their names, and then all their summaries together. */
export function formatReviewsText(reviews: readonly Review[]): string {
  if (reviews.length === 1) return reviews.map(formatReviewText).join("");
  const parts = reviews.flatMap((review) => {
    const body = bodyOf(review);
    const title = paint("bold", `=== ${visible(environmentsText(review.origin))} ===`);
    return body.length > 0 ? [[title], ...body] : [];
  });
  const caveats = new Set(reviews.flatMap(({ origin }) => caveatOf(origin) ?? []));
  return joined([...parts, [...reviews.map(summaryLine), ...[...caveats].map(visible)]]);
}

function joined(paragraphs: readonly Paragraph[]): string {
  return `${paragraphs.map((lines) => lines.join("\n")).join("\n\n")}\n`;
}

function titled(title: string, paragraphs: readonly Paragraph[]): readonly Paragraph[] {
  const isEmpty = paragraphs.every((lines) => lines.length === 0);
  return isEmpty ? [] : [[paint("underline", visible(title))], ...paragraphs];
}

function changeParagraphs(review: Review): Paragraph[] {
  const byAddress = findingsByAddress(review.findings);
  return groupByModule(notableChanges(review), review.findings).flatMap(({ module, changes }) =>
    titled(
      module || "Root module",
      changes.map((change) => changeLines(change, byAddress.get(change.address) ?? [])),
    ),
  );
}

function changeLines(change: Change, findings: readonly ReviewFinding[]): Paragraph {
  const { symbol, outcome } = actionText(change);
  const sign = paint(ACTION_COLOURS[change.action], symbol.padStart(3));
  const pointers = worstFirst(findings).map(
    ({ severity, rule }) =>
      `${INDENT}${paint(SEVERITY_COLOURS[severity], severity)} ${visible(rule)}: see the findings`,
  );
  return [
    `${sign} ${paint("bold", visible(change.address))} ${visible(outcome)}`,
    ...remarksOn(change).map((remark) => `${INDENT}(${visible(remark)})`),
    ...new Set(pointers),
    ...(change.action === "no-op" ? [] : diffText(diffChange(change), INDENT, change.isUncertain)),
  ];
}

function driftLines(change: Change): Paragraph {
  const heading = `${INDENT}${paint("bold", visible(change.address))} ${driftOutcome(change)}`;
  return [heading, ...diffText(diffChange(change), INDENT)];
}

function outputLines({ outputs }: Review): Paragraph {
  return outputs
    .filter(({ action }) => action !== "no-op")
    .flatMap((output) => {
      const rows = diffOutput(output);
      if (rows.some(({ kind }) => kind !== "unchanged")) return diffText(rows, "  ");
      return `  ${ACTION_TEXTS[output.action].symbol} ${visible(output.name)}`;
    });
}

function checkLines({ checks }: Review): Paragraph {
  const { unsettled, tally } = sortChecks(checks);
  return [
    ...unsettled.flatMap((check) => [
      `  ${paint("bold", visible(check.address))} ${visible(checkOutcome(check))}`,
      ...check.problems.flatMap((problem) => indented(problem, INDENT)),
    ]),
    ...tally.map((line) => `  ${line}`),
  ];
}

function findingLines({ severity, rule, message, place, fixes }: ReviewFinding): Paragraph {
  return [
    `${placeText(place)}${paint(SEVERITY_COLOURS[severity], severity)} ${paint("gray", visible(rule))}`,
    `  ${visible(message)}`,
    ...fixes.map(({ title, safe }) => `  fix (${safe ? "safe" : "unsafe"}): ${visible(title)}`),
  ];
}

function summaryLine(review: Review): string {
  const found = tallies(review.findings);
  return `${paint("bold", `${visible(headline(review))}.`)}${found && ` ${found}.`}`;
}

function diffText(rows: readonly DiffRow[], margin: string, isUncertain?: boolean): string[] {
  return diffLines(rows, { isUncertain }).map(({ kind, depth, text, remarks, row }) => {
    const colour = row?.forcesReplacement || row?.ignored ? "red" : "gray";
    const comment = remarks.length > 0 ? paint(colour, `# ${remarks.join("; ")}`) : "";
    const sign = kind === "unchanged" ? " " : paint(ROW_COLOURS[kind], ROW_SYMBOLS[kind]);
    return `${margin}${INDENT.repeat(depth)}${sign} ${[text, comment].filter(Boolean).join(" ")}`;
  });
}

/** The bar keeps a line of the user's from passing for one of ours, or for a command to a CI runner. */
function indented(message: string, margin: string): string[] {
  return message
    .trimEnd()
    .split(/\r?\n/)
    .map((line) => `${margin}| ${visible(line)}`);
}

function placeText(place: SourcePlace | undefined): string {
  if (place === undefined) return "";
  const { line, character } = place.range.start;
  return `${paint("bold", visible(`${displayPath(place.path)}:${line + 1}:${character + 1}`))}: `;
}
