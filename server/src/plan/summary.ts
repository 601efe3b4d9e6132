import { groupBy } from "../common/collections";
import { getOrCompute } from "../common/memo";
import { counted } from "../common/wording";
import type { Action, Change, Origin, Review, ReviewFinding } from "./review";

/** What a reader is told: an action, or that only a real plan can tell whether it comes about. */
export type ShownAction =
  Action | `maybe-${"delete" | "replace" | "change" | "ignored" | "update" | "create"}`;

export interface ActionText {
  /** Tells actions apart with no colour. Terraform's own, where it has one. */
  readonly symbol: string;
  /** Such as "destroy". */
  readonly label: string;
  /** Follows an address, such as "will be destroyed". */
  readonly outcome: string;
}

export interface ActionCount {
  readonly action: ShownAction;
  readonly count: number;
  /** Such as "2 to destroy". */
  readonly text: string;
}

export interface ModuleGroup {
  /** Empty for the root module. */
  readonly module: string;
  readonly changes: readonly Change[];
}

/** The most dangerous first. */
export const ACTION_TEXTS: Readonly<Record<ShownAction, ActionText>> = {
  delete: { symbol: "-", label: "destroy", outcome: "will be destroyed" },
  replace: { symbol: "-/+", label: "replace", outcome: "will be replaced" },
  "maybe-delete": doubtful("-?", "may be destroyed"),
  "maybe-replace": doubtful("±?", "may be replaced"),
  "maybe-change": doubtful("?", "may change"),
  other: { symbol: "?", label: "other", outcome: "may change" },
  forget: { symbol: ".", label: "forget", outcome: "will be forgotten, but not destroyed" },
  ignored: { symbol: "!", label: "ignored", outcome: "has an edit that will be ignored" },
  "maybe-ignored": {
    ...doubtful("!?", "may be ignored"),
    outcome: "has an edit that may be ignored",
  },
  update: { symbol: "~", label: "update", outcome: "will be updated in place" },
  "maybe-update": doubtful("~?", "may change in place"),
  create: { symbol: "+", label: "create", outcome: "will be created" },
  "maybe-create": doubtful("+?", "may be created"),
  import: { symbol: "<-", label: "import", outcome: "will be imported" },
  move: { symbol: "->", label: "move", outcome: "will be moved" },
  read: { symbol: "<=", label: "read", outcome: "will be read" },
  "no-op": { symbol: "=", label: "unchanged", outcome: "is unchanged" },
};

export const ACTIONS = Object.keys(ACTION_TEXTS) as readonly ShownAction[];

function doubtful(symbol: string, outcome: string): ActionText {
  return { symbol, label: outcome, outcome };
}

type Acting = Pick<Change, "action" | "steps" | "isUncertain">;

export function shownAction({ action, steps, isUncertain }: Acting): ShownAction {
  if (!isUncertain && (action !== "other" || steps.length > 0)) return action;
  return ACTIONS.find((each) => each === `maybe-${action}`) ?? "maybe-change";
}

export function byDanger(a: Acting, b: Acting): number {
  return ACTIONS.indexOf(shownAction(a)) - ACTIONS.indexOf(shownAction(b));
}

/** Ranks reviews by their worst action, then by how often that occurs. */
export function dangerOf({ changes }: Review): number {
  const [worst] = countActions(changes);
  if (worst === undefined || worst.action === "no-op") return 0;
  return ACTIONS.length - ACTIONS.indexOf(worst.action) - 1 / (worst.count + 1);
}

const REPLACEMENTS: Readonly<Record<string, ActionText>> = {
  "delete create": {
    symbol: "-/+",
    label: "destroy, then create",
    outcome: "will be destroyed, then created again",
  },
  "create delete": {
    symbol: "+/-",
    label: "create, then destroy",
    outcome: "will be created again, then the old one destroyed",
  },
};

/** Tells the two orders of a replacement apart, and names the steps of an unknown action. */
export function actionText(change: Acting): ActionText {
  const [action, steps] = [shownAction(change), change.steps];
  const known = action === "replace" ? REPLACEMENTS[steps.join(" ")] : undefined;
  if (known) return known;
  if (action !== "other" && action !== "replace") return ACTION_TEXTS[action];
  if (steps.length === 0) return ACTION_TEXTS[action];
  const label = steps.join(", then ");
  return { ...ACTION_TEXTS[action], label, outcome: `will have these steps: ${label}` };
}

/** A change that also moves or imports has those actions too. */
export function actionsOf(change: Change): ShownAction[] {
  const { movedFrom, importedFrom } = change;
  const actions = new Set([shownAction(change)]);
  if (movedFrom !== undefined) actions.add("move");
  if (importedFrom !== undefined) actions.add("import");
  return [...actions];
}

/** The actions that occur, the most dangerous first. */
export function countActions(changes: readonly Change[]): ActionCount[] {
  const occurrences = groupBy(changes.flatMap(actionsOf), (action) => action);
  return ACTIONS.flatMap((action) => {
    const count = occurrences.get(action)?.length;
    return count ? [{ action, count, text: countText(action, count) }] : [];
  });
}

function countText(action: ShownAction, count: number): string {
  const { label } = ACTION_TEXTS[action];
  const isVerb = !["ignored", "other", "no-op"].includes(action) && !action.startsWith("maybe-");
  return isVerb ? `${count} to ${label}` : `${count} ${label}`;
}

export const FAILED_PLAN = {
  title: "Plan failed",
  caveat: "The plan cannot be applied, and holds only what was planned before the error.",
};

export function isFailedPlan(origin: Origin): boolean {
  return origin.kind === "plan" && origin.hasFailed === true;
}

/** Such as "1 to destroy, 2 to create", or "No changes", which a plan that failed cannot claim. */
export function summaryText({ origin, changes, outputs }: Review): string {
  const parts = countActions(changes)
    .filter(({ action }) => action !== "no-op")
    .map(({ text }) => text);
  const outputCount = outputs.filter(({ action }) => action !== "no-op").length;
  if (outputCount > 0) parts.push(`${counted(outputCount, "output")} to change`);
  const counts = parts.join(", ");
  if (!isFailedPlan(origin)) return counts || "No changes";
  return counts ? `${FAILED_PLAN.title}. Before the error: ${counts}` : FAILED_PLAN.title;
}

export function findingsByAddress(
  findings: readonly ReviewFinding[],
): Map<string, ReviewFinding[]> {
  const byAddress = new Map<string, ReviewFinding[]>();
  for (const finding of findings) {
    for (const address of finding.addresses)
      getOrCompute(byAddress, address, () => []).push(finding);
  }
  return byAddress;
}

/**
 * Changes with an error come first, then those that destroy, then those with a warning, then the
 * rest by their danger. A module stands where its worst change would. Equals keep their order.
 */
export function groupByModule(
  changes: readonly Change[],
  findings: readonly ReviewFinding[],
): ModuleGroup[] {
  const byAddress = findingsByAddress(findings);
  const ranked = changes
    .map((change) => ({ change, rank: rankOf(change, byAddress.get(change.address) ?? []) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ change }) => change);
  const groups = groupBy(ranked, ({ module }) => module);
  return [...groups].map(([module, members]) => ({ module, changes: members }));
}

function rankOf(change: Change, findings: readonly ReviewFinding[]): number {
  const tiers = [
    findings.some(({ severity }) => severity === "error"),
    change.action === "delete" || change.action === "replace",
    findings.some(({ severity }) => severity === "warning"),
    true,
  ];
  return tiers.indexOf(true) * ACTIONS.length + ACTIONS.indexOf(shownAction(change));
}
