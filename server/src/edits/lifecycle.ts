import { attributeOf, blocksOf } from "../syntax/query";
import type { SourceFile } from "../syntax/source-file";
import type { Block, Dialect, Tuple } from "../syntax/tree";
import { blockText } from "./code";
import { appended, type Splice } from "./splice";

/** Adds a line to a resource's `lifecycle` block, which it makes if need be. */
export function addToLifecycle(file: SourceFile, resource: Block, line: string): Splice[] {
  const [lifecycle] = blocksOf(resource, "lifecycle");
  if (lifecycle) return appended(file, lifecycle, line);
  return appended(file, resource, `\n${blockText("lifecycle", line)}`);
}

/** Adds a dotted path to `ignore_changes`. Undefined where that is no list. */
export function ignoreChanges(
  file: SourceFile,
  resource: Block,
  path: string,
  dialect: Dialect,
): Splice[] | undefined {
  const entry =
    dialect === "legacy" ? `"${path.replaceAll(".", ".0.")}"` : path.replaceAll(".", "[0].");
  const [lifecycle] = blocksOf(resource, "lifecycle");
  const list = lifecycle && attributeOf(lifecycle, "ignore_changes")?.value;
  if (list === undefined) return addToLifecycle(file, resource, `ignore_changes = [${entry}]`);
  return list.kind === "tuple" ? [addElement(file, list, entry)] : undefined;
}

/** On a line of its own, if the elements before it have theirs. */
export function addElement(file: SourceFile, list: Tuple, code: string): Splice {
  const last = list.elements.at(-1);
  if (last === undefined) return { start: list.start + 1, end: list.start + 1, text: code };
  const rest = file.text.slice(last.end, list.end);
  const commentedEnd = /^[ \t]*,[ \t]*(#|\/\/)[^\r\n]*/.exec(rest)?.[0];
  if (commentedEnd) {
    const end = last.end + commentedEnd.length;
    return { start: end, end, text: `\n${code},` };
  }
  const isMultiline = file.text.slice(list.start, last.start).includes("\n");
  return { start: last.end, end: last.end, text: `,${isMultiline ? "\n" : " "}${code}` };
}
