import { createRequire } from "node:module";
import { Language, Parser } from "web-tree-sitter";
import type { Node } from "./node";

export type { Node };

export async function goParser(): Promise<Parser> {
  await Parser.init();
  const grammar = createRequire(import.meta.url).resolve("tree-sitter-go/tree-sitter-go.wasm");
  return new Parser().setLanguage(await Language.load(grammar));
}

/** The named children, without comments. */
export function childrenOf(node: Node | undefined): Node[] {
  return node?.namedChildren ?? [];
}

export function part(node: Node | undefined, field: string): Node | undefined {
  return node?.childForFieldName(field) ?? undefined;
}

export function parts(node: Node, field: string): Node[] {
  return node.childrenForFieldName(field);
}

/** Of a block or a `case`. */
export function statementsOf(node: Node | undefined): Node[] {
  return childrenOf(childrenOf(node).find((child) => child.type === "statement_list"));
}

/** In order; `_` for one that has no name. */
export function parameterNames(list: Node | undefined): string[] {
  return childrenOf(list).flatMap((parameter) => {
    const names = parts(parameter, "name").map((name) => name.text);
    return names.length > 0 ? names : ["_"];
  });
}

/** Undefined for any node but a string literal. */
export function stringOf(node: Node | undefined): string | undefined {
  if (node?.type === "raw_string_literal") return node.text.slice(1, -1);
  if (node?.type !== "interpreted_string_literal") return undefined;
  const { text } = node;
  if (!text.includes("\\")) return text.slice(1, -1);
  try {
    return JSON.parse(text) as string;
  } catch {
    // An escape that only Go has, such as \x00.
    return undefined;
  }
}
