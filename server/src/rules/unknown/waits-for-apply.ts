import { repetitionOf } from "../../evaluation/block-instance";
import type { ModuleInstance } from "../../evaluation/module-instance";
import { REFINEMENTS_SINCE } from "../../evaluation/planning/first-plan";
import { plannedInstance } from "../../evaluation/planning/planned-instance";
import type { ModuleCall } from "../../modules/module";
import { attributesOf } from "../../syntax/query";
import type { Expression } from "../../syntax/tree";
import { unknownsIn } from "../../values/inspect";
import type { RuleContext } from "../context";
import type { Rule } from "../rule";
import { addressOf, declarationsIn, type Failure, failureOf, failuresUnder } from "./failures";
import { type Blamed, type Group, report } from "./report";
import { Suspects } from "./suspects";
import type { Hop } from "./trail";

export const waitsForApply: Rule = {
  id: "unknown/waits-for-apply",
  why: "Terraform must know the address of every instance when it plans, and what a new resource computes is known only once it exists.",
  *check(context) {
    if (context.isLegacy) return;
    const bySource = new Map<Expression, Group>();
    for (const failure of failuresIn(context)) {
      const source = failure.trail.at(-1)?.reference ?? failure.repetition.value;
      const group = bySource.get(source);
      if (group === undefined) bySource.set(source, [failure]);
      else if (group.every(({ repetition }) => repetition !== failure.repetition))
        group.push(failure);
    }
    for (const group of bySource.values()) yield report(context, group);
  },
};

function* failuresIn(context: RuleContext): Generator<Blamed> {
  const { module, project } = context;
  const suspects = new Suspects(module);
  const repeated = declarationsIn(module).filter((declaration) => {
    const repetition = repetitionOf(declaration.block);
    if (!context.focus.includes(addressOf(declaration))) return false;
    return repetition !== undefined && suspects.includes(repetition.value);
  });
  const calls = context.calls.filter(({ block }) =>
    attributesOf(block).some(({ value }) => suspects.includes(value)),
  );
  if (repeated.length === 0 && calls.length === 0) return;

  // The ordinary values, which other rules have paid for, assume a Terraform that has refinements.
  const trustsOrdinary = context.versions.atLeast(REFINEMENTS_SINCE);
  for (const used of context.atHand) {
    const open = repeated.filter((each) => !trustsOrdinary || used.instancesOf(each) === undefined);
    const needsPlan = open.length > 0 || calls.some((call) => used.instancesOf(call)?.length);
    const instance = needsPlan ? plannedInstance(used, project) : undefined;
    if (instance === undefined) continue;
    const failures = [
      ...open.flatMap((declaration) => failureOf(instance, declaration) ?? []),
      ...calls
        .filter((call) => mayPassWait(instance, call, suspects))
        .flatMap((call) => failuresUnder(instance, call)),
    ];
    for (const failure of failures) {
      const entry = entryInto(instance, failure);
      if (entry) yield { ...failure, entry };
    }
  }
}

/** Spares the evaluation of all that a call leads to. A resource that is passed whole waits only when read. */
function mayPassWait(instance: ModuleInstance, call: ModuleCall, suspects: Suspects): boolean {
  const names = attributesOf(call.block)
    .filter(({ value }) => suspects.includes(value))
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
