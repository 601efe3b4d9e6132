/** The hover on a name that sets a variable, or an attribute within it, wherever a module is given values. */
import { dirname, relative } from "pathe";
import { readType } from "../../evaluation/variables";
import { isValueFile } from "../../modules/files";
import { isRequiredVariable } from "../../modules/interface";
import type { Declaration, Module } from "../../modules/module";
import { visibleText } from "../../plan/redaction/source-lines";
import { asCall, attributeOf, literalText } from "../../syntax/query";
import type { SourceFile } from "../../syntax/source-file";
import type { Attribute, Expression, Item, Span } from "../../syntax/tree";
import { contains } from "../../syntax/walk";
import type { Workspace } from "../../workspace/workspace";
import { cursorAt, isInTest } from "../completion/cursor";
import { calleeOf } from "../completion/slots";
import { descriptionOf } from "../completion/variables";
import { listedValues } from "../listed-values";
import { asCode, asInlineCode, asText } from "../markdown";
import type { HoverText } from "./hover-text";
import { itemsAround } from "./items-around";
import { codeList } from "./schema/field-text";

const MOST_LINES_SHOWN = 20;
const LONGEST_INLINE = 60;

/** The variable, or an attribute of its type, as it is declared. */
interface Part {
  /** Where its name is written under the cursor. */
  readonly span: Span;
  /** The attributes that lead to it. */
  readonly path: readonly string[];
  readonly type: Expression | undefined;
  readonly fallback: Expression | undefined;
  readonly isRequired: boolean;
}

export function variableHoverAt(
  workspace: Workspace,
  folder: string,
  file: SourceFile,
  offset: number,
): HoverText | undefined {
  const point = { start: offset, end: offset };
  const items = itemsAround(file.tree(workspace.project.module(folder).dialect).items, point);
  const attribute = items.at(-1);
  if (attribute?.kind !== "attribute") return undefined;
  const module = receiverOf(workspace, folder, file, items);
  const variable = module?.variables.get(attribute.name.text);
  const part = variable && partAt(variable, attribute, point);
  return module && variable && part && describe(workspace, module, variable, part, file);
}

/** The module that is given the last of the items. */
function receiverOf(
  { project }: Workspace,
  folder: string,
  file: SourceFile,
  items: readonly Item[],
): Module | undefined {
  if (isValueFile(file.path)) return items.length === 1 ? project.module(folder) : undefined;
  const [holder, item] = items.slice(-2);
  if (file.isJson || holder?.kind !== "block" || item === undefined) return undefined;
  if (!["module", "variables"].includes(holder.type.text)) return undefined;
  const cursor = cursorAt(project, folder, file, item.start);
  if (cursor && isInTest(cursor))
    return holder.type.text === "variables" ? cursor.module : undefined;
  return cursor && items.length === 2 ? calleeOf(cursor, holder) : undefined;
}

function partAt({ block }: Declaration, { name, value }: Attribute, point: Span): Part | undefined {
  const type = attributeOf(block, "type")?.value;
  if (!contains(name, point)) return partWithin(value, type, [], point);
  const fallback = attributeOf(block, "default")?.value;
  return { span: name, path: [], type, fallback, isRequired: isRequiredVariable(block) };
}

/** Goes down the value and its type constraint together. */
function partWithin(
  value: Expression,
  type: Expression | undefined,
  path: readonly string[],
  point: Span,
): Part | undefined {
  const [inner] = type?.kind === "call" ? type.args : [];
  if (value.kind === "tuple") {
    const index = value.elements.findIndex((each) => contains(each, point));
    const element = value.elements[index];
    return (
      element &&
      partWithin(element, inner?.kind === "tuple" ? inner.elements[index] : inner, path, point)
    );
  }
  const entry = value.kind === "object" && value.entries.find((each) => contains(each, point));
  if (!entry) return undefined;
  if (inner?.kind !== "object") return partWithin(entry.value, inner, path, point);

  const name = literalText(entry.key);
  const declared = inner.entries.find(({ key }) => literalText(key) === name)?.value;
  if (name === undefined || declared === undefined) return undefined;
  const optional = asCall(declared, "optional");
  const [own, fallback] = optional?.args ?? [declared];
  return contains(entry.key, point)
    ? { span: entry.key, path: [...path, name], type: own, fallback, isRequired: !optional }
    : partWithin(entry.value, own, [...path, name], point);
}

function describe(
  workspace: Workspace,
  module: Module,
  variable: Declaration,
  part: Part,
  { path: hovered }: SourceFile,
): HoverText {
  const { block, file, earlierForms } = variable;
  const redactor = workspace.redactorOf(module.folder);
  const isOn = (flag: string): boolean => {
    const value = attributeOf(block, flag)?.value;
    return value !== undefined && !(value.kind === "keyword" && value.value === false);
  };
  const isSecret = isOn("sensitive") || isOn("ephemeral");
  // An override file's text lies elsewhere, and a type may hold the defaults of a secret.
  const codeOf = (node: Expression | undefined): string | undefined => {
    if (node === undefined || earlierForms) return undefined;
    const text = visibleText(file, node, redactor.hiddenIn(file, node));
    return withoutIndent(text);
  };
  const type = isSecret ? withoutDefaults(part.type) : codeOf(part.type);
  const fallback = isSecret ? undefined : codeOf(part.fallback);
  const isShort = (code: string): boolean => code.length <= LONGEST_INLINE && !code.includes("\n");
  const ifLeftOut =
    fallback && isShort(fallback) ? `default ${asInlineCode(fallback)}` : "optional";

  const name = [`var.${block.labels[0]?.text}`, ...part.path].join(".");
  const heading = [
    `**${asInlineCode(name)}**`,
    type && isShort(type) && asInlineCode(type),
    part.isRequired ? "required" : ifLeftOut,
    isSecret && "sensitive",
    attributeOf(block, "deprecated") && "**deprecated**",
  ]
    .filter(Boolean)
    .join(" · ");
  const long = Object.entries({ type, default: fallback }).flatMap(([key, code]) =>
    code === undefined || isShort(code) ? [] : `${key} = ${code}`,
  );
  const description = part.path.length === 0 ? descriptionOf(block) : undefined;
  const listed = isSecret ? undefined : listedValues(block).get(part.path.join("."));
  const values = listed?.map((each) => (type === "number" ? each : JSON.stringify(each)));
  const paragraphs = [
    heading,
    description && asText(redactor.secrets.redactProse(description)),
    values && `Its validation lists ${codeList(values)}.`,
    long.length > 0 && asCode(long.join("\n")),
    `Declared in ${asText(relative(dirname(hovered), file.path))}`,
  ];
  return { span: part.span, markdown: paragraphs.filter(Boolean).join("\n\n"), brief: heading };
}

function withoutDefaults(type: Expression | undefined): string | undefined {
  const read = type && readType(type);
  return read && ("element" in read ? `${read.kind}(${read.element.kind})` : read.kind);
}

/** The first line starts within its own, so the last shows the indent. */
function withoutIndent(code: string): string {
  const lines = code.split(/\r?\n/);
  const indent = lines.length > 1 ? (/^\s*/.exec(lines.at(-1) ?? "")?.[0] ?? "") : "";
  const shown = lines
    .slice(0, MOST_LINES_SHOWN)
    .map((line) => (line.startsWith(indent) ? line.slice(indent.length) : line));
  return [...shown, ...(lines.length > MOST_LINES_SHOWN ? ["# ..."] : [])].join("\n");
}
