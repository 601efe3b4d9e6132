/** What an edit does to the plan of one scenario. Each text completes "It would ...". */
import { Comparison, type Outcome } from "../../analysis/comparison/comparison";
import { addressOf } from "../../analysis/comparison/addresses";
import { isSame } from "../../analysis/changes/edits";
import { PREVENTED } from "../../analysis/comparison/lifecycle";
import type { Snapshot } from "../../analysis/comparison/snapshot";
import { fieldNames, isUnset } from "../../analysis/content";
import { type DiffRow, diffValues } from "../../analysis/diff/rows";
import { isUnknown, type Shown } from "../../analysis/diff/shown";
import { ignoresChanges } from "../../analysis/ignore-changes";
import { configurationName, providerOf } from "../../analysis/objects/providers";
import { BlockInstance } from "../../evaluation/block-instance";
import type { ModuleInstance, ModuleSource, ResourceSite } from "../../evaluation/module-instance";
import type { Scenario } from "../../modules/scenario";
import { editedUnseenCalls, outputChanges } from "../../plan/calls-and-outputs";
import type { Change, OutputChange } from "../../plan/review";
import type { Workspace } from "../workspace";
import type { Reach } from "./reach";

/** An object that is destroyed for certain. */
export interface Loss {
  /** In its own module, with no key. */
  readonly resource: string;
  readonly address: string;
  readonly text: string;
}

const VERBS: Partial<Record<Change["action"], string>> = {
  create: "create",
  import: "import",
  delete: "destroy",
  forget: "stop managing",
};

export class Plans {
  /** From the code before the edit to the code after it. */
  readonly comparison: Comparison;
  /** The first thing that it is sure to change. Two unknown values that may be equal prove none. */
  readonly change: string | undefined;
  /** All such changes to resources, each with the instance of its module. */
  readonly changes: readonly { readonly owner: ModuleInstance; readonly text: string }[];
  /** Nothing differs: no value, known or not, and no address. */
  readonly areEqual: boolean;
  /** What it destroys of the git revision's objects, or of those before it where there is no revision. */
  readonly losses: readonly Loss[];
  readonly losesDeployed: boolean;

  constructor(
    before: Workspace,
    after: Workspace,
    private readonly scenario: Scenario,
    reach: Reach,
  ) {
    const comparison = this.compare(before.project, after);
    this.comparison = comparison;
    const isReached = ({ owner, resource }: ResourceSite): boolean =>
      reach.has(owner, resource.address);
    const outcomes = comparison.outcomes(isReached).filter(isEdited);
    const values = [
      ...editedProviders(comparison),
      ...editedUnseenCalls(comparison).map((call) => ({ ...call, name: call.address })),
      ...outputChanges(comparison, (name) => reach.has(comparison.current.root, `output.${name}`))
        .filter(({ action }) => action === "update")
        .map((output) => ({ ...output, name: `output.${output.name}` })),
    ];
    const changed = values.find((value) => isSurelyEdited(value.before, value.after));
    const sure = outcomes.flatMap((outcome) => {
      const text = changeIn(outcome);
      return text === undefined ? [] : { outcome, text };
    });
    const change =
      sure[0]?.text ??
      (changed && changed.after !== null && changed.before !== null
        ? `change ${changed.name}`
        : undefined);
    this.areEqual = outcomes.length + values.length === 0;

    // Edits that are not yet applied make the code before this one a wrong guess at the state.
    const mayDiffer = reach.isUnbounded || outcomes.length > 0;
    const deployed = mayDiffer ? before.revisionFor(scenario.root) : undefined;
    const planOf = (workspace: Workspace): Outcome[] =>
      deployed ? this.compare(deployed, workspace).outcomes(isReached).filter(isEdited) : [];
    const later = planOf(after);
    const earlier = later.length > 0 ? planOf(before) : [];
    const isNews = (loss: Loss): boolean =>
      !earlier.some(
        ({ old, change }) => old && addressOf(old) === loss.address && mayDestroy(change),
      );
    const isExcused = deployed !== undefined && addsNothing(later, earlier, outcomes);
    const ofDeployed = isExcused ? [] : lossesIn(later).filter(isNews);
    this.change = isExcused && changed === undefined ? undefined : change;
    this.changes = (isExcused ? [] : sure).flatMap(({ outcome, text }) => {
      const owner = (outcome.old ?? outcome.site)?.owner;
      return owner ? { owner, text } : [];
    });
    this.losesDeployed = ofDeployed.length > 0;
    this.losses =
      isExcused || this.losesDeployed ? ofDeployed : lossesIn(sure.map(({ outcome }) => outcome));
  }

  /** It is not sure to change or destroy anything. */
  get keepsAll(): boolean {
    return this.change === undefined && this.losses.length === 0;
  }

  private compare(earlier: ModuleSource, workspace: Workspace): Comparison {
    const { scenario } = this;
    return new Comparison(workspace.contextFor(scenario.root), { scenario, earlier });
  }
}

/** Those of the root that both sides configure. */
function editedProviders({
  earlier,
  current,
}: Comparison): Pick<OutputChange, "name" | "before" | "after">[] {
  const olds = earlier && providersIn(earlier);
  return [...providersIn(current)].flatMap(([name, after]) => {
    const before = olds?.get(name);
    return before === undefined || isSame(before, after) ? [] : { name, before, after };
  });
}

function providersIn({ root: owner, presenter }: Snapshot): Map<string, Shown> {
  const entries = owner.module.blocks("provider").map(({ file, block }): [string, Shown] => {
    const name = `the provider ${configurationName(block)}`;
    const subject = { file, block, owner, shape: undefined };
    return [name, presenter.block(subject, new BlockInstance(block, block, owner.scope))];
  });
  return new Map(entries);
}

