import type { Attribute, Expression, Item, Span, TemplatePart } from "./tree";

/** The expressions directly inside one, in source order. */
export function childrenOf(expression: Expression): readonly Expression[] {
  switch (expression.kind) {
    case "number":
    case "keyword":
    case "variable":
    case "invalid":
      return [];
    case "template":
      return expression.parts.flatMap(expressionsOfPart);
    case "traversal": {
      const keys = expression.steps.flatMap((step) => (step.kind === "index" ? [step.key] : []));
      return [expression.source, ...keys];
    }
    case "call":
      return expression.args;
    case "unary":
      return [expression.operand];
    case "binary":
      return [expression.left, expression.right];
    case "conditional":
      return [expression.condition, expression.whenTrue, expression.whenFalse];
    case "parentheses":
      return [expression.inner];
    case "tuple":
      return expression.elements;
    case "object":
      return expression.entries.flatMap((entry) => [entry.key, entry.value]);
    case "for": {
      const { collection, key, value, filter } = expression;
      return [collection, key, value, filter].filter((child) => child !== undefined);
    }
  }
}

function expressionsOfPart(part: TemplatePart): Expression[] {
  switch (part.kind) {
    case "text":
      return [];
    case "interpolation":
      return [part.expression];
    case "if-directive":
      return [part.condition, ...[...part.whenTrue, ...part.whenFalse].flatMap(expressionsOfPart)];
    case "for-directive":
      return [part.collection, ...part.body.flatMap(expressionsOfPart)];
  }
}

/** The expression and all that it holds, outermost first. */
export function descendants(expression: Expression): Expression[] {
  const found: Expression[] = [];
  const visit = (node: Expression): void => {
    found.push(node);
    childrenOf(node).forEach(visit);
  };
  visit(expression);
  return found;
}

/** The items and all that their blocks hold, outermost first. */
export function itemsWithin(items: readonly Item[]): Item[] {
  return items.flatMap((item) =>
    item.kind === "block" ? [item, ...itemsWithin(item.items)] : item,
  );
}

export function attributesWithin(items: readonly Item[]): Attribute[] {
  return itemsWithin(items).filter((item) => item.kind === "attribute");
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
