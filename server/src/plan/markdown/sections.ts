import { basename } from "pathe";
import { diffChange, diffOutput, type DiffRow } from "../diff";
import { diffLines, ROW_SYMBOLS } from "../diff-lines";
import type { Change, Review, ReviewFinding, SourcePlace } from "../review";
import { shortened } from "../shown-text";
import { ACTION_TEXTS, ACTIONS, actionText, findingsByAddress, groupByModule } from "../summary";
import {
  checkOutcome,
  driftOutcome,
  isLoud,
  notableChanges,
  remarksOn,
  worstFirst,
} from "../wording";
import { compactLines } from "./compact-list";
import { code, fenced, htmlCode, prose } from "./inert";

/** A paragraph, or one that shows a diff where there is room for it. */
export type Part = string | Foldable;

export interface Foldable {
  readonly brief: string;
  /** Undefined where there is no diff to show. */
  readonly full: () => string | undefined;
  /** The lowest gets its room first. */
  readonly priority: number;
}

const WIDEST_VALUE = 500;
const MOST_ADDRESSES = 10;
/** Of each list but the changes, in a compact review. */
const MOST_ITEMS = 20;
const LONGEST_ITEM = 500;

/** A compact review has no diffs, and lists the instances of a resource on one line. */
export function sectionsOf(review: Review, isCompact: boolean): Part[] {
  const list = <Item>(items: readonly Item[], write: (item: Item) => string): string[] => {
    const shown = isCompact ? items.slice(0, MOST_ITEMS) : items;
    const rest =
      items.length > shown.length ? [`${items.length - shown.length} more are left out.`] : [];
    const lines = [...shown.map(write), ...rest].map((line) => `- ${line}`);
    return lines.length > 0 ? [lines.join("\n")] : [];
  };
  const text = (message: string): string =>
    prose(isCompact ? shortened(message, LONGEST_ITEM) : message);
  const unsettled = review.checks.filter(({ status }) => status !== "pass");
  const passing = review.checks.length - unsettled.length;
  return [
    ...list(review.notes, ({ message, place }) => `**Note**${at(place)}: ${text(message)}`),
    ...titled(
      "Findings",
      list(worstFirst(review.findings), (finding) => findingText(finding, text)),
    ),
    ...titled(
      "Objects that several instances write",
      list(
        review.sharedObjects,
        ({ name, addresses }) => `${code(name)}: ${addressList(addresses)}`,
      ),
    ),
    ...changeSections(review, isCompact),
    ...titled("Outputs", outputParts(review)),
    ...titled("Checks", [
      ...list(unsettled, (check) =>
        [`${code(check.address)} ${prose(checkOutcome(check))}.`, ...check.problems.map(text)].join(
          " ",
        ),
      ),
      ...(passing > 0 ? [`${passing} of ${review.checks.length} pass.`] : []),
    ]),
    ...titled(
      "Changed outside Terraform",
      isCompact
        ? list(review.drift, (change) => `${code(change.address)} ${driftOutcome(change)}`)
        : review.drift.map(driftPart),
    ),
  ];
}

function titled(title: string, parts: readonly Part[]): Part[] {
  return parts.length > 0 ? [`### ${title}`, ...parts] : [];
}

/** The folder is left out, as it names the author's machine. */
function at(place: SourcePlace | undefined): string {
  return place ? ` in ${code(`${basename(place.path)}:${place.range.start.line + 1}`)}` : "";
}

function findingText(finding: ReviewFinding, text: (message: string) => string): string {
  const { severity, rule, message, addresses, place, fixes } = finding;
  const namesAll = addresses.every((address) => message.includes(address));
  return [
    `**${severity}** ${code(rule)}${at(place)}: ${text(message)}`,
    ...(namesAll ? [] : [`Concerns ${addressList(addresses)}`]),
    ...fixes.map(({ title, safe }) => `Fix (${safe ? "safe" : "unsafe"}): ${text(title)}`),
  ].join("\n  - ");
}

function addressList(addresses: readonly string[]): string {
  const shown = addresses.slice(0, MOST_ADDRESSES).map(code).join(", ");
  const rest = addresses.length - MOST_ADDRESSES;
  return rest > 0 ? `${shown} and ${rest} more` : shown;
}

function changeSections(review: Review, isCompact: boolean): Part[] {
  const byAddress = findingsByAddress(review.findings.filter(isLoud));
  return groupByModule(notableChanges(review), review.findings).flatMap(({ module, changes }) =>
    titled(
      module === "" ? "Root module" : code(module),
      isCompact
        ? [fenced("text", compactLines(changes))]
        : changes.map((change) => changePart(change, byAddress.get(change.address) ?? [])),
    ),
  );
}

function changePart(change: Change, findings: readonly ReviewFinding[]): Foldable {
  const { symbol, outcome } = actionText(change);
  const [worst] = worstFirst(findings);
  const remarks = remarksOn(change);
  const ending = worst ? `, with ${worst.severity === "error" ? "an error" : "a warning"}` : "";
  // The outcome of an action that we do not know holds the plan's own words.
  const isOwnWording = change.steps.every((step) => /^[a-z-]+$/.test(step));
  const said = (isOwnWording ? outcome : ACTION_TEXTS.other.outcome) + ending;
  return foldable(`${symbol} ${change.address}`, said, remarks, {
    rows: () => (change.action === "no-op" ? [] : diffChange(change)),
    priority: worst ? -1 : ACTIONS.indexOf(change.action),
  });
}

function driftPart(change: Change): Foldable {
  return foldable(change.address, driftOutcome(change), [], {
    rows: () => diffChange(change),
    priority: ACTIONS.length,
  });
}

/** `said` is in our own words, and so needs no escape. */
function foldable(
  subject: string,
  said: string,
  remarks: readonly string[],
  { rows, priority }: { rows: () => readonly DiffRow[]; priority: number },
): Foldable {
  const remarked = remarks.length > 0 ? ` (${remarks.map(prose).join("; ")})` : "";
  const full = (): string | undefined => {
    const diff = rows();
    if (diff.length === 0) return undefined;
    const body = fenced("diff", [...remarks.map((remark) => `# ${remark}`), ...diffText(diff)]);
    return `<details><summary>${htmlCode(subject)} ${said}</summary>\n\n${body}\n\n</details>`;
  };
  return { brief: `${code(subject)} ${said}${remarked}`, full, priority };
}

function outputParts({ outputs }: Review): Part[] {
  const changed = outputs.filter(({ action }) => action !== "no-op");
  if (changed.length === 0) return [];
  const names = changed.map(({ name, action }) => `${ACTION_TEXTS[action].symbol} ${name}`);
  const lines = (): string[] =>
    changed.flatMap((output, index) => {
      const rows = diffOutput(output);
      return rows.some(({ kind }) => kind !== "unchanged") ? diffText(rows) : (names[index] ?? []);
    });
  const full = (): string => fenced("diff", lines());
  return [{ brief: fenced("text", names), full, priority: ACTIONS.indexOf("update") }];
}

/** GitHub colours a line by its first character, and knows `!` for a change. */
function diffText(rows: readonly DiffRow[]): string[] {
  return diffLines(rows, { widest: WIDEST_VALUE }).map(({ kind, depth, text, remarks }) => {
    const comment = remarks.length > 0 ? `${text && " "}# ${remarks.join("; ")}` : "";
    return `${kind === "changed" ? "!" : ROW_SYMBOLS[kind]} ${"  ".repeat(depth)}${text}${comment}`;
  });
}
