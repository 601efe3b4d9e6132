import { groupBy } from "../../common/groups";
import { closestTo } from "../../common/near-miss";
import { quoted } from "../../edits/code";
import { expressionsBehind } from "../../modules/references";
import { attributeOf, leadingNames, literalText } from "../../syntax/query";
import type { Attribute } from "../../syntax/tree";
import { descendants } from "../../syntax/walk";
import { describeBody } from "../bodies";
import type { RuleContext } from "../context";
import { describeRelease } from "../releases";
import type { Fix, Place, Report, Rule } from "../rule";
import { listOf } from "../wording";
import { type Refusal, refusalsIn, slipOf } from "./refused-values";

export const invalidValue: Rule = {
  id: "schema/invalid-value",
  why: "The provider takes only certain values here. Validation checks a literal, but not what comes from a variable.",

  *check(context) {
    const refusals = refusalsIn(context);
    for (const refusal of refusals) {
      if (refusal.onlyBy === undefined) yield reportOf(context, refusal);
    }
    // The one cause of these is that the module does not say which version it is written for.
    for (const group of groupBy(refusals, ({ onlyBy }) => onlyBy?.provider).values())
      yield byAssumption(context, group);
  },
};

function reportOf(context: RuleContext, refusal: Refusal): Report {
  const { attribute, field, text } = refusal;
  const { allowed = [] } = field;
  const slip = slipOf(text, field);
  const meant = slip ?? closestTo(text, allowed);
  const advice = meant
    ? `Did you mean ${quoted(meant)}?`
    : `It takes ${listOf(allowed.map(quoted), "or")}.`;
  const own = literalOf(refusal);
  const source = own ? undefined : sourceOf(context, attribute, text);
  const place = own ?? source;
  const fix = (at: Place, to: string): Fix => ({
    title: `Change to ${quoted(to)}`,
    safe: false,
    // Other readers of a local or a variable may want it as it is.
    needsJudgement: slip === undefined || !own,
    changes: context.rewrite().replace(at.file, at.span, quoted(to)).finish(),
  });
  return {
    ...placeOf(refusal),
    severity: "error",
    message: `${statement(refusal)}, so the provider refuses it. ${advice}`,
    related: source ? [{ ...source, message: "The value comes from here." }] : [],
    fixes: () => [place && meant ? fix(place, meant) : undefined],
  };
}

function byAssumption(context: RuleContext, group: readonly [Refusal, ...Refusal[]]): Report {
  const [first, ...others] = group;
  const { text, field, onlyBy } = first;
  const release = onlyBy ? ` on ${describeRelease(onlyBy)}, ${onlyBy.reason}` : "";
  const more = others.length > 0 ? ` It refuses ${others.length} more in this module.` : "";
  return {
    ...placeOf(first),
    severity: "warning",
    message: `${statement(first)}${release}.${more} Write ${quoted(slipOf(text, field) ?? text)}, or require a version that takes it.`,
    related: others.map((other) => ({ ...placeOf(other), message: `${statement(other)}.` })),
    fixes: () => [respellAll(context, group)],
  };
}

function respellAll(context: RuleContext, refusals: readonly Refusal[]): Fix | undefined {
  const rewrite = context.rewrite();
  for (const refusal of refusals) {
    const [literal, meant] = [literalOf(refusal), slipOf(refusal.text, refusal.field)];
    if (literal && meant) rewrite.replace(literal.file, literal.span, quoted(meant));
  }
  const changes = rewrite.finish();
  return changes.length > 0
    ? { title: "Spell the values as the provider does", safe: false, changes }
    : undefined;
}

function statement({ attribute, body, text }: Refusal): string {
  return `${attribute.name.text} of ${describeBody(body)} cannot be ${quoted(text)}`;
}

function placeOf(refusal: Refusal): Place {
  return literalOf(refusal) ?? { file: refusal.body.resource.file, span: refusal.attribute.name };
}

/** Where the argument itself spells the value out. */
function literalOf({ body, attribute, text }: Refusal): Place | undefined {
  const span = descendants(attribute.value).find((each) => literalText(each) === text);
  return span && { file: body.resource.file, span };
}

/** The one literal with this text in the locals and the defaults that the argument reads. */
function sourceOf({ module }: RuleContext, { value }: Attribute, text: string): Place | undefined {
  const names = expressionsBehind(module, [value]).map((each) => leadingNames(each).slice(0, 2));
  const places = new Map<object, Place>();
  for (const [kind, name = ""] of names) {
    const variable = kind === "var" ? module.variables.get(name) : undefined;
    const local = kind === "local" ? module.locals.get(name) : undefined;
    const file = (variable ?? local)?.file;
    const definition = variable ? attributeOf(variable.block, "default") : local?.attribute;
    if (!file || !definition || module.isOverridden(`${kind}.${name}`)) continue;
    for (const span of descendants(definition.value)) {
      if (literalText(span) === text) places.set(span, { file, span });
    }
  }
  const [place, ...others] = places.values();
  return others.length === 0 ? place : undefined;
}
