import type { ModuleAnalysis } from "../../analysis/module-analysis";
import { type InvalidAccess, invalidAccessesIn, textBefore } from "../../analysis/reads";
import { type CollectionShape, holdsOneAtMost, writtenBlocks } from "../../analysis/shapes";
import type { Fix } from "../../edits/rewrite";
import { keyOfStep } from "../../syntax/query";
import { failureOf } from "../failure";
import { READERS, type Rule } from "../rule";
import { endedTooEarly } from "./misplaced-index";

export const missingIndex: Rule = {
  id: "splat/missing-index",
  why: "A list has no attributes of its own. Most nested blocks read back as lists, even those of which only one may be written.",
  within: READERS,

  *onDeclaration(unit, context) {
    for (const read of invalidAccessesIn(unit, context)) {
      const { file, step, subject } = read;
      if (subject.kind !== "list" || endedTooEarly(read)) continue;
      // There splat/missing-instance-key speaks.
      if (subject.instancesOf && step.kind === "member") continue;
      const failure = failureOf(context, read, step);
      if (failure === undefined) continue;
      const advice =
        step.kind === "member" && subject.element.kind !== "primitive"
          ? `Read [0].${step.name} for one element, or [*].${step.name} for all.`
          : "Index it with a number.";
      yield {
        file,
        span: step,
        severity: failure.severity,
        message: `${textBefore(read, step)} is a list, which has no "${keyOfStep(step)}", so ${failure.outcome}. ${advice}`,
        fixes: () => (step.kind === "member" ? withIndex(context, read, subject) : []),
      };
    }
  },
};

function withIndex(context: ModuleAnalysis, read: InvalidAccess, list: CollectionShape): Fix[] {
  const { file, step, steps } = read;
  if (list.element.kind === "primitive") return [];
  const inserting = (text: string, title: string, needsJudgement: boolean): Fix => ({
    title,
    safe: false,
    needsJudgement,
    changes: context.rewrite().replace(file, { start: step.start, end: step.start }, text).finish(),
  });
  // A bracket would end an older splat.
  const sinceBracket = steps.slice(0, steps.indexOf(step)).findLast((each) => {
    return each.kind === "splat" || (each.kind === "index" && !each.dotted);
  });
  if (sinceBracket?.kind === "splat" && sinceBracket.dotted)
    return [inserting(".0", "Read the first element of each", !holdsOneAtMost(list))];
  if (holdsOneAtMost(list)) return [inserting("[0]", "Read its one element", false)];
  // What a provider alone fills in is a list mostly because its schema has no other way to nest.
  const isProviders = list.origin !== undefined && writtenBlocks(list) === undefined;
  return [
    inserting("[0]", "Read the first element", !isProviders),
    inserting("[*]", "Read every element", true),
  ];
}
