import type { Attribute, Expression, Item, Span, TemplatePart } from "./tree";

const NONE: readonly Expression[] = [];

/** The expressions directly inside one, in source order. */
export function childrenOf(expression: Expression): readonly Expression[] {
  switch (expression.kind) {
    case "number":
    case "keyword":
    case "variable":
    case "invalid":
      return NONE;
    case "template":
      return expression.parts.every(isText) ? NONE : expression.parts.flatMap(expressionsOfPart);
    case "traversal": {
      const children = [expression.source];
      for (const step of expression.steps) if (step.kind === "index") children.push(step.key);
      return children;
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
    case "object": {
      const children: Expression[] = [];
      for (const { key, value } of expression.entries) children.push(key, value);
      return children;
    }
    case "for": {
      const { collection, key, value, filter } = expression;
      return [collection, key, value, filter].filter((child) => child !== undefined);
    }
  }
}

function isText({ kind }: TemplatePart): boolean {
  return kind === "text";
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
  const found: Item[] = [];
  const visit = (item: Item): void => {
    found.push(item);
    if (item.kind === "block") item.items.forEach(visit);
  };
  items.forEach(visit);
  return found;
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
