import { evaluate } from "../evaluation/expressions/evaluate";
import type { Scope } from "../evaluation/expressions/scope";
import { expressionsOf, usesName } from "../modules/references";
import { leadingNames } from "../syntax/query";
import type { Expression, Interpolation, Item } from "../syntax/tree";
import { childrenOf, contains } from "../syntax/walk";
import { asText } from "../values/convert";
import { numberValue, objectValue, unknownValue } from "../values/value";
import { operandText } from "./code";
import { type Splice, spliceOf } from "./splice";

/** Code by the two names that it replaces, such as `count.index` or `each.value`. */
export type Bindings = Readonly<Record<string, string>>;

/** Undefined where a bound name is used in another way, as in `each["key"]`. */
export function substitute(node: Expression | Item, bindings: Bindings): Splice[] | undefined {
  const codes = new Map(Object.entries(bindings));
  const roots = new Set([...codes.keys()].map((name) => name.split(".")[0]));
  const expressions = expressionsOf(node);
  const splices = expressions.flatMap((expression) => {
    const code = codes.get(leadingNames(expression).slice(0, 2).join("."));
    const step = expression.kind === "traversal" ? expression.steps[0] : undefined;
    if (code === undefined || step === undefined) return [];
    const span = { start: expression.start, end: step.end };
    if (step.end < expression.end) return spliceOf(span, operandText(code));
    const parent = expressions.find((candidate) => childrenOf(candidate).includes(expression));
    return spliceInto(parent, expression, code);
  });
  const uses = expressions.filter((inner) => inner.kind === "variable" && roots.has(inner.name));
  return uses.length === splices.length ? splices : undefined;
}

/** Puts code in an expression's place: in parentheses beside an operator, and a number in a string as text. */
function spliceInto(parent: Expression | undefined, expression: Expression, code: string): Splice {
  if (parent?.kind === "template" && parent.parts.length > 1 && /^\d+$/.test(code)) {
    const part = parent.parts.find(
      (candidate) => candidate.kind === "interpolation" && contains(candidate, expression),
    );
    return spliceOf(part ?? expression, code);
  }
  const isOperand =
    parent?.kind === "unary" || parent?.kind === "binary" || parent?.kind === "conditional";
  return spliceOf(expression, isOperand ? operandText(code) : code);
}

/** For 0.11: puts a number for `count.index`, and works out each interpolation that needs no more than that. */
export function substituteIndex(node: Expression | Item, index: number): Splice[] | undefined {
  const onlyIndex: Scope = {
    dialect: "legacy",
    resolve: (name) =>
      name === "count" ? objectValue([["index", numberValue(index)]]) : unknownValue("opaque"),
  };
  const folded: Splice[] = [];
  for (const interpolation of quotedInterpolations(node)) {
    if (!usesName(interpolation.expression, "count")) continue;
    const text = asText(evaluate(interpolation.expression, onlyIndex));
    const isInsideFolded = folded.some((outer) => contains(outer, interpolation));
    if (text !== undefined && /^[\w.:/-]+$/.test(text) && !isInsideFolded) {
      folded.push(spliceOf(interpolation, text));
    }
  }
  const plain = substitute(node, { "count.index": String(index) });
  return (
    plain && [
      ...folded,
      ...plain.filter((splice) => !folded.some((outer) => contains(outer, splice))),
    ]
  );
}

function quotedInterpolations(node: Expression | Item): Interpolation[] {
  return expressionsOf(node)
    .flatMap((expression) => (expression.kind === "template" ? expression.parts : []))
    .filter((part) => part.kind === "interpolation");
}
