import { describeBody } from "../../analysis/bodies";
import type { ModuleAnalysis } from "../../analysis/module-analysis";
import { exactReleaseOf, isSurelyAbsent } from "../../analysis/releases";
import { closestTo, nearMiss } from "../../common/near-miss";
import { didYouMean } from "../../common/wording";
import { READERS, type Report, type Rule } from "../rule";
import { removalOf } from "./removed-argument";
import { dottedPath, rename, type UnknownName, unknownNamesIn } from "./unknown-names";

export const unknownName: Rule = {
  id: "schema/unknown-name",
  why: "The provider's schema lists every argument, block and attribute. Unless the version is pinned to one whose schema is known, only a name within a slip of a real one is reported.",
  within: READERS,

  *onDeclaration(unit, context) {
    for (const unknown of unknownNamesIn(unit, context)) {
      const report = removalOf(context, unknown) ? undefined : reportOf(context, unknown);
      if (report) yield report;
    }
  },
};

function reportOf(context: ModuleAnalysis, unknown: UnknownName): Report | undefined {
  const { file, span, resource, noun, name, candidates, failure } = unknown;
  const exact = exactReleaseOf(context, resource);
  const slip = nearMiss(name, candidates);
  if (!exact && !(slip && isSurelyAbsent(context, resource, dottedPath(unknown)))) return undefined;

  const meant = slip ?? closestTo(name, candidates);
  const version = exact ? ` in ${exact}` : "";
  const advice = didYouMean(meant, "Remove it, or use a version that has it.");
  return {
    file,
    span,
    severity: failure.severity,
    message: `There is no ${noun} ${name} on ${describeBody(unknown)}${version}, so ${failure.outcome}. ${advice}`,
    fixes: () => [
      meant === undefined
        ? undefined
        : {
            title: `Change to ${meant}`,
            safe: false,
            needsJudgement: slip === undefined,
            changes: rename(context.rewrite(), unknown, meant).finish(),
          },
    ],
  };
}
