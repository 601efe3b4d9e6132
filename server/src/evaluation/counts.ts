/**
 * Every instance of a module is asked for every count, and most counts are switched off by their first
 * operand. The rest of such an expression can only make a plan fail, so it is not evaluated.
 */
import type { Conditional, Expression } from "../syntax/tree";
import { asBool, asInteger } from "../values/convert";
import { evaluate } from "./expressions/evaluate";
import type { Scope } from "./expressions/scope";

/** Undefined where it is not known, or is no whole number. */
export function countOf(expression: Expression, scope: Scope): number | undefined {
  if (expression.kind === "parentheses") return countOf(expression.inner, scope);
  if (expression.kind === "conditional" && scope.dialect === "modern")
    return chosenCount(expression, scope);
  return asInteger(evaluate(expression, scope));
}

function chosenCount(
  { condition, whenTrue, whenFalse }: Conditional,
  scope: Scope,
): number | undefined {
  const truth = truthOf(condition, scope);
  if (truth !== undefined) return countOf(truth ? whenTrue : whenFalse, scope);
  const count = countOf(whenTrue, scope);
  return count !== undefined && count === countOf(whenFalse, scope) ? count : undefined;
}

function truthOf(expression: Expression, scope: Scope): boolean | undefined {
  if (expression.kind === "parentheses") return truthOf(expression.inner, scope);
  if (
    expression.kind !== "binary" ||
    (expression.operator !== "&&" && expression.operator !== "||")
  )
    return asBool(evaluate(expression, scope));
  const decisive = expression.operator === "||";
  const left = truthOf(expression.left, scope);
  if (left === decisive) return decisive;
  const right = truthOf(expression.right, scope);
  return right === decisive || left !== undefined ? right : undefined;
}
