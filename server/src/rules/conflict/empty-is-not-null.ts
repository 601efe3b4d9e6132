import { bareText, operandText } from "../../edits/code";
import { evaluate } from "../../evaluation/expressions/evaluate";
import { constantScope } from "../../evaluation/root-inputs";
import { fieldAt } from "../../knowledge/schema";
import { asCall, unwrap } from "../../syntax/query";
import type { Expression } from "../../syntax/tree";
import { asText } from "../../values/convert";
import { showValue } from "../../values/inspect";
import { isCollection, type Value } from "../../values/value";
import type { RuleContext } from "../context";
import type { Fix, Rule } from "../rule";
import { listOf } from "../wording";
import { breachesCausedBy, emptyPartyOf, quotedPaths, reportOf } from "./breach-report";
import type { Breach } from "./breaches";
import { isEmptyValue, type Party } from "./violations";

export const emptyIsNotNull: Rule = {
  id: "conflict/empty-is-not-null",
  why: 'Only null leaves an argument out. To the provider "", false, 0 and [] are values like any other, so they conflict, need companions and must be allowed.',

  *check(context) {
    for (const breach of breachesCausedBy(context, "empty-is-not-null")) {
      const party = emptyPartyOf(breach);
      if (party?.value === undefined) continue;
      const { path, value } = party;
      const message = `${breach.address} sets "${path}" to ${showValue(value)}, which ${refusalOf(breach, party)}. Use null to leave it out.`;
      yield {
        ...reportOf(context, breach, message),
        fixes: () => [useNull(context, breach, party, value)],
      };
    }
  },
};

function refusalOf({ constraint, parties, missing }: Breach, empty: Party): string {
  const others = parties.filter((party) => party !== empty).map(({ path }) => path);
  switch (constraint.kind) {
    case "exclusive":
      return `counts as set, so the provider refuses it beside ${listOf(quotedPaths(others))}`;
    case "companions":
      return `counts as set, so the provider refuses it without ${listOf(quotedPaths(missing))}`;
    case "size":
      return "has fewer elements than the provider needs";
    default:
      return "is none of the values that the provider allows";
  }
}

function useNull(
  context: RuleContext,
  { resource }: Breach,
  { item, path }: Party,
  value: Value,
): Fix | undefined {
  if (item.kind !== "attribute") return undefined;
  const { file, schema } = resource;
  const stated = schema && fieldAt(schema.fields, path)?.default;
  const isOtherDefault = stated !== undefined && String(stated) !== asText(value);
  const isEmptyLiteral = (expression: Expression): boolean =>
    isEmptyValue(evaluate(expression, constantScope(context.module)));
  const rewrite = context.rewrite();
  const fallback = fallbacksOf(item.value).find(isEmptyLiteral);
  const isLiteral = isEmptyLiteral(item.value);
  if (isLiteral) rewrite.remove(file, item);
  else if (fallback) rewrite.replace(file, fallback, "null");
  else rewrite.replace(file, item.value, nullIfEmpty(bareText(file, item.value), value));
  return {
    title: isLiteral ? `Remove "${item.name.text}"` : `Pass null in place of ${showValue(value)}`,
    safe: false,
    needsJudgement: isOtherDefault,
    changes: rewrite.finish(),
    notes: isOtherDefault ? [`Left out, "${path}" is ${JSON.stringify(stated)}.`] : [],
  };
}

/** The parts of an expression that stand for "otherwise". */
function fallbacksOf(expression: Expression): Expression[] {
  const bare = unwrap(expression);
  if (bare.kind === "conditional") return [bare.whenFalse, bare.whenTrue];
  return asCall(bare, "try")?.args.slice(-1) ?? asCall(bare, "lookup")?.args.slice(2) ?? [];
}

/** The code may give null already, which `length` refuses. */
function nullIfEmpty(code: string, empty: Value): string {
  const operand = operandText(code);
  const test = isCollection(empty)
    ? `try(length(${code}), 0) == 0`
    : `${operand} == ${showValue(empty)}`;
  return `${test} ? null : ${operand}`;
}
