import type { Attribute, Block, Call, Expression, Item, ObjectLiteral, Step } from "./tree";

/** Terraform's own nested blocks, which no provider sees and no dynamic block can generate. */
export const META_BLOCKS = new Set(["lifecycle", "provisioner", "connection"]);

export const META_ARGUMENTS = new Set(["count", "for_each", "provider", "depends_on"]);

export function attributesOf(block: Block): Attribute[] {
  return block.items.filter((item) => item.kind === "attribute");
}

export function attributeOf(block: Block, name: string): Attribute | undefined {
  const { items } = block;
  for (let index = items.length - 1; index >= 0; index -= 1) {
    const item = items[index];
    if (item?.kind === "attribute" && item.name.text === name) return item;
  }
  return undefined;
}

export function blocksOf(block: Block, type?: string): Block[] {
  return block.items.filter(
    (item): item is Block =>
      item.kind === "block" && (type === undefined || item.type.text === type),
  );
}

export function isDynamic(block: Block): boolean {
  return block.type.text === "dynamic";
}

/** The type of block that this one is or, if it is dynamic, generates. */
export function generatedType(block: Block): string {
  return isDynamic(block) ? (block.labels[0]?.text ?? "") : block.type.text;
}

/** The field that an argument or a nested block gives a value. */
export function nameOf(item: Item): string {
  return item.kind === "block" ? generatedType(item) : item.name.text;
}

/** The static and dynamic blocks that give `block` its nested blocks of one type. */
export function blocksGenerating(block: Block, type: string): Block[] {
  return block.items.filter(
    (item): item is Block => item.kind === "block" && generatedType(item) === type,
  );
}

/** Where a nested block's arguments are: in itself, or in a dynamic block's `content`. */
export function contentOf(block: Block): Block | undefined {
  return isDynamic(block) ? blocksOf(block, "content")[0] : block;
}

export function iteratorName(dynamic: Block): string {
  const iterator = attributeOf(dynamic, "iterator")?.value;
  if (iterator?.kind === "variable") return iterator.name;
  // Terraform refuses a name in quotes, but that is the one which the content uses.
  return literalText(iterator) ?? generatedType(dynamic);
}

/** Sees through parentheses and `"${ }"`, which change nothing. */
export function unwrap(expression: Expression): Expression {
  if (expression.kind === "parentheses") return unwrap(expression.inner);
  if (expression.kind !== "template" || expression.parts.length !== 1) return expression;
  const [part] = expression.parts;
  return part?.kind === "interpolation" ? unwrap(part.expression) : expression;
}

/** The text of a string that has no interpolation. */
export function literalText(expression: Expression | undefined): string | undefined {
  if (expression?.kind !== "template") return undefined;
  let text = "";
  for (const part of expression.parts) {
    if (part.kind !== "text") return undefined;
    text += part.text;
  }
  return text;
}

export function asCall(expression: Expression | undefined, name: string): Call | undefined {
  const inner = expression && unwrap(expression);
  return inner?.kind === "call" && inner.name.text === name ? inner : undefined;
}

/** An object's values by key, if every key is written out. */
export function fieldsOf(object: ObjectLiteral): Map<string, Expression> | undefined {
  const fields = new Map<string, Expression>();
  for (const { key, value } of object.entries) {
    const name = literalText(key);
    if (name === undefined) return undefined;
    fields.set(name, value);
  }
  return fields;
}

/** The entries of a map argument, written as `name = { ... }` or, as in 0.11, `name { ... }`. */
export function mapArgumentOf(block: Block, name: string): Map<string, Expression> | undefined {
  const value = attributeOf(block, name)?.value;
  if (value) return value.kind === "object" ? fieldsOf(value) : undefined;
  const [asBlock] = blocksOf(block, name);
  return asBlock && new Map(attributesOf(asBlock).map(({ name, value }) => [name.text, value]));
}

/** The name from which a traversal starts. */
export function rootName(expression: Expression): string | undefined {
  if (expression.kind !== "traversal") return undefined;
  return expression.source.kind === "variable" ? expression.source.name : undefined;
}

/** The dotted names that an expression starts with: `a.b[0].c` gives `a` and `b`. */
export function leadingNames(expression: Expression): string[] {
  if (expression.kind === "variable") return [expression.name];
  if (expression.kind !== "traversal") return [];
  // The null provider's aliases start with a keyword.
  const { source } = expression;
  const isNull = source.kind === "keyword" && source.value === null;
  if (source.kind !== "variable" && !isNull) return [];
  const names = [source.kind === "variable" ? source.name : "null"];
  for (const step of expression.steps) {
    if (step.kind !== "member") break;
    names.push(step.name);
  }
  return names;
}

/** The name that `.name` or `["name"]` reads. */
export function keyOfStep(step: Step | undefined): string | undefined {
  if (step?.kind === "member") return step.name;
  return step?.kind === "index" ? literalText(step.key) : undefined;
}
