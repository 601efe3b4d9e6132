import type { Expression, Item, Step, SyntaxProblem } from "./tree";
import { attributesWithin, descendants } from "./walk";

const NEEDS_QUOTES = 'Terraform 0.11 takes an expression only inside "${ }".';
const NEEDS_MODERN = "This syntax needs Terraform 0.12 or later.";

/** One grammar reads both dialects; this finds what it read that 0.11 does not take. */
export function modernSyntaxIn(items: readonly Item[]): SyntaxProblem[] {
  return attributesWithin(items).flatMap((attribute) => checkValue(attribute.value).slice(0, 1));
}

function checkValue(value: Expression): SyntaxProblem[] {
  if (value.kind === "tuple") return value.elements.flatMap(checkValue);
  if (value.kind === "object") return value.entries.flatMap((entry) => checkValue(entry.value));
  if (value.kind !== "template" && !isLiteral(value)) return [problemAt(value, NEEDS_QUOTES)];
  const modern = descendants(value).find(isModern);
  return modern ? [problemAt(modern, NEEDS_MODERN)] : [];
}

function isLiteral(value: Expression): boolean {
  if (value.kind === "unary") return value.operator === "-" && value.operand.kind === "number";
  return value.kind === "number" || value.kind === "keyword" || value.kind === "invalid";
}

function isModern(expression: Expression): boolean {
  switch (expression.kind) {
    case "tuple":
    case "object":
    case "for":
      return true;
    case "keyword":
      return expression.value === null;
    case "call":
      return expression.spreadsLast;
    case "traversal":
      return expression.source.kind !== "variable" || !areLegacySteps(expression.steps);
    default:
      return false;
  }
}

/** In 0.11 a reference is one dotted name, with at most one index in brackets at its end. */
function areLegacySteps(steps: readonly Step[]): boolean {
  return steps.every((step, position) => {
    if (step.kind === "member" || step.dotted) return true;
    return step.kind === "index" && position === steps.length - 1;
  });
}

function problemAt({ start, end }: Expression, message: string): SyntaxProblem {
  return { message, start, end };
}
