/** A path is dotted, starts at the resource and has no indexes: `site_config.ip_restriction`. */
import { fieldOf, type Fields } from "../../knowledge/schema";
import {
  attributeOf,
  attributesOf,
  blocksOf,
  contentOf,
  generatedType,
  keyOfStep,
  literalText,
} from "../../syntax/query";
import type { Block, Expression } from "../../syntax/tree";

export function splitPath(path: string): { parents: string[]; name: string } {
  const parents = path.split(".");
  return { name: parents.pop() ?? path, parents };
}

/**
 * The arguments and blocks that are written, but not those within a set: an edit there changes the
 * element's hash, and so is planned as another element.
 */
export function writtenPaths(body: Block, fields: Fields | undefined): Set<string> {
  const paths = new Set(attributesOf(body).map(({ name }) => name.text));
  for (const block of blocksOf(body)) {
    const type = generatedType(block);
    const [content, field] = [contentOf(block), fieldOf(fields, type)];
    paths.add(type);
    if (!content || field?.nesting === "set") continue;
    for (const inner of writtenPaths(content, field?.fields)) paths.add(`${type}.${inner}`);
  }
  return paths;
}

/** Whether `ignore_changes` covers a path or a part of it, so that its edits may be meant to plan nothing. */
export function ignoresChanges(resource: Block, path: string): boolean {
  const isPart = (entry: string): boolean => entry.startsWith(`${path}.`);
  return ignoresAllOf(resource, path) || ignoredPaths(resource).some(isPart);
}

export function ignoresAllOf(resource: Block, path: string): boolean {
  return ignoredPaths(resource).some(
    (entry) => entry === "all" || entry === "*" || `${path}.`.startsWith(`${entry}.`),
  );
}

function ignoredPaths(resource: Block): string[] {
  return blocksOf(resource, "lifecycle")
    .flatMap((lifecycle) => attributeOf(lifecycle, "ignore_changes")?.value ?? [])
    .flatMap((list) => (list.kind === "tuple" ? list.elements : [list]))
    .map(pathOf);
}

/** 0.11 and JSON write an entry in quotes. */
function pathOf(entry: Expression): string {
  if (entry.kind === "variable") return entry.name;
  if (entry.kind !== "traversal")
    return literalText(entry)?.replace(/\[.*?\]|\.[\d#%]+/g, "") ?? "";
  return [pathOf(entry.source), ...entry.steps.flatMap((step) => keyOfStep(step) ?? [])].join(".");
}
