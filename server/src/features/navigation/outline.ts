import { relative } from "pathe";
import { findModuleFolders, MAX_FOLDERS_SEARCHED } from "../../modules/call-graph";
import type { Project } from "../../modules/project";
import { attributeOf, isDynamic, literalText } from "../../syntax/query";
import type { SourceFile } from "../../syntax/source-file";
import type { Block, Dialect, Item, Span } from "../../syntax/tree";
import { assignedName, declarationsInFile } from "./configuration-mentions";
import type { EntityKind, Mention } from "./mention";
import { configurationIn } from "./module-files";

/** No list that is longer helps anyone; the editor asks again at the next letter. */
export const MAX_WORKSPACE_SYMBOLS = 500;

export interface OutlineEntry {
  readonly name: string;
  readonly detail: string | undefined;
  readonly kind: EntityKind | "block" | "argument";
  readonly span: Span;
  readonly nameSpan: Span;
  readonly children: readonly OutlineEntry[];
}

export interface WorkspaceSymbol {
  readonly declaration: Mention;
  /** The module's folder, from the root under which it was found. */
  readonly container: string;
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

/** The declarations under some roots whose address holds the query's letters in order. Whole matches come first. */
export function findSymbols(
  project: Project,
  roots: readonly string[],
  query: string,
): WorkspaceSymbol[] {
  const wanted = query.toLowerCase().replace(/\s/g, "");
  const [whole, scattered]: [WorkspaceSymbol[], WorkspaceSymbol[]] = [[], []];
  for (const symbol of symbolsUnder(project, roots)) {
    const address = symbol.declaration.address.toLowerCase();
    if (address.includes(wanted)) whole.push(symbol);
    else if (holdsInOrder(address, wanted)) scattered.push(symbol);
    if (whole.length >= MAX_WORKSPACE_SYMBOLS) break;
  }
  return [...whole, ...scattered].slice(0, MAX_WORKSPACE_SYMBOLS);
}

function* symbolsUnder(project: Project, roots: readonly string[]): Iterable<WorkspaceSymbol> {
  const seen = new Set<string>();
  for (const root of roots) {
    for (const folder of findModuleFolders(project.files, root, MAX_FOLDERS_SEARCHED)) {
      if (seen.has(folder)) continue;
      seen.add(folder);
      const container = relative(root, folder);
      for (const file of configurationIn(project, folder)) {
        // The module's own dialect would cost the versions of all its callers.
        const dialect = file.isReadable("modern") ? "modern" : project.module(folder).dialect;
        for (const declaration of declarationsInFile(file, dialect))
          yield { declaration, container };
      }
    }
  }
}

function holdsInOrder(text: string, letters: string): boolean {
  let next = 0;
  for (const letter of letters) {
    next = text.indexOf(letter, next) + 1;
    if (next === 0) return false;
  }
  return true;
}
