import type { Expression, Item, Loop, Step, TemplatePart } from "../../server/src/syntax/tree";

/** A tree on one line, without its ranges: `(+ 1 (* 2 3))`, `block "label" {name=value}`. */
export function sketchItems(items: readonly Item[]): string {
  return items.map(sketchItem).join("; ");
}

function sketchItem(item: Item): string {
  if (item.kind === "attribute") return `${item.name.text}=${sketch(item.value)}`;
  const labels = item.labels.map((label) => JSON.stringify(label.text));
  return [item.type.text, ...labels, `{${sketchItems(item.items)}}`].join(" ");
}

export function sketch(node: Expression): string {
  switch (node.kind) {
    case "number":
      return node.digits;
    case "keyword":
      return `#${node.value}`;
    case "variable":
      return node.name;
    case "invalid":
      return "<invalid>";
    case "template":
      return sketchParts(node.parts);
    case "traversal":
      return list("get", sketch(node.source), ...node.steps.map(sketchStep));
    case "call":
      return list(`${node.name.text}()`, ...node.args.map(sketch), node.spreadsLast && "...");
    case "unary":
      return list(node.operator, sketch(node.operand));
    case "binary":
      return list(node.operator, sketch(node.left), sketch(node.right));
    case "conditional":
      return list("?", ...[node.condition, node.whenTrue, node.whenFalse].map(sketch));
    case "parentheses":
      return list("group", sketch(node.inner));
    case "tuple":
      return `[${node.elements.map(sketch).join(" ")}]`;
    case "object":
      return `{${node.entries.map(({ key, value }) => `${sketch(key)}=${sketch(value)}`).join(" ")}}`;
    case "for":
      return list(
        sketchLoop(node),
        node.key && `${sketch(node.key)} =>`,
        sketch(node.value),
        node.groups && "...",
        node.filter && `if ${sketch(node.filter)}`,
      );
  }
}

function sketchStep(step: Step): string {
  if (step.kind === "member") return `.${step.name}`;
  const key = step.kind === "splat" ? "*" : sketch(step.key);
  return step.dotted ? `.<${key}>` : `[${key}]`;
}

function sketchParts(parts: readonly TemplatePart[]): string {
  return `'${parts.map(sketchPart).join("")}'`;
}

function sketchPart(part: TemplatePart): string {
  switch (part.kind) {
    case "text":
      return part.text;
    case "interpolation":
      return `<${sketch(part.expression)}>`;
    case "if-directive":
      return list(
        "if",
        sketch(part.condition),
        ...[part.whenTrue, part.whenFalse].map(sketchParts),
      );
    case "for-directive":
      return list(sketchLoop(part), sketchParts(part.body));
  }
}

function sketchLoop({ keyName, valueName, collection }: Loop): string {
  const names = keyName ? `${keyName.text},${valueName.text}` : valueName.text;
  return `for ${names} in ${sketch(collection)}:`;
}

function list(...words: (string | false | undefined)[]): string {
  return `(${words.filter(Boolean).join(" ")})`;
}
