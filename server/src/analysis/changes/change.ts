/** The only code that decides, from configuration, what a plan does with an instance. */
import { listOf } from "../../common/wording";
import type { BlockInstance } from "../../evaluation/block-instance";
import type { ModuleInstance } from "../../evaluation/module-instance";
import { type Fields, isReplacementKnown, usesSdk } from "../../knowledge/schema";
import type { Resource } from "../../modules/module";
import type { Value } from "../../values/value";
import { entriesOf, itemsOf, type Shown, type ValuePath } from "../diff/shown";
import { splitPath, writtenPaths } from "../fields";
import { ignoresAllOf } from "../ignore-changes";
import type { KnownResource, ModuleAnalysis } from "../module-analysis";
import { asProviderSees, decide } from "./conditions";
import { type Edit, editsBetween, isSame, type Unknowns } from "./edits";
import { elementsWithEqualHashes, omissionsOf } from "./hash-omissions";
import { type Implied, impliedBy } from "./implied";
import { holdersThatLose, keptFieldAt } from "./kept-fields";
import { type Pair, pairsAt } from "./pairs";

/** One instance of a resource, as one revision has it. */
export interface Configured {
  readonly address: string;
  readonly owner: ModuleInstance;
  readonly resource: Resource;
  readonly instance: BlockInstance;
  /** An object. Anything else stands for a block that cannot be read. */
  readonly arguments: Shown;
}

export interface ResourceChange {
  /** With "ignored" there are edits, and none is planned. With "other", only a real plan can tell. */
  readonly action:
    "create" | "delete" | "replace" | "update" | "ignored" | "move" | "no-op" | "other";
  readonly reason?: string;
  /** What may keep the action from happening, as "unless ...". With "replace", it only may be replaced. */
  readonly unless?: string;
  readonly movedFrom?: string;
  readonly forcesReplacement?: readonly ValuePath[];
  readonly ignored?: readonly ValuePath[];
  readonly edits: readonly JudgedEdit[];
}

export interface JudgedEdit extends Edit {
  /** With "schema", no fact says that the provider ignores it, and the schema only suggests so. */
  readonly ignoredBy: "ignore_changes" | "provider" | "schema" | undefined;
}

/** What becomes of the other resources that an instance refers to. */
export interface Upstream {
  readonly unknowns: Unknowns;
  /** Whether something in the instance's `replace_triggered_by` changes. */
  isTriggered(): boolean;
}

interface IgnoredPath {
  readonly path: string;
  readonly by: "provider" | "schema";
}

const NOTHING_CHANGES: Upstream = {
  unknowns: { asWritten: (value) => value, isFresh: () => false },
  isTriggered: () => false,
};

export const HALF_TYPED = otherChange("its block is half-typed or declared twice");

/** `before` is the instance whose object `after` takes over, at whichever address. */
export function changeOf(
  before: Configured | undefined,
  after: Configured | undefined,
  context: ModuleAnalysis,
  upstream = NOTHING_CHANGES,
): ResourceChange {
  if (!before) return { action: after ? "create" : "no-op", edits: [] };
  if (!after) return { action: "delete", edits: [] };
  const change = changeOfObject(before, after, context, upstream);
  if (before.address === after.address) return change;
  const action = change.action === "no-op" ? "move" : change.action;
  return { ...change, action, movedFrom: before.address };
}

export function otherChange(reason: string): ResourceChange {
  return { action: "other", reason, edits: [] };
}

function changeOfObject(
  before: Configured,
  after: Configured,
  context: ModuleAnalysis,
  upstream: Upstream,
): ResourceChange {
  if (!entriesOf(before.arguments) || !entriesOf(after.arguments)) return HALF_TYPED;
  if (before.resource.type !== after.resource.type)
    return otherChange("only the provider knows how it converts the object");

  const known = context.withFacts(after.resource);
  const implied = impliedBy(before, after, known, context);
  const edits = judgedEdits({ before, after }, implied, context, upstream.unknowns);
  const applied = edits.filter(({ ignoredBy }) => !ignoredBy);
  const reason = applied.length > 0 ? implied.reason : undefined;
  const forcing = applied.filter(({ forces }) => forces);
  const forced = distinct(forcing.map(({ forces = [] }) => forces));
  if (forcing.some(({ mayBeSame }) => !mayBeSame))
    return { action: "replace", reason, forcesReplacement: forced, edits };
  if (upstream.isTriggered())
    return { action: "replace", reason: "something in its replace_triggered_by changes", edits };

  const paths = edits.filter(({ ignoredBy }) => ignoredBy).map(({ path }) => path);
  const ignored = paths.length > 0 ? distinct(paths) : undefined;
  const doubted = distinct(
    applied.flatMap(({ forces, mayForce }) => (mayForce && !forces ? [mayForce] : [])),
  );
  const unless =
    implied.unless ?? (doubted.length > 0 ? unlessInPlace(doubted) : unlessSame(forcing));
  if (unless !== undefined)
    return {
      action: "replace",
      forcesReplacement: [...forced, ...doubted],
      unless,
      ignored,
      edits,
    };
  if (edits.length === 0) return { action: "no-op", edits };
  if (applied.length === 0) return { action: "ignored", ...whyIgnored(edits), ignored, edits };
  return { action: "update", reason, unless: unlessSame(applied), ignored, edits };
}

