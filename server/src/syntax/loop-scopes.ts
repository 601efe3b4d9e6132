import type { Expression, Loop, Span, TemplatePart, Traversal, Variable } from "./tree";
import { childrenOf } from "./walk";

/** A `Scope` is whatever the visitor keeps of the loops around a place. */
export interface NameVisitor<Scope> {
  /** The scope of a loop's body. Its collection is read outside it. */
  enter(loop: Loop & Span, outer: Scope): Scope;
  /** A name, with the steps that follow it. */
  use(root: Variable, expression: Variable | Traversal, scope: Scope): void;
}

/** Visits each name that an expression reads, in source order, within its `for` expressions and directives. */
export function visitNames<Scope>(
  expression: Expression,
  scope: Scope,
  visitor: NameVisitor<Scope>,
): void {
  if (expression.kind === "variable") return visitor.use(expression, expression, scope);
  if (expression.kind === "template") return visitParts(expression.parts, scope, visitor);
  const [first, ...rest] = childrenOf(expression);
  if (first === undefined) return;
  if (expression.kind === "traversal" && first.kind === "variable")
    visitor.use(first, expression, scope);
  else visitNames(first, scope, visitor);
  const inner = expression.kind === "for" ? visitor.enter(expression, scope) : scope;
  for (const child of rest) visitNames(child, inner, visitor);
}

function visitParts<Scope>(
  parts: readonly TemplatePart[],
  scope: Scope,
  visitor: NameVisitor<Scope>,
): void {
  for (const part of parts) {
    if (part.kind === "interpolation") {
      visitNames(part.expression, scope, visitor);
    } else if (part.kind === "if-directive") {
      visitNames(part.condition, scope, visitor);
      visitParts([...part.whenTrue, ...part.whenFalse], scope, visitor);
    } else if (part.kind === "for-directive") {
      visitNames(part.collection, scope, visitor);
      visitParts(part.body, visitor.enter(part, scope), visitor);
    }
  }
}
