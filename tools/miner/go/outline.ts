/** Splits a file into its top-level declarations without parsing it, which gofmt's layout allows. */
import type { Range } from "web-tree-sitter";

export interface Chunk {
  /** What it declares. A method is `Type.Method`. */
  readonly names: readonly string[];
  readonly range: Range;
}

const DECLARATION =
  /^(?:func (?:\((?:\w+ )?\*?(?<receiver>\w+)[^)]*\) )?(?<func>\w+)|(?:type|var|const) (?<name>\w+|\())/gm;

const QUOTED = /`[^`]*`|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|\/\/.*|\/\*[^]*?\*\//g;

export function outline(text: string): Chunk[] {
  const starts: RegExpExecArray[] = [];
  for (const match of text.matchAll(DECLARATION)) {
    if (!endsInRawString(text.slice(starts.at(-1)?.index ?? 0, match.index))) starts.push(match);
  }
  let row = countLines(text, 0, starts[0]?.index ?? 0);
  return starts.map(({ index: startIndex, groups = {} }, position) => {
    const endIndex = starts[position + 1]?.index ?? text.length;
    const startPosition = { row, column: 0 };
    row += countLines(text, startIndex, endIndex);
    const range = { startIndex, endIndex, startPosition, endPosition: { row, column: 0 } };
    const { receiver, func, name = "" } = groups;
    if (func) return { names: [receiver ? `${receiver}.${func}` : func], range };
    if (name !== "(") return { names: [name], range };
    return { names: text.slice(startIndex, endIndex).match(/(?<=^\t)\w+/gm) ?? [], range };
  });
}

/** A description can have a line such as "type of the disk". What ends in `}` or `)` needs no closer look. */
function endsInRawString(code: string): boolean {
  if (!code.includes("`") || /\n[})]\n+(\/\/.*\n)*$/.test(code)) return false;
  return code.replaceAll(QUOTED, "").includes("`");
}

/** Import paths by the name that the file uses for them. */
export function importsOf(text: string): Map<string, string> {
  const header = text.slice(0, text.search(DECLARATION));
  const imports = header.matchAll(/^(?:import |\t)(?:(\w+) )?"([^"]+)"/gm);
  return new Map([...imports].map(([, alias, path = ""]) => [alias ?? defaultName(path), path]));
}

function defaultName(importPath: string): string {
  const last =
    importPath
      .replace(/\/v\d+$/, "")
      .split("/")
      .at(-1) ?? "";
  return last.replace(/^go-/, "");
}

function countLines(text: string, start: number, end: number): number {
  let count = 0;
  for (let at = text.indexOf("\n", start); at >= 0 && at < end; at = text.indexOf("\n", at + 1)) {
    count++;
  }
  return count;
}
