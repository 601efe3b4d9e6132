import type {
  Expression,
  ForExpression,
  Loop,
  Span,
  TemplatePart,
  Traversal,
  Variable,
} from "./tree";
import { childrenOf, forEachChild } from "./walk";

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
  const visit = (node: Expression): void => {
    if (node.kind === "variable") return visitor.use(node, node, scope);
    if (node.kind === "template") return visitParts(node.parts, scope, visitor);
    if (node.kind === "for") return visitLoop(node, scope, visitor);
    if (node.kind !== "traversal" || node.source.kind !== "variable")
      return forEachChild(node, visit);
    visitor.use(node.source, node, scope);
    for (const step of node.steps) if (step.kind === "index") visit(step.key);
  };
  visit(expression);
}

function visitLoop<Scope>(loop: ForExpression, scope: Scope, visitor: NameVisitor<Scope>): void {
  visitNames(loop.collection, scope, visitor);
  const inner = visitor.enter(loop, scope);
  for (const child of childrenOf(loop).slice(1)) visitNames(child, inner, visitor);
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
