import { findAmongCandidates } from "../../analysis/inputs/search";
import type { ModuleAnalysis } from "../../analysis/module-analysis";
import { groupBy } from "../../common/collections";
import { repetitionOf } from "../../evaluation/block-instance";
import type { ModuleInstance } from "../../evaluation/module-instance";
import { plannedInstance, REFINEMENTS_SINCE } from "../../evaluation/planning/first-plan";
import type { Module, ModuleCall, Resource } from "../../modules/module";
import { isResourceOrCall, namesBehind } from "../../modules/references";
import type { Unit } from "../../modules/units";
import { attributesOf } from "../../syntax/query";
import type { Expression } from "../../syntax/tree";
import { IMPURE_FUNCTIONS } from "../../values/functions";
import { unknownsIn } from "../../values/inspect";
import { placeKey, RESOURCES_AND_CALLS, type Rule } from "../rule";
import { addressOf, type Failure, failureOf, failuresUnder } from "./failures";
import { type Blamed, report } from "./report";
import type { Hop } from "./trail";

export const waitsForApply: Rule<Blamed> = {
  id: "unknown/waits-for-apply",
  why: "Terraform must know the address of every instance when it plans, and what a new resource computes is known only once it exists.",
  within: RESOURCES_AND_CALLS,
  onGroup: {
    inDeclaration: (unit, context) => (context.isLegacy ? [] : failuresIn(unit, context)),
    keyOf({ trail, repetition, declaration }, context) {
      const source = trail.at(-1);
      const place = source
        ? { file: source.file, span: source.reference }
        : { file: declaration.file, span: repetition };
      return `${place.file.path} ${placeKey(place, context)}`;
    },
    *check(failures, context) {
      // What fails now speaks alone, as the message names one set of inputs.
      const { inputs } = failures.find((each) => each.inputs === undefined) ?? failures[0];
      const [first = failures[0], ...others] = failures.filter((each) => each.inputs === inputs);
      const byRepetition = groupBy(others, ({ repetition }) => repetition);
      byRepetition.delete(first.repetition);
      yield report(context, [first, ...Array.from(byRepetition.values(), ([failure]) => failure)]);
    },
  },
};

function failuresIn(unit: Unit, context: ModuleAnalysis): Blamed[] {
  const { module } = context;
  const call = context.callOf(unit);
  const declaration = call && module.isAsWritten(addressOf(call)) ? call : context.resourceOf(unit);
  const repetition = declaration && repetitionOf(declaration.block);
  const repeated =
    declaration && repetition && mayWait(module, repetition.value) ? [declaration] : [];
  const calls =
    call && attributesOf(call.block).some(({ value }) => mayWait(module, value)) ? [call] : [];
  if (repeated.length === 0 && calls.length === 0) return [];
  const actual = context.actualInstances.flatMap((used) =>
    failuresOf(used, repeated, calls, context),
  );
  if (actual.length > 0 || !repetition || repeated.length === 0) return actual;
  const witness = findAmongCandidates(context, {
    causes: () => [repetition.value],
    switches: () => [],
    test: (instance) => failuresOf(instance, repeated, [], context)[0],
  });
  return witness ? [{ ...witness.found, inputs: witness.inputs }] : [];
}

/** In the repetition of `repeated`, and in all that `calls` lead to. */
function failuresOf(
  used: ModuleInstance,
  repeated: readonly (Resource | ModuleCall)[],
  calls: readonly ModuleCall[],
  { project, versions }: ModuleAnalysis,
): Blamed[] {
  // The ordinary values, which other rules have paid for, assume a Terraform that has refinements.
  const trustsOrdinary = versions.atLeast(REFINEMENTS_SINCE);
  const open = repeated.filter((each) => !trustsOrdinary || used.instancesOf(each) === undefined);
  const needsPlan = open.length > 0 || calls.some((call) => used.instancesOf(call)?.length);
  const instance = needsPlan ? plannedInstance(used, project) : undefined;
  if (instance === undefined) return [];
  const failures = [
    ...open.flatMap((declaration) => failureOf(instance, declaration) ?? []),
    ...calls
      .filter((call) => mayPassWait(instance, call))
      .flatMap((call) => failuresUnder(instance, call)),
  ];
  return failures.flatMap((failure) => {
    const entry = entryInto(instance, failure);
    return entry ? { ...failure, entry } : [];
  });
}

/** The cheap test, by syntax alone: whether something that waits for the apply can enter here. */
function mayWait(module: Module, whole: Expression): boolean {
  return [...namesBehind(module, [whole])].some(
    (name) => IMPURE_FUNCTIONS.has(name) || isResourceOrCall(module, name),
  );
}

/** Spares the evaluation of all that a call leads to. A resource that is passed whole waits only when read. */
function mayPassWait(instance: ModuleInstance, call: ModuleCall): boolean {
  const names = attributesOf(call.block)
    .filter(({ value }) => mayWait(instance.module, value))
    .map(({ name }) => name.text);
  if (names.includes("depends_on") || names.includes("for_each")) return true;
  return (instance.instancesOf(call) ?? []).some((each) =>
    names.some((name) =>
      unknownsIn(each.value(name)).some(({ wait, member, holds }) => wait ?? member ?? holds),
    ),
  );
}

function entryInto(instance: ModuleInstance, { trail }: Failure): Hop | undefined {
  const staysWithin = trail.every((hop) => hop.instance.prefix.startsWith(instance.prefix));
  return staysWithin ? trail.find((hop) => hop.instance === instance) : undefined;
}
