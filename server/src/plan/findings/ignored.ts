import { ignoresChanges } from "../../analysis/ignore-changes";
import { groupBy } from "../../common/collections";
import { getOrCompute, memoised } from "../../common/memo";
import { listOf } from "../../common/wording";
import type { Resource } from "../../modules/module";
import { hiddenByHash } from "../../rules";
import { isEditedSince } from "../outdated/declarations";
import type { KnownType, PlanKnowledge } from "../plan-knowledge";
import { isList, type Json, memberOf } from "../reading/json";
import type { Plan, PlannedResource } from "../reading/plan";
import type { SourceMap } from "../source-map";
import { holdsTooManyBlocks, MOST_BLOCKS_MATCHED } from "./differences";
import type { IgnoredFinding } from "./finding";
import { type HashedSet, hashedSetsOf, hiddenEdits } from "./hidden-edits";
import { keptValues, Rivals } from "./kept-values";
import { type Written, writtenInPlan, writtenInSource } from "./written";

/** Edits that the plan ignores, one finding for each instance and field. */
export function ignoredFindings(
  plan: Plan,
  types: PlanKnowledge,
  source: SourceMap | undefined,
): IgnoredFinding[] {
  const rivals = new Rivals(plan);
  const setsOf = memoised((known: KnownType) => hashedSetsOf(types.knowledge, known));
  const edited = new Map<string, boolean>();
  const isOutdated = (resource: string): boolean =>
    getOrCompute(
      edited,
      resource,
      () => source !== undefined && isEditedSince(plan, source, resource),
    );
  return plan.changes.filter(staysInPlace).flatMap((change) => {
    const known = types.of(change);
    const sets = setsOf(known);
    if (sets.length === 0 && !known.facts?.keptWhenAbsent?.length) return [];

    const configured = plan.configuration.resources.get(change.resource);
    const copy = configured && writtenInPlan(configured.expressions);
    const resource = source?.resourceAt(change.resource)?.resource;
    const instance = source?.instanceAt(change.address);
    const written = instance && writtenInSource(instance);
    const watched = sets.filter(({ path }) => !resource || !ignoresChanges(resource.block, path));
    // Source that was edited after the plan was made differs from it, and nothing was ignored.
    if (!resource || !instance || !written || isOutdated(change.resource))
      return copy ? watched.flatMap((set) => hashFindings(change, copy, set, resource)) : [];
    return [
      ...watched.flatMap((set) => hashFindings(change, written, set, resource)),
      ...keptValues({ change, known, resource, instance }, rivals),
    ];
  });
}

/** Names the sets of blocks in which `ignoredFindings` may miss an edit. */
export function uncomparedSetNotes(plan: Plan, types: PlanKnowledge): string[] {
  const setsOf = memoised((known: KnownType) => hashedSetsOf(types.knowledge, known));
  const within = (value: Json, name: string): Json =>
    isList(value) ? value.map((item) => within(item, name)) : (memberOf(value, name) ?? null);
  const skipped = plan.changes.filter(staysInPlace).flatMap((change) =>
    setsOf(types.of(change))
      .filter(({ path }) => holdsTooManyBlocks(path.split(".").reduce(within, change.after)))
      .map(({ path }) => `${path} of ${change.resource}`),
  );
  if (skipped.length === 0) return [];
  return [
    `Edits that plan nothing may be missed in ${listOf([...new Set(skipped)])}, as lists of more than ${MOST_BLOCKS_MATCHED} blocks are not compared with the source.`,
  ];
}

/** One finding for each field of a block, however many instances share the edit. */
export function joinInstances(findings: readonly IgnoredFinding[]): IgnoredFinding[] {
  const byCause = groupBy(
    findings,
    ({ rule, field, changes }) => `${rule.id} ${changes[0].resource} ${field}`,
  );
  return [...byCause.values()].map(([first, ...others]) => {
    const more = others.map(({ changes }) => changes[0]);
    const addresses = [...new Set(more.map(({ address }) => address))].filter(
      (address) => address !== first.changes[0].address,
    );
    const likewise = addresses.length > 0 ? ` The same goes for ${listOf(addresses)}.` : "";
    return { ...first, message: first.message + likewise, changes: [...first.changes, ...more] };
  });
}

function staysInPlace({ steps, isData, deposed }: PlannedResource): boolean {
  return !isData && deposed === undefined && ["no-op", "update"].includes(steps.join());
}

function hashFindings(
  change: PlannedResource,
  written: Written,
  set: HashedSet,
  resource: Resource | undefined,
): IgnoredFinding[] {
  return hiddenEdits(change, written, set).map(({ omission, differences }) => {
    const field = `${set.path}.${omission.field}`;
    const remedy = omission.remedy.replaceAll("{address}", () => change.address);
    // The plan's copy of the configuration has no lifecycle block.
    const caveat = resource ? "" : " If ignore_changes covers it, that is as intended.";
    const span = differences[0]?.span;
    return {
      rule: hiddenByHash,
      severity: "warning",
      message: `The edit to ${field} of ${change.address} plans nothing, and the old value stays deployed. ${remedy}${caveat}`,
      changes: [change],
      place: resource && span && { file: resource.file, span },
      field,
      edits: differences,
    };
  });
}
