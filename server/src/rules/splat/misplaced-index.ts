import type { ModuleAnalysis } from "../../analysis/module-analysis";
import {
  type InvalidAccess,
  invalidAccessesIn,
  stepsAfter,
  textBefore,
} from "../../analysis/reads";
import { follow } from "../../analysis/shapes";
import type { Fix } from "../../edits/rewrite";
import { dottedRun } from "../../evaluation/expressions/traversals";
import { keyOfStep } from "../../syntax/query";
import type { IndexStep, SplatStep, Step } from "../../syntax/tree";
import { failureOf } from "../failure";
import { READERS, type Report, type Rule } from "../rule";

interface SplatAndIndex {
  readonly splat: SplatStep;
  readonly index: IndexStep;
}

export const misplacedIndex: Rule = {
  id: "splat/misplaced-index",
  why: "The two splats end in different places. [*] applies every later step to each element. The older .* stops at the first bracket, which then applies to the whole list.",
  within: READERS,

  *onDeclaration(unit, context) {
    for (const read of invalidAccessesIn(unit, context)) {
      const report = onWholeList(context, read) ?? onEachElement(context, read);
      if (report) yield report;
    }
  },
};

/** The `.*` and the bracket that ends it, where the read would be right with `[*]`. */
export function endedTooEarly(read: InvalidAccess): SplatAndIndex | undefined {
  const before = read.steps.slice(0, read.steps.indexOf(read.step));
  const splat = before.findLast((step) => step.kind === "splat");
  if (!splat?.dotted) return undefined;
  const rest = stepsAfter(read, splat);
  const index = rest[dottedRun(rest)];
  if (index?.kind !== "index" || index.start > read.step.start) return undefined;
  // An index that is worked out, such as count.index, is meant to pick an instance.
  if (index.key.kind !== "number" && keyOfStep(index) === undefined) return undefined;
  const steps = read.steps.map((step): Step =>
    step === splat ? { ...splat, dotted: false } : step,
  );
  return follow(read.root, steps).invalidStep ? undefined : { splat, index };
}

function onWholeList(context: ModuleAnalysis, read: InvalidAccess): Report | undefined {
  const found = endedTooEarly(read);
  const failure = found && failureOf(context, read, read.step);
  if (!found || !failure) return undefined;
  const { file } = read;
  const { splat, index } = found;
  const toBrackets = (): Fix => ({
    title: "Write the splat as [*]",
    safe: false,
    changes: context.rewrite().replace(file, splat, "[*]").finish(),
  });
  return {
    file,
    span: { start: splat.start, end: index.end },
    severity: failure.severity,
    message: `After .*, ${file.textOf(index)} applies to the whole list and not to each element of ${textBefore(read, splat)}, so ${failure.outcome}. Write [*] for .*.`,
    fixes: () => [toBrackets()],
  };
}

/** `list[*].id[0]`, where each id is a string. */
function onEachElement(context: ModuleAnalysis, read: InvalidAccess): Report | undefined {
  const { file, step: index, steps, subject } = read;
  const splat = steps.slice(0, steps.indexOf(index)).findLast((step) => step.kind === "splat");
  if (subject.kind !== "primitive" || index.kind !== "index" || splat === undefined)
    return undefined;
  const rest = stepsAfter(read, splat);
  const isWithinSplat = !splat.dotted || rest.indexOf(index) < dottedRun(rest);
  const failure =
    isWithinSplat && keyOfStep(index) === undefined && failureOf(context, read, index);
  if (!failure) return undefined;
  return {
    file,
    span: { start: splat.start, end: index.end },
    severity: failure.severity,
    message: `${file.textOf(index)} applies to each value of ${textBefore(read, index)} and not to their list, so ${failure.outcome}. Put the index in the splat's place.`,
    fixes: () => [indexFirst(context, read, { splat, index })],
  };
}

function indexFirst(
  context: ModuleAnalysis,
  read: InvalidAccess,
  { splat, index }: SplatAndIndex,
): Fix {
  const { file, root, steps, expression } = read;
  const key = `[${file.textOf(index.key)}]`;
  const rewrite = context.rewrite();
  if (follow(root, steps.slice(0, steps.indexOf(splat))).shape.kind === "list") {
    rewrite.replace(file, splat, key).replace(file, index, "");
  } else {
    // Only the splat makes a list of a set, or of one object.
    const span = { start: expression.start, end: index.end };
    rewrite.replace(file, span, `(${textBefore(read, index)})${key}`);
  }
  return { title: "Index the list", safe: false, changes: rewrite.finish() };
}
