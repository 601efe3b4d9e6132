import { describeBody } from "../../analysis/bodies";
import type { ModuleAnalysis } from "../../analysis/module-analysis";
import { describePlaced } from "../../analysis/name-history";
import { exactReleaseOf } from "../../analysis/releases";
import { closestTo } from "../../common/near-miss";
import { didYouMean } from "../../common/wording";
import { builtInFields } from "../../knowledge/language/built-in";
import { fieldOf } from "../../knowledge/schema";
import type { Report, Rule } from "../rule";
import { adviceOn, failureBy, isMisfit } from "./absences";
import { type Misfit, misfitsLedBy, NAME_HOLDERS } from "./misfits";
import { rename, type UnknownName, unknownNamesIn } from "./unknown-names";

export const unknownName: Rule<Misfit> = {
  id: "schema/unknown-name",
  why: "The provider's schema lists every argument, block and attribute, and most releases add some.",
  within: NAME_HOLDERS,

  *onDeclaration(unit, context) {
    for (const unknown of unknownNamesIn(unit, context)) {
      const { absence } = unknown;
      if (absence?.removed || (absence && isMisfit(context, absence, unknown.slip))) continue;
      const report = reportOf(context, unknown);
      if (report) yield report;
    }
  },

  onGroup: misfitsLedBy("schema/unknown-name"),
};

function reportOf(context: ModuleAnalysis, unknown: UnknownName): Report | undefined {
  const { file, span, resource, noun, name, path, candidates, absence, slip } = unknown;
  const exact = unknown.isBySchema ? exactReleaseOf(context, resource) : undefined;
  const builtIn = builtInFields(resource);
  const isSure =
    builtIn !== undefined || exact !== undefined || (absence !== undefined && slip !== undefined);
  const failure = isSure
    ? unknown.failure
    : absence && failureBy(context, absence, unknown.failure);
  if (failure === undefined) return undefined;

  const closest = absence?.since ? undefined : (slip ?? closestTo(name, candidates));
  const isOutput = noun === "attribute" && fieldOf(builtIn, "outputs") !== undefined;
  const meant = closest ?? (isOutput ? `outputs.${name}` : undefined);
  const isWorthNaming = absence && !(slip && absence.release.isPastKnown);
  const release = exact ?? (isWorthNaming ? describePlaced(absence.release) : undefined);
  const advice = absence
    ? adviceOn(context, absence, [resource, [...path, name]], meant)
    : didYouMean(meant, builtIn ? "Remove it." : "Remove it, or use a version that has it.");
  return {
    file,
    span,
    severity: failure.severity,
    message: `There is no ${noun} ${name} on ${describeBody(unknown)}${release ? ` in ${release}` : ""}, so ${failure.outcome}. ${advice}`,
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
