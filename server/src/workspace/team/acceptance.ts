import { basename, dirname } from "pathe";
import { groupBy } from "../../common/collections";
import { familyOf, SEVERITIES } from "../../rules/rule";
import { generatedType, isDynamic } from "../../syntax/query";
import type { Block, Item } from "../../syntax/tree";
import type { Finding } from "../findings";
import type { AcceptedFinding } from "./baseline-file";

/** What the findings of one module come to, against those that the team has accepted. */
export interface Sorting {
  readonly fresh: readonly Finding[];
  readonly accepted: readonly Finding[];
  /** The entries that no finding matched. */
  readonly unmatched: readonly AcceptedFinding[];
}

/**
 * Made of names alone. So it holds no value, which might be a secret, and outlasts a change of line,
 * file, layout or message. Baseline files hold these: what it gives for a place must never change.
 */
export function entryFor(finding: Finding): AcceptedFinding {
  const { file, rule, ownSeverity: severity, extent } = finding;
  const entry = { folder: dirname(file.path), at: placeOf(finding), rule: rule.id, severity };
  const isGeneral = extent === undefined || extent.isGeneral;
  return isGeneral ? entry : { ...entry, environments: [...new Set(extent.environments)].sort() };
}

/** Each entry accepts one finding, unless that has grown worse, as when it now fails or holds in another environment. */
export function sortOut(
  findings: readonly Finding[],
  entries: readonly AcceptedFinding[],
): Sorting {
  if (entries.length === 0) return { fresh: findings, accepted: [], unmatched: [] };
  const mildestFirst = entries.toSorted(
    (a, b) => gravityOf(a) - gravityOf(b) || breadthOf(b) - breadthOf(a),
  );
  const unmatched: Map<string, AcceptedFinding[]> = groupBy(mildestFirst, keyOf);

  const accepted = new Set<Finding>();
  const candidates = findings.map((finding) => ({ finding, entry: entryFor(finding) }));
  // The gravest first, so that a lesser finding does not take the entry that only they can use.
  candidates.sort((a, b) => gravityOf(b.entry) - gravityOf(a.entry));
  for (const { finding, entry } of candidates) {
    const alike = unmatched.get(keyOf(entry)) ?? [];
    const graveEnough = alike.filter((each) => gravityOf(each) >= gravityOf(entry));
    const { taken, isCovered } = entriesCovering(finding, graveEnough);
    for (const each of taken) alike.splice(alike.indexOf(each), 1);
    if (isCovered) accepted.add(finding);
  }
  return {
    fresh: findings.filter((finding) => !accepted.has(finding)),
    accepted: [...accepted],
    unmatched: [...unmatched.values()].flat(),
  };
}

/** Several may be needed, as where a baseline was made for one environment at a time. */
function entriesCovering(
  { extent }: Finding,
  entries: readonly AcceptedFinding[],
): { taken: readonly AcceptedFinding[]; isCovered: boolean } {
  const wanted = extent?.environments ?? [];
  if (wanted.length === 0) return { taken: entries.slice(0, 1), isCovered: entries.length > 0 };
  const named = wanted.map((name) =>
    entries.find(({ environments }) => environments?.includes(name)),
  );
  const taken = [...new Set(named)].filter((entry) => entry !== undefined);
  if (!named.includes(undefined)) return { taken, isCovered: true };
  const general = entries.find(({ environments }) => environments === undefined);
  return general ? { taken: [general], isCovered: true } : { taken, isCovered: false };
}

function breadthOf({ environments = [] }: AcceptedFinding): number {
  return environments.length;
}

function keyOf({ rule, at }: AcceptedFinding): string {
  return `${rule} ${at}`;
}

function gravityOf({ severity }: AcceptedFinding): number {
  return -SEVERITIES.indexOf(severity);
}

function placeOf({ file, span, dialect, rule }: Finding): string {
  // What a broken file holds depends on how the parser recovers.
  if (familyOf(rule.id) === "syntax") return basename(file.path);
  const holds = ({ start, end }: Item): boolean => start <= span.start && span.start < end;
  const names: string[] = [];
  let outer: Block | undefined;
  for (let item = file.tree(dialect).items.find(holds); item;) {
    names.push(...namesOf(item, outer));
    if (item.kind === "attribute") break;
    outer = item;
    item = item.items.find(holds);
  }
  return names.join(".") || basename(file.path);
}

/** A dynamic block goes by what it generates, so that either form gives the same place. */
function namesOf(item: Item, outer: Block | undefined): string[] {
  if (item.kind === "attribute") return [item.name.text];
  if (outer) return isDynamic(outer) ? [] : [generatedType(item)];
  const labels = item.labels.map(({ text }) => text);
  return item.type.text === "resource" ? labels : [item.type.text, ...labels];
}
