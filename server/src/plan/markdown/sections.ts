import { basename } from "pathe";
import { isLoud } from "../../rules/rule";
import type { Change, Check, Review, ReviewFinding, SharedObject, SourcePlace } from "../review";
import { shortened } from "../shown-text";
import { findingsByAddress, groupByModule } from "../summary";
import { checkOutcome, driftOutcome, notableChanges, sortChecks, worstFirst } from "../wording";
import { compactLines } from "./compact-list";
import { changePart, driftPart, outputParts, type Part } from "./foldables";
import { code, fenced, prose } from "./inert";

const MOST_ADDRESSES = 10;
/** Of each list but the changes, in a compact review. */
const MOST_ITEMS = 20;
const LONGEST_ITEM = 500;

/** Makes Markdown of a message. */
type Writer = (message: string) => string;

/** A compact review has no diffs, and lists the instances of a resource on one line. */
export function sectionsOf(review: Review, isCompact: boolean): Part[] {
  const list = (items: readonly string[]): string[] =>
    bulleted(items, isCompact ? MOST_ITEMS : Infinity);
  const text: Writer = (message) => prose(isCompact ? shortened(message, LONGEST_ITEM) : message);
  const notes = review.notes.map(({ message, place }) => `**Note**${at(place)}: ${text(message)}`);
  const findings = worstFirst(review.findings).map((finding) => findingText(finding, text));
  const { unsettled, tally } = sortChecks(review.checks);
  const checks = unsettled.map((check) => checkText(check, text));
  const drift = isCompact ? list(review.drift.map(driftText)) : review.drift.map(driftPart);
  return [
    ...list(notes),
    ...titled("Findings", list(findings)),
    ...titled("Objects that several instances write", list(review.sharedObjects.map(objectText))),
    ...changeSections(review, isCompact),
    ...titled("Outputs", outputParts(review)),
    ...titled("Checks", [...list(checks), ...tally]),
    ...titled("Changed outside Terraform", drift),
  ];
}

/** One paragraph, or none. */
function bulleted(items: readonly string[], most: number): string[] {
  const rest = items.length > most ? [`${items.length - most} more are left out.`] : [];
  const lines = [...items.slice(0, most), ...rest].map((line) => `- ${line}`);
  return lines.length > 0 ? [lines.join("\n")] : [];
}

function titled(title: string, parts: readonly Part[]): Part[] {
  return parts.length > 0 ? [`### ${title}`, ...parts] : [];
}

/** The folder is left out, as it names the author's machine. */
function at(place: SourcePlace | undefined): string {
  return place ? ` in ${code(`${basename(place.path)}:${place.range.start.line + 1}`)}` : "";
}

function findingText(finding: ReviewFinding, text: Writer): string {
  const { severity, rule, message, addresses, place, fixes } = finding;
  const namesAll = addresses.every((address) => message.includes(address));
  return [
    `**${severity}** ${code(rule)}${at(place)}: ${text(message)}`,
    ...(namesAll ? [] : [`Concerns ${addressList(addresses)}`]),
    ...fixes.map(({ title, safe }) => `Fix (${safe ? "safe" : "unsafe"}): ${text(title)}`),
  ].join("\n  - ");
}

function checkText(check: Check, text: Writer): string {
  const outcome = `${code(check.address)} ${prose(checkOutcome(check))}.`;
  return [outcome, ...check.problems.map(text)].join(" ");
}

function objectText({ name, addresses }: SharedObject): string {
  return `${code(name)}: ${addressList(addresses)}`;
}

function driftText(change: Change): string {
  return `${code(change.address)} ${driftOutcome(change)}`;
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
