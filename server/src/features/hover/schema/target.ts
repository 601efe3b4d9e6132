import type { Module, Resource } from "../../../modules/module";
import { generatedType, isDynamic } from "../../../syntax/query";
import type { SourceFile } from "../../../syntax/source-file";
import type { Item, Span } from "../../../syntax/tree";
import { contains } from "../../../syntax/walk";
import { itemsAround } from "../items-around";

/** A resource's type, or the name of an argument or a block within it. */
export interface SchemaTarget {
  readonly resource: Resource;
  /** Empty for the type. */
  readonly path: readonly string[];
  readonly span: Span;
}

export function schemaTargetAt(
  module: Module,
  file: SourceFile,
  offset: number,
): SchemaTarget | undefined {
  const cursor = { start: offset, end: offset };
  const [top, ...inner] = itemsAround(module.itemsOf(file), cursor);
  if (top?.kind !== "block" || !["resource", "data"].includes(top.type.text)) return undefined;
  const names = [...(top.type.text === "data" ? [top.type] : []), ...top.labels];
  const resource = module.resources.get(names.map(({ text }) => text).join("."));
  const item = inner.at(-1);
  const span = item ? nameOf(item) : top.labels[0];
  if (!resource || !span || !contains(span, cursor)) return undefined;

  // What stands directly in a dynamic block, such as for_each and content, is Terraform's own.
  const ofProvider = inner.filter((_, depth) => !isDynamicBlock(inner[depth - 1]));
  if (item && !ofProvider.includes(item)) return undefined;
  const path = ofProvider.map((each) =>
    each.kind === "block" ? generatedType(each) : each.name.text,
  );
  return { resource, path, span };
}

function nameOf(item: Item): Span | undefined {
  if (item.kind === "attribute") return item.name;
  return isDynamic(item) ? item.labels[0] : item.type;
}

function isDynamicBlock(item: Item | undefined): boolean {
  return item?.kind === "block" && isDynamic(item);
}
