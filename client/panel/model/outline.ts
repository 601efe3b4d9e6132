import type {
  Change,
  Check,
  OutputChange,
  Review,
  ReviewFinding,
  ReviewNote,
  SharedObject,
} from "../../../server/src/plan/review";
import { findingsByAddress, groupByModule } from "../../../server/src/plan/summary";

/** Keys are saved with the view, so they are made of addresses and never of values. */
export type Entry = { readonly key: string } & (
  | { readonly kind: "note"; readonly note: ReviewNote }
  | { readonly kind: "finding"; readonly finding: ReviewFinding }
  | SharedEntry
  | ChangeEntry
  | { readonly kind: "output"; readonly output: OutputChange }
  | { readonly kind: "check"; readonly check: Check }
);

export interface SharedEntry {
  readonly kind: "shared";
  readonly object: SharedObject;
  readonly members: readonly Change[];
  readonly findings: readonly ReviewFinding[];
}

export interface ChangeEntry {
  readonly kind: "change" | "drift";
  readonly change: Change;
  /** A finding is told in full once. Its other resources point to the entry with that key. */
  readonly findings: readonly { readonly finding: ReviewFinding; readonly toldAt: string }[];
}

export interface Section {
  readonly key: string;
  /** With none, the entries stand on their own. */
  readonly heading?: { readonly title: string; readonly icon: string };
  readonly startsOpen: boolean;
  readonly entries: readonly Entry[];
}

/** More drawings than this would push the changes out of sight. */
const MOST_OPEN_DRAWINGS = 5;

export function changeKey({ address, deposed }: Change): string {
  return deposed === undefined ? `change ${address}` : `deposed ${deposed} ${address}`;
}

/** What the list holds of a review's selected part, the most pressing first. */
export function outline(selected: Review, whole: Review): Section[] {
  const toldAt = new Map<ReviewFinding, string>();
  const shared = sharedEntries(selected, whole, toldAt);
  const { modules, unchanged } = changeSections(selected, toldAt);
  const remarks: Entry[] = [
    ...selected.notes.map((note, index) => ({ kind: "note" as const, key: `note ${index}`, note })),
    ...selected.findings
      .filter((finding) => !toldAt.has(finding))
      .map((finding, index) => ({ kind: "finding" as const, key: `finding ${index}`, finding })),
  ];
  const checks = checkSection(selected.checks);
  const hasFailedCheck = selected.checks.some(hasFailed);
  const sections: Section[] = [
    { key: "remarks", startsOpen: true, entries: remarks },
    {
      key: "shared objects",
      heading: { title: "Shared objects", icon: "combine" },
      startsOpen: shared.length <= MOST_OPEN_DRAWINGS,
      entries: shared,
    },
    ...(hasFailedCheck ? [checks] : []),
    ...modules,
    outputSection(selected.outputs),
    ...(hasFailedCheck ? [] : [checks]),
    driftSection(selected.drift, modules.length === 0),
    unchanged,
  ];
  return sections.filter(({ entries }) => entries.length > 0);
}

export function hasFailed({ status }: Check): boolean {
  return status === "fail" || status === "error";
}

function sharedEntries(
  selected: Review,
  whole: Review,
  toldAt: Map<ReviewFinding, string>,
): Entry[] {
  if (selected.sharedObjects.length === 0) return [];
  const current = whole.changes.filter(({ deposed }) => deposed === undefined);
  const changeAt = new Map(current.map((change) => [change.address, change]));
  const collisions = selected.findings.filter(({ rule }) => rule.startsWith("collision/"));
  const findingsAt = findingsByAddress(collisions);
  return selected.sharedObjects.map((object, index) => {
    const key = `shared ${index}`;
    const members = object.addresses.flatMap((address) => changeAt.get(address) ?? []);
    const concerning = object.addresses.flatMap((address) => findingsAt.get(address) ?? []);
    const findings = [...new Set(concerning)].filter((finding) => !toldAt.has(finding));
    for (const finding of findings) toldAt.set(finding, key);
    return { kind: "shared", key, object, members, findings };
  });
}

function changeSections(
  { changes, findings }: Review,
  toldAt: Map<ReviewFinding, string>,
): { modules: Section[]; unchanged: Section } {
  const findingsAt = findingsByAddress(findings);
  const isQuiet = ({ action, address }: Change): boolean =>
    action === "no-op" && !findingsAt.has(address);

  function entryOf(change: Change): Entry {
    const key = changeKey(change);
    const own = findingsAt.get(change.address) ?? [];
    for (const finding of own) if (!toldAt.has(finding)) toldAt.set(finding, key);
    const told = own.map((finding) => ({ finding, toldAt: toldAt.get(finding) ?? key }));
    return { kind: "change", key, change, findings: told };
  }

  const notable = changes.filter((change) => !isQuiet(change));
  const modules = groupByModule(notable, findings).map(({ module, changes: members }) => ({
    key: `module ${module}`,
    heading: { title: module || "Root module", icon: "symbol-namespace" },
    startsOpen: true,
    entries: members.map(entryOf),
  }));
  const unchanged = {
    key: "unchanged",
    heading: { title: "Unchanged", icon: "circle-large" },
    startsOpen: false,
    entries: changes.filter(isQuiet).map(entryOf),
  };
  return { modules, unchanged };
}

function outputSection(outputs: readonly OutputChange[]): Section {
  const isKept = ({ action }: OutputChange): boolean => action === "no-op";
  return {
    key: "outputs",
    heading: { title: "Outputs", icon: "export" },
    startsOpen: !outputs.every(isKept),
    entries: outputs
      .toSorted((a, b) => Number(isKept(a)) - Number(isKept(b)))
      .map((output) => ({ kind: "output", key: `output ${output.name}`, output })),
  };
}

function checkSection(checks: readonly Check[]): Section {
  return {
    key: "checks",
    heading: { title: "Checks", icon: "checklist" },
    startsOpen: checks.some(({ status }) => status !== "pass"),
    entries: checks
      .toSorted((a, b) => Number(hasFailed(b)) - Number(hasFailed(a)))
      .map((check, index) => ({ kind: "check", key: `check ${index}`, check })),
  };
}

/** Drift is mostly noise, unless it is all that the plan has. */
function driftSection(drift: readonly Change[], startsOpen: boolean): Section {
  return {
    key: "drift",
    heading: { title: "Changed outside Terraform", icon: "cloud" },
    startsOpen,
    entries: drift.map((change) => ({
      kind: "drift",
      key: `drift ${changeKey(change)}`,
      change,
      findings: [],
    })),
  };
}