function isEdited(outcome: Outcome): boolean {
  const { action, before, after, movedFrom } = outcome.change;
  // A block that cannot be read is the same on both sides.
  const isUnread = action === "other" && isUnknown(before) && isUnknown(after);
  // As with timestamp(), which every plan takes for a change.
  const isAlways =
    (action === "update" || action === "replace") && !movedFrom && isSame(before, after);
  return (action !== "no-op" && !isUnread && !isAlways) || conductChangedIn(outcome) !== undefined;
}

function changeIn(outcome: Outcome): string | undefined {
  const { action, address, before, after, isUncertain } = outcome.change;
  const verb = VERBS[action];
  if (verb) return `${verb} ${address}`;
  const isSure = before !== null && isSurelyEdited(before, after);
  if (action === "move" || action === "no-op" || !isSure) return conductChangedIn(outcome);
  return `${action === "replace" && !isUncertain ? "replace" : "change"} ${address}`;
}

/** What no plan shows at once: another provider, or an argument whose later edits are lost. */
function conductChangedIn({ change, old, site }: Outcome): string | undefined {
  if (!old || !site) return undefined;
  const [was, is] = [old, site].map(({ owner, resource }) => providerOf(owner, resource).address);
  const name = (address = ""): string => address.replace(/^(module\.[^.[]+(\[.*?\])?\.)+/, "");
  if (name(was) !== name(is)) return `hand ${change.address} to the provider ${is}`;
  if (old.resource.block === site.resource.block) return undefined;
  const muted = fieldNames(site.instance).find(
    (field) =>
      ignoresChanges(site.resource.block, field) &&
      !ignoresChanges(old.resource.block, field) &&
      !isUnset(site.instance, field),
  );
  return muted && `make ${change.address} ignore every later edit of its ${muted}`;
}

function isSurelyEdited(before: Shown, after: Shown): boolean {
  const differs = (rows: readonly DiffRow[]): boolean => {
    const edited = rows.filter(({ kind }) => kind !== "unchanged");
    // An unknown in a set or a list shows as one that goes and one that comes.
    const count = (kind: DiffRow["kind"]): number =>
      edited.filter((row) => row.kind === kind).length;
    const isOpen = (row: DiffRow): boolean => holdsUnknown(row.before ?? row.after);
    const swapsUnknowns = count("added") === count("removed");
    return edited.some((row) => {
      if (row.kind !== "changed") return !(swapsUnknowns && row.key === undefined && isOpen(row));
      if (row.children.length > 0 && row.note === undefined) return differs(row.children);
      return !(isUnknown(row.before) && isUnknown(row.after));
    });
  };
  return differs(diffValues(before, after));
}

function holdsUnknown(value: Shown | undefined): boolean {
  return value !== undefined && JSON.stringify(value).includes('{"unknown":');
}

function mayDestroy({ action }: Change): boolean {
  return action === "delete" || action === "replace";
}

function lossesIn(outcomes: readonly Outcome[]): Loss[] {
  return outcomes.flatMap(({ change, old }) => {
    if (!old || !mayDestroy(change) || change.isUncertain) return [];
    // A guard stops the plan, and a helper that only gives back its input has no remote object.
    const { source, module } = old.owner;
    const isHelper = source.knowledgeFor(module.folder).resource(old.resource.type)?.echo;
    if (change.reason === PREVENTED || isHelper) return [];
    const [address, verb] = [addressOf(old), change.action === "delete" ? "destroy" : "replace"];
    return { resource: old.resource.address, address, text: `${verb} ${address}` };
  });
}

/** Whether the plan from the git revision has no step that it did not have before the edit. */
function addsNothing(
  later: readonly Outcome[],
  earlier: readonly Outcome[],
  edited: readonly Outcome[],
): boolean {
  const known = new Set(earlier.map(stepOf));
  const isDeployed = (outcome: Outcome): boolean =>
    outcome.old !== undefined ||
    !edited.some(({ change }) => change.resource === outcome.change.resource);
  // With a list's middle item gone, its own instance may go in place of the last, which then stays as it is.
  const swapsDeletion = (outcome: Outcome): boolean =>
    outcome.change.action === "delete" &&
    deletionsLike(outcome, later) <= deletionsLike(outcome, earlier) &&
    earlier.some(
      ({ old, change }) =>
        old && outcome.old && addressOf(old) === addressOf(outcome.old) && change.action !== "move",
    );
  return later.every(
    (outcome) =>
      swapsDeletion(outcome) ||
      (outcome.change.action === "move" && conductChangedIn(outcome) === undefined) ||
      (known.has(stepOf(outcome)) && isDeployed(outcome)),
  );
}

/** How many instances of the same deployed resource are deleted. */
function deletionsLike({ old }: Outcome, plan: readonly Outcome[]): number {
  const resourceOf = (site: Outcome["old"]): string =>
    `${site?.owner.prefix}${site?.resource.address}`;
  return plan.filter(
    (each) => each.change.action === "delete" && resourceOf(each.old) === resourceOf(old),
  ).length;
}

/** Two comparisons number their unknowns and secrets apart. */
function stepOf(outcome: Outcome): string {
  const { change, old } = outcome;
  const values = JSON.stringify(change.after, (key, part: Shown | undefined) =>
    isUnknown(part) || key === "secret" ? "?" : part,
  );
  return `${old && addressOf(old)} ${change.action} ${values} ${conductChangedIn(outcome)}`;
}
