import { attributeOf, isDynamic, literalText } from "../../syntax/query";
import type { SourceFile } from "../../syntax/source-file";
import type { Block, Dialect, Item, Span } from "../../syntax/tree";
import { assignedName } from "./configuration-mentions";
import type { EntityKind } from "./mention";

export interface OutlineEntry {
  readonly name: string;
  readonly detail: string | undefined;
  readonly kind: EntityKind | "block" | "argument";
  readonly span: Span;
  readonly nameSpan: Span;
  readonly children: readonly OutlineEntry[];
}

const BLOCK_KINDS = new Map<string, EntityKind>([
  ["resource", "resource"],
  ["data", "transient"],
  ["ephemeral", "transient"],
  ["variable", "variable"],
  ["output", "output"],
  ["module", "call"],
  ["provider", "provider"],
]);

/** The argument that tells a block from others of its type. */
const TELLING_ARGUMENTS = new Map([
  ["module", "source"],
  ["variable", "type"],
  ["provider", "alias"],
  ["moved", "to"],
  ["import", "to"],
  ["removed", "from"],
]);

export function outlineOf(file: SourceFile, dialect: Dialect): OutlineEntry[] {
  return file.tree(dialect).items.map((item) => entryOf(file, item, undefined));
}

function entryOf(file: SourceFile, item: Item, parent: Block | undefined): OutlineEntry {
  if (item.kind === "attribute") {
    const name = assignedName(file, item);
    const kind = parent?.type.text === "locals" ? "local" : "argument";
    // An editor refuses a symbol with a blank name.
    const shown = name.text.trim() || '""';
    return { name: shown, detail: undefined, kind, span: item, nameSpan: name, children: [] };
  }
  const { type, labels } = item;
  const label = labels.at(-1) ?? type;
  const items = item.items.flatMap((inner) =>
    isDynamic(item) && inner.kind === "block" ? inner.items : [inner],
  );
  return {
    name: [type.text.trim() || '""', ...labels.map(({ text }) => `"${text}"`)].join(" "),
    detail: parent ? undefined : detailOf(file, item),
    kind: (parent ? undefined : BLOCK_KINDS.get(type.text)) ?? "block",
    span: item,
    // In JSON one key may head several blocks, and then lies outside them.
    nameSpan: label.start >= item.start ? label : { start: item.start, end: item.start },
    children: items.map((inner) => entryOf(file, inner, item)),
  };
}

function detailOf(file: SourceFile, block: Block): string | undefined {
  const value = attributeOf(block, TELLING_ARGUMENTS.get(block.type.text) ?? "")?.value;
  const text = value && (literalText(value) ?? file.textOf(value));
  return text?.includes("\n") ? undefined : text;
}