function judgedEdits(
  { before, after }: Record<keyof Pair, Configured>,
  sides: Implied,
  context: ModuleAnalysis,
  unknowns: Unknowns,
): JudgedEdit[] {
  if (isSame(sides.before, sides.after)) return [];
  const known = context.withFacts(after.resource);
  const fields = known?.schema?.fields ?? {};
  const isCovered = (path: string): boolean => ignoresAllOf(after.resource.block, path);
  let values: Record<string, Value> | undefined;
  const edits = editsBetween(sides.before, sides.after, fields, {
    unknowns,
    replacedBy: known && listedAsReplacing(known),
    usesSdk: usesSdk(fields),
    holds: (condition) =>
      decide(condition, (values ??= conditionValues(sides, fields, isCovered, unknowns))),
  });
  const pair = { before: before.instance, after: after.instance };
  const unseen = known && edits.length > 0 ? ignoredPathsOf(context, known, pair) : [];
  return edits.map((edit) => {
    // The state keeps the place that it was made in.
    const staysPut = edit.isLeftToProvider && known?.facts.scopeArguments?.includes(edit.dotted);
    const byProvider = staysPut
      ? "provider"
      : unseen.find(({ path }) => `${edit.dotted}.`.startsWith(`${path}.`))?.by;
    return { ...edit, ignoredBy: isCovered(edit.dotted) ? "ignore_changes" : byProvider };
  });
}

/** A curated list stands in only where nothing was mined. */
export function listedAsReplacing({ facts, schema }: KnownResource): string[] | undefined {
  const { replacedBy, identity } = facts;
  if (!replacedBy || Object.values(schema?.fields ?? {}).some(isReplacementKnown)) return undefined;
  return [...replacedBy, ...(identity?.arguments ?? [])];
}

/** What `before` and `self` are in a condition. */
function conditionValues(
  sides: Implied,
  fields: Fields,
  isIgnored: (name: string) => boolean,
  unknowns: Unknowns,
): Record<string, Value> {
  const olds = entriesOf(sides.before) ?? [];
  const planned = (entriesOf(sides.after) ?? []).map(([name, value]) => {
    // The provider cannot look into a collection that waits for the apply.
    const awaited = itemsOf(value)?.find((item) => unknowns.isFresh(item));
    return [name, awaited ?? value] as const;
  });
  const entries = [
    ...planned.filter(([name]) => !isIgnored(name)),
    ...olds.filter(([name]) => isIgnored(name)),
  ];
  const before = asProviderSees(sides.before, { fields });
  return { before, self: asProviderSees({ entries }, { fields }, before) };
}

/** The dotted paths under which the provider sees none of an instance's edits, unless it is replaced. */
function ignoredPathsOf(
  context: ModuleAnalysis,
  resource: KnownResource,
  pair: Pair,
): IgnoredPath[] {
  const removed = [...writtenPaths(pair.before.body, resource.schema?.fields)].flatMap(
    (path): IgnoredPath | [] => {
      const kept = keptFieldAt(context, resource, path);
      const isLost = kept !== undefined && holdersThatLose(kept, pair).length > 0;
      if (!isLost) return [];
      // Where its source was read, that has shown that no plan sets the field.
      const isSure =
        kept.fact !== undefined ||
        (isReplacementKnown(kept.field ?? {}) && !resource.schema?.carriedFrom);
      return { path, by: isSure ? "provider" : "schema" };
    },
  );
  const hidden = [...omissionsOf(context, resource)].filter(([path, omissions]) => {
    const { parents, name } = splitPath(path);
    const holders = pairsAt(pair, parents);
    const keepsHashes = (holder: Pair): boolean =>
      elementsWithEqualHashes(holder, name, omissions).length > 0;
    return holders.length > 0 && holders.every(keepsHashes);
  });
  return [...removed, ...hidden.map(([path]): IgnoredPath => ({ path, by: "provider" }))];
}

function whyIgnored(edits: readonly JudgedEdit[]): Pick<ResourceChange, "reason" | "unless"> {
  const causes = new Set(edits.map(({ ignoredBy }) => ignoredBy));
  if (causes.has("schema")) return { unless: "unless the provider makes an exception" };
  return {
    reason: causes.has("provider") ? "the provider will not see it" : "ignore_changes covers it",
  };
}

function unlessInPlace(paths: readonly ValuePath[]): string {
  const names = new Set(
    paths.map((path) => path.filter((step) => typeof step === "string").join(".")),
  );
  return `unless the provider can change ${listOf([...names])} in place`;
}

function unlessSame(edits: readonly Edit[]): string | undefined {
  if (edits.length === 0 || !edits.every(({ mayBeSame }) => mayBeSame)) return undefined;
  const names = [...new Set(edits.map(({ path }) => String(path[0])))];
  return `unless ${listOf(names)} ${names.length === 1 ? "turns" : "turn"} out the same`;
}

function distinct(paths: readonly ValuePath[]): ValuePath[] {
  return [...new Map(paths.map((path) => [JSON.stringify(path), path])).values()];
}
