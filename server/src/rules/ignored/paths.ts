import { fieldOf, type Fields } from "../../knowledge/schema";
import { attributesOf, blocksOf, contentOf, generatedType } from "../../syntax/query";
import type { Block } from "../../syntax/tree";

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
