import type { Attribute, Expression, Item, Span, TemplatePart } from "./tree";

/** Visits the expressions directly inside one, in source order. */
export function forEachChild(expression: Expression, visit: (child: Expression) => void): void {
  switch (expression.kind) {
    case "variable":
    case "number":
    case "keyword":
    case "invalid":
      return;
    case "traversal":
      visit(expression.source);
      for (const step of expression.steps) if (step.kind === "index") visit(step.key);
      return;
    case "template":
      return forEachInParts(expression.parts, visit);
    case "call":
      for (const argument of expression.args) visit(argument);
      return;
    case "unary":
      return visit(expression.operand);
    case "binary":
      visit(expression.left);
      return visit(expression.right);
    case "conditional":
      visit(expression.condition);
      visit(expression.whenTrue);
      return visit(expression.whenFalse);
    case "parentheses":
      return visit(expression.inner);
    case "tuple":
      for (const element of expression.elements) visit(element);
      return;
    case "object":
      for (const { key, value } of expression.entries) {
        visit(key);
        visit(value);
      }
      return;
    case "for": {
      const { collection, key, value, filter } = expression;
      for (const child of [collection, key, value, filter]) if (child) visit(child);
    }
  }
}

function forEachInParts(parts: readonly TemplatePart[], visit: (child: Expression) => void): void {
  for (const part of parts) {
    if (part.kind === "text") continue;
    if (part.kind === "interpolation") {
      visit(part.expression);
    } else if (part.kind === "if-directive") {
      visit(part.condition);
      forEachInParts([...part.whenTrue, ...part.whenFalse], visit);
    } else {
      visit(part.collection);
      forEachInParts(part.body, visit);
    }
  }
}

export function childrenOf(expression: Expression): readonly Expression[] {
  const children: Expression[] = [];
  forEachChild(expression, (child) => children.push(child));
  return children;
}

/** Visits the expression and all that it holds, outermost first. */
export function forEachWithin(expression: Expression, visit: (node: Expression) => void): void {
  const descend = (node: Expression): void => {
    visit(node);
    forEachChild(node, descend);
  };
  descend(expression);
}

export function descendants(expression: Expression): Expression[] {
  const found: Expression[] = [];
  forEachWithin(expression, (node) => found.push(node));
  return found;
}

/** The items and all that their blocks hold, outermost first. */
export function itemsWithin(items: readonly Item[]): Item[] {
  const found: Item[] = [];
  const visit = (item: Item): void => {
    found.push(item);
    if (item.kind === "block") item.items.forEach(visit);
  };
  items.forEach(visit);
  return found;
}

export function attributesWithin(items: readonly Item[], found: Attribute[] = []): Attribute[] {
  for (const item of items) {
    if (item.kind === "attribute") found.push(item);
    else attributesWithin(item.items, found);
  }
  return found;
}

export function expressionsWithin(items: readonly Item[]): Expression[] {
  return attributesWithin(items).flatMap((attribute) => descendants(attribute.value));
}

export function contains(outer: Span, inner: Span): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}

/** The expressions that enclose `span`, outermost first. */
export function pathTo(root: Expression, span: Span): Expression[] {
  if (!contains(root, span)) return [];
  const child = childrenOf(root).find((candidate) => contains(candidate, span));
  return child ? [root, ...pathTo(child, span)] : [root];
}
