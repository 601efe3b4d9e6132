import type { Scanner } from "./scanner";
import type { Attribute, Expression, Span, Step } from "./tree";
import { childrenOf, descendants } from "./walk";

/** In 0.11 a bare key may hold dots. */
export const LEGACY_KEY = /[\p{ID_Start}_][\p{ID_Continue}.-]*/uy;

const NEEDS_QUOTES = 'Terraform 0.11 takes an expression only inside "${ }".';

/** One grammar reads both dialects; this finds what it read that 0.11 refuses. */
export function checkLegacyAttribute(scanner: Scanner, { name, value }: Attribute): void {
  reportModernKey(scanner, name);
  reportModernValue(scanner, value);
  const found = scanner.tooModern.at(-1);
  if (found === undefined || found.start < name.start) return;
  // What 0.12 would refuse as well is no sign of it, but most likely a half-typed `name =`.
  const startsOnItsLine = !scanner.text.slice(name.end, value.start).includes("\n");
  const endsItsLine = scanner.atEnd() || scanner.sees("\n") || scanner.sees("}");
  if (!startsOnItsLine || !endsItsLine) scanner.fail(found.message, found);
}

function reportModernValue(scanner: Scanner, value: Expression): void {
  for (const leaf of leavesOf(value)) {
    if (isHalfTypedBoolean(leaf)) return scanner.report(NEEDS_QUOTES, leaf);
    if (!isLiteral(leaf)) return scanner.reportModern(leaf, NEEDS_QUOTES);
    const modern = childrenOf(leaf).flatMap(descendants).find(isModern);
    if (modern) return scanner.reportModern(modern);
  }
}

export function reportModernKey(scanner: Scanner, key: Span): void {
  const written = scanner.text.slice(key.start, key.end);
  if (written === "true" || written === "false") scanner.reportModern(key);
}

function leavesOf(value: Expression): Expression[] {
  if (value.kind === "tuple") return value.elements.flatMap(leavesOf);
  if (value.kind === "object") return value.entries.flatMap((entry) => leavesOf(entry.value));
  return [value];
}

function isHalfTypedBoolean(value: Expression): boolean {
  if (value.kind !== "variable") return false;
  return "true".startsWith(value.name) || "false".startsWith(value.name);
}

function isLiteral(value: Expression): boolean {
  if (value.kind === "keyword") return value.value !== null;
  if (value.kind === "unary") {
    const { operator, operand, start } = value;
    return operator === "-" && operand.kind === "number" && operand.start === start + 1;
  }
  return value.kind === "template" || value.kind === "number" || value.kind === "invalid";
}

/** For what stands inside `${ }`. */
function isModern(expression: Expression): boolean {
  switch (expression.kind) {
    case "tuple":
    case "object":
    case "for":
      return true;
    case "keyword":
      return expression.value === null;
    case "template":
      return expression.heredoc;
    case "call":
      return expression.spreadsLast || expression.name.text.includes("::");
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
