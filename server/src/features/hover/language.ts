/** The hover on a function, and on Terraform's own blocks and arguments. */
import {
  type Availability,
  isAvailable,
  type ToolVersion,
} from "../../knowledge/language/availability";
import { allSignatures } from "../../knowledge/language/functions";
import { dynamicBlock } from "../../knowledge/language/meta-arguments";
import type { Slot } from "../../knowledge/language/slot";
import { takesBlocks } from "../../knowledge/schema";
import { showVersion } from "../../modules/constraints";
import type { Tool } from "../../modules/pins";
import { isDynamic } from "../../syntax/query";
import type { SourceFile } from "../../syntax/source-file";
import type { Attribute, Block, Item, Span } from "../../syntax/tree";
import { contains, pathTo } from "../../syntax/walk";
import type { Workspace } from "../../workspace/workspace";
import { type Cursor, cursorAt, isInTest, toolOf } from "../completion/cursor";
import { slotOf, slotsAt } from "../completion/slots";
import { asCode, asInlineCode, asLink, asText } from "../markdown";
import { typeTextOf } from "../type-text";
import type { HoverText } from "./hover-text";
import { itemsAround } from "./items-around";
import { functionPage, pageOfPath } from "./pages";

export function languageHoverAt(
  { project }: Workspace,
  folder: string,
  file: SourceFile,
  offset: number,
): HoverText | undefined {
  const cursor = file.isJson ? undefined : cursorAt(project, folder, file, offset);
  if (cursor === undefined) return undefined;
  const point = { start: offset, end: offset };
  const items = itemsAround(file.tree(cursor.module.dialect).items, point);
  const item = items.at(-1);
  if (item === undefined) return undefined;
  if (contains(keywordOf(item), point)) return ofItem(cursor, items, item);
  const isType = item.kind === "attribute" && ownSlot(cursor, items)?.holds === "type";
  return item.kind === "attribute" && !isType ? ofFunction(toolOf(cursor), item, point) : undefined;
}

function keywordOf(item: Item): Span & { readonly text: string } {
  return item.kind === "block" ? item.type : item.name;
}

/** What the last of the items is, if it is one of Terraform's own. */
function ownSlot(cursor: Cursor, items: readonly Item[]): Slot | undefined {
  const item = items.at(-1);
  const blocks = items.slice(0, -1).filter((each): each is Block => each.kind === "block");
  if (item === undefined) return undefined;
  if (item.kind === "block" && isDynamic(item) && blocks.length > 0) return dynamicBlock({});
  const { own, given } = slotsAt({ ...cursor, blocks });
  const isProvisioner = blocks.at(-1)?.type.text === "provisioner";
  return slotOf(isProvisioner ? { ...given, ...own } : own, keywordOf(item).text);
}

function ofItem(cursor: Cursor, items: readonly Item[], item: Item): HoverText | undefined {
  const slot = ownSlot(cursor, items);
  if (slot?.summary === undefined) return undefined;
  const span = keywordOf(item);
  const labels = (slot.labels ?? []).map((label) => `"${label.toUpperCase()}"`);
  const type = slot.holds === "keyword" ? slot.allowed?.join(" | ") : typeTextOf(slot);
  const signature = takesBlocks(slot)
    ? [span.text, ...labels, "{ }"].join(" ")
    : [span.text, type].filter(Boolean).join(": ");
  // What states no version came with the block that holds it.
  const available = items
    .map((_, depth) => ownSlot(cursor, items.slice(0, depth + 1))?.available)
    .findLast((each) => each !== undefined);
  const tool = toolOf(cursor);
  const names = items.map((each) => keywordOf(each).text);
  const page = pageOfPath(toolWith(available, tool), names, isInTest(cursor));
  const summary = slot.required ? `${slot.summary} Required.` : slot.summary;
  return hoverText(span, signature, summary, footing(available, tool, page));
}

function ofFunction(tool: ToolVersion, { value }: Attribute, point: Span): HoverText | undefined {
  const call = pathTo(value, point).findLast((node) => node.kind === "call");
  if (call === undefined || !contains(call.name, point)) return undefined;
  const name = call.name.text.replace(/^core::/, "");
  const signature = allSignatures().find((each) => each.name === name);
  if (signature === undefined) return undefined;
  const { text, summary, available } = signature;
  const page = functionPage(toolWith(available, tool), name);
  return hoverText(call.name, text, summary, footing(available, tool, page));
}

function hoverText(span: Span, signature: string, summary: string, footer: string): HoverText {
  return {
    span,
    markdown: [asCode(signature), asText(summary), footer].join("\n\n"),
    brief: `${asInlineCode(signature)} · ${asText(summary)} ${footer}`,
  };
}

/** The module's own, unless only the other has it. */
function toolWith(available: Availability | undefined, { tool }: ToolVersion): Tool {
  if (available === undefined || available[tool] !== undefined) return tool;
  return tool === "Terraform" ? "OpenTofu" : "Terraform";
}

function footing(available: Availability | undefined, own: ToolVersion, page?: string): string {
  const tool = toolWith(available, own);
  const range = available?.[tool] ?? "";
  const [first, last] = [/>=(\S+)/, /<(\S+)/].map((bound) => bound.exec(range)?.[1]);
  const ever = tool === "Terraform" ? "Since Terraform 0.11 or earlier" : "In every OpenTofu";
  const since = first === undefined ? ever : `Since ${tool} ${first}`;
  const parts = [
    last === undefined ? since : `Only before ${tool} ${last}`,
    !isAvailable(available, own) && `**not in ${own.tool} ${showVersion(own.version)}**`,
    page && asLink("Documentation", page),
  ];
  return parts.filter(Boolean).join(" · ");
}
