import { quoted } from "../../edits/code";
import { evaluate } from "../../evaluation/expressions/evaluate";
import { constantScope } from "../../evaluation/root-inputs";
import { scopesAt } from "../../evaluation/sites";
import { accepts } from "../../evaluation/witness";
import { type Field, fieldOf } from "../../knowledge/schema";
import { expressionsBehind } from "../../modules/references";
import { attributeOf, attributesOf, leadingNames, literalText } from "../../syntax/query";
import type { Attribute } from "../../syntax/tree";
import { descendants } from "../../syntax/walk";
import { isSensitive } from "../../values/inspect";
import { isSequence, type Value } from "../../values/value";
import { bodiesIn, type Body, describeBody } from "../bodies";
import type { RuleContext } from "../context";
import { releaseOf, someReleaseHas } from "../releases";
import type { Fix, Place, Report, Rule } from "../rule";
import { listOf } from "../wording";
import { bare, closestTo, nearMiss } from "./near-miss";

/** A word, rather than a code such as `RAGRS`, where one letter makes another that may be real. */
const WORD = /[a-z]{4}|[A-Z]{7}/;

interface Setting {
  readonly body: Body;
  readonly attribute: Attribute;
  readonly field: Field;
  readonly path: string;
}

export const invalidValue: Rule = {
  id: "schema/invalid-value",
  why: "The provider takes only certain values here. Validation checks a literal, but not what comes from a variable.",

  *check(context) {
    for (const body of bodiesIn(context)) {
      for (const attribute of attributesOf(body.block)) {
        const field = fieldOf(body.fields, attribute.name.text);
        if (!field?.allowed || field.sensitive) continue;
        const path = [...body.path, attribute.name.text].join(".");
        const report = examine(context, { body, attribute, field, path });
        if (report) yield report;
      }
    }
  },
};

function examine(context: RuleContext, setting: Setting): Report | undefined {
  const { body, attribute, field } = setting;
  const faultIn = (value: Value): string | undefined =>
    textsOf(value).find((text) => !takes(field, text) && isSurelyRefused(context, setting, text));
  const constant = evaluate(attribute.value, constantScope(context.module));
  const literal = faultIn(constant);
  if (literal !== undefined) return reportOf(context, setting, literal);
  if (constant.kind === "string") return undefined;

  const site = { file: body.resource.file, blocks: body.blocks, attribute };
  for (const instance of context.atHand) {
    for (const scope of scopesAt(instance, site)) {
      const text = faultIn(evaluate(attribute.value, scope));
      if (text !== undefined && accepts(instance)) return reportOf(context, setting, text);
    }
  }
  return undefined;
}

/** An empty string is a way to mean "not set", of which the conflict family speaks. */
function textsOf(value: Value): string[] {
  if (isSensitive(value)) return [];
  const values = isSequence(value) ? value.items : [value];
  return values.flatMap((each) => (each.kind === "string" && each.text !== "" ? each.text : []));
}

function takes({ allowed, allowsAnyCase }: Field, text: string): boolean {
  const fold = (each: string): string => (allowsAnyCase ? each.toLowerCase() : each);
  return allowed?.some((each) => fold(each) === fold(text)) ?? true;
}

/** Each release adds values, so one that we lack is refused only if it is a slip, or the version exact. */
function isSurelyRefused(context: RuleContext, setting: Setting, text: string): boolean {
  const { body, field, path } = setting;
  const { resource, schema } = body;
  const release = releaseOf(context, resource);
  if (release === undefined) return false;
  const isMined = schema?.release === release.version && schema.carriedFrom === undefined;
  if (release.isSettled && isMined) return true;
  const isListed = ({ allowed }: Field): boolean => allowed?.includes(text) ?? false;
  return slipOf(text, field) !== undefined && !someReleaseHas(context, resource, path, isListed);
}

function slipOf(text: string, { allowed = [] }: Field): string | undefined {
  const meant = nearMiss(text, allowed);
  if (meant === undefined || bare(meant) === bare(text)) return meant;
  const words = (each: string): string[] => each.split(/[^a-zA-Z]+|(?<=[a-z])(?=[A-Z])/);
  const changed = words(meant).filter((word) => !words(text).includes(word));
  return changed.length > 0 && changed.every((word) => WORD.test(word)) ? meant : undefined;
}

function reportOf(context: RuleContext, setting: Setting, text: string): Report {
  const { body, attribute, field } = setting;
  const { file } = body.resource;
  const { allowed = [] } = field;
  const slip = slipOf(text, field);
  const meant = slip ?? closestTo(text, allowed);
  const advice = meant
    ? `Did you mean ${quoted(meant)}?`
    : `It takes ${listOf(allowed.map(quoted), "or")}.`;
  const own = descendants(attribute.value).find((each) => literalText(each) === text);
  const source = own ? undefined : sourceOf(context, attribute, text);
  const place = own ? { file, span: own } : source;
  const fix = (at: Place, to: string): Fix => ({
    title: `Change to ${quoted(to)}`,
    safe: false,
    // Other readers of a local or a variable may want it as it is.
    needsJudgement: slip === undefined || !own,
    changes: context.rewrite().replace(at.file, at.span, quoted(to)).finish(),
  });
  return {
    file,
    span: own ?? attribute.name,
    severity: "error",
    message: `${attribute.name.text} of ${describeBody(body)} cannot be ${quoted(text)}, so the provider refuses it. ${advice}`,
    related: source ? [{ ...source, message: "The value comes from here." }] : [],
    fixes: () => [place && meant ? fix(place, meant) : undefined],
  };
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
