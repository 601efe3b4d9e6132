import { describeBody } from "../../analysis/bodies";
import type { ModuleAnalysis } from "../../analysis/module-analysis";
import { describeRelease } from "../../analysis/releases";
import { spellingOf } from "../../analysis/validators/origins";
import { closestTo } from "../../common/near-miss";
import { listOf } from "../../common/wording";
import { quoted } from "../../edits/code";
import type { Fix } from "../../edits/rewrite";
import type { Module } from "../../modules/module";
import { occurrencesIn } from "../../modules/references";
import { leadingNames } from "../../syntax/query";
import { resultsOf } from "../../syntax/results";
import type { Place } from "../../syntax/source-file";
import type { Expression } from "../../syntax/tree";
import { type Report, RESOURCES, type Rule } from "../rule";
import { hasMisfits } from "./misfits";
import { type Refusal, refusalsIn, slipOf, takesNumbers } from "./refused-values";
import { sourceOf } from "./value-sources";

export const invalidValue: Rule<Refusal> = {
  id: "schema/invalid-value",
  why: "The provider takes only certain values here. Validation checks a literal, but not what comes from a variable.",
  within: RESOURCES,

  onGroup: {
    inDeclaration: refusalsIn,
    keyOf: ({ onlyBy, text }) => onlyBy?.provider ?? quoted(text),
    check(refusals, context) {
      // The one cause of these is that the module does not say which version it is written for.
      const { onlyBy } = refusals[0];
      if (onlyBy)
        return hasMisfits(context, onlyBy.provider) ? [] : [byAssumption(context, refusals)];
      return refusals.map((refusal) => reportOf(context, refusal, refusals));
    },
  },
};

function reportOf(context: ModuleAnalysis, refusal: Refusal, refusals: readonly Refusal[]): Report {
  const { module } = context;
  const { field, text, origin } = refusal;
  const { allowed = [] } = field;
  const slip = slipOf(text, field);
  const meant = takesNumbers(field) ? undefined : (slip ?? closestTo(text, allowed));
  const advice = meant
    ? `Did you mean ${quoted(meant)}?`
    : `It takes ${
        takesNumbers(field)
          ? listOf(
              allowed.toSorted((a, b) => +a - +b),
              "or",
            )
          : listOf(allowed.map(quoted), "or")
      }.`;
  const own = literalsOf(refusal);
  const [source, ...others] = own.length > 0 ? [] : literalsBehind(module, refusal);
  const soleSource = source && others.length === 0 ? [source] : [];
  const fix = (to: string): Fix | undefined => {
    const mayRespell = soleSource.length > 0 && isOnlyRefused(module, refusal, refusals);
    const rewrite = context.rewrite();
    for (const { file, span } of mayRespell ? soleSource : own)
      rewrite.replace(file, span, quoted(to));
    const changes = rewrite.finish();
    // A caller or a variable file may give another value in place of a default.
    const needsJudgement = slip === undefined || own.length === 0;
    const title = `Change to ${quoted(to)}`;
    return changes.length > 0 ? { title, safe: false, needsJudgement, changes } : undefined;
  };
  return {
    ...placeOf(refusal),
    severity: "error",
    inputs: refusal.inputs,
    message: `${statement(refusal)}, so the provider refuses it. ${advice}`,
    related: (own.length === 0 && origin ? [origin] : soleSource).map((place) => ({
      ...place,
      message: "The value comes from here.",
    })),
    fixes: () => [meant ? fix(meant) : undefined],
  };
}

function byAssumption(context: ModuleAnalysis, group: readonly [Refusal, ...Refusal[]]): Report {
  const [first, ...others] = group;
  const { text, field, onlyBy } = first;
  const release = onlyBy ? ` on ${describeRelease(onlyBy)}, ${onlyBy.reason}` : "";
  const more = others.length > 0 ? ` It refuses ${others.length} more in this module.` : "";
  return {
    ...placeOf(first),
    severity: "warning",
    inputs: first.inputs,
    message: `${statement(first)}${release}.${more} Write ${quoted(slipOf(text, field) ?? text)}, or require a version that takes it.`,
    related: others.map((other) => ({ ...placeOf(other), message: `${statement(other)}.` })),
    fixes: () => [respellAll(context, group)],
  };
}

function respellAll(context: ModuleAnalysis, refusals: readonly Refusal[]): Fix | undefined {
  const rewrite = context.rewrite();
  for (const refusal of refusals) {
    const meant = slipOf(refusal.text, refusal.field);
    if (meant === undefined) continue;
    for (const { file, span } of literalsOf(refusal)) rewrite.replace(file, span, quoted(meant));
  }
  const changes = rewrite.finish();
  return changes.length > 0
    ? { title: "Spell the values as the provider does", safe: false, changes }
    : undefined;
}

function statement({ attribute, body, text, field }: Refusal): string {
  return `${attribute.name.text} of ${describeBody(body)} cannot be ${takesNumbers(field) ? text : quoted(text)}`;
}

function placeOf(refusal: Refusal): Place {
  return (
    literalsOf(refusal)[0] ?? { file: refusal.body.resource.file, span: refusal.attribute.name }
  );
}

/** Where the argument itself spells the value out. An equal text in a condition or a key is not it. */
function literalsOf({ body, attribute, text }: Refusal): Place[] {
  return resultsOf(attribute.value)
    .filter((each) => spellingOf(each) === text)
    .map((span) => ({ file: body.resource.file, span }));
}

/** The literals that reach the argument through locals and defaults. */
function literalsBehind(module: Module, { body, attribute, text }: Refusal): Place[] {
  return sourceOf(module, body.resource.file, attribute)
    .results.filter(({ span }) => spellingOf(span) === text)
    .map(({ file, span }) => ({ file, span }));
}

/** Whether all that reads the source refuses it too. A condition or a name would change with its spelling. */
function isOnlyRefused(module: Module, refusal: Refusal, refusals: readonly Refusal[]): boolean {
  const nameOf = (reference: Expression): string => leadingNames(reference).slice(0, 2).join(".");
  const referencesOf = ({ body, attribute }: Refusal): readonly Expression[] =>
    sourceOf(module, body.resource.file, attribute).references;
  const names = new Set(referencesOf(refusal).map(nameOf));
  const refused = new Set(refusals.flatMap(referencesOf));
  return occurrencesIn(module).every(
    ({ expression }) =>
      expression.kind !== "traversal" || !names.has(nameOf(expression)) || refused.has(expression),
  );
}
