import { describeBody } from "../../analysis/bodies";
import type { ModuleAnalysis } from "../../analysis/module-analysis";
import { listOf } from "../../common/wording";
import { blockText } from "../../edits/code";
import { takesBlocks } from "../../knowledge/schema";
import { addToBeFilledIn, placeholderFor } from "../placeholders";
import type { Report, Rule } from "../rule";
import { type Misfit, misfitsLedBy, NAME_HOLDERS } from "./misfits";
import { type Entry, type Omission, omissionsIn, requiredAmong } from "./omissions";

export const missingArgument: Rule<Misfit> = {
  id: "schema/missing-argument",
  why: "The provider's schema marks some arguments and blocks as required. Which they are depends on its version.",
  within: NAME_HOLDERS,

  *onDeclaration(unit, context) {
    for (const omission of omissionsIn(unit, context))
      if (omission.missing.length > 0) yield reportOf(context, omission);
  },

  onGroup: misfitsLedBy("schema/missing-argument"),
};

function reportOf(context: ModuleAnalysis, omission: Omission): Report {
  const { file, span, severity, outcome, body, missing, requiredBy } = omission;
  const names = missing.map(([name]) => name);
  const subject = describeBody(body).replace(/^the |^(?=provider ")/, "The ");
  const lines = linesFor(missing, placeholderFor(context));
  return {
    file,
    span,
    severity,
    message: `${subject} lacks ${listOf(names)}, which ${requiredBy} requires, so ${outcome}. Add ${missing.length === 1 ? "it" : "them"}.`,
    fixes: () => [addToBeFilledIn(context, { file, block: body.block }, names, lines)],
  };
}

/** Terraform refuses null for a required argument, so no placeholder can be applied by accident. */
function linesFor(entries: readonly Entry[], placeholder: string): string[] {
  const argumentLines = entries
    .filter(([, field]) => !takesBlocks(field))
    .map(([name]) => `${name} = ${placeholder}`);
  const blockLines = entries
    .filter(([, field]) => takesBlocks(field))
    .map(([name, { fields = {} }]) => {
      const inner = linesFor(requiredAmong(fields), placeholder);
      return `\n${inner.length > 0 ? blockText(name, ...inner) : `${name} {}`}`;
    });
  return [...argumentLines, ...blockLines];
}
