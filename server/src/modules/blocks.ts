import { getOrCompute, memoised } from "../common/memo";
import type { SourceFile } from "../syntax/source-file";
import type { Dialect } from "../syntax/tree";
import type { Declaration } from "./module";

/** In the order in which they are written. A file is parsed only if it may hold one of the types. */
export function blocksIn(
  file: SourceFile,
  dialect: Dialect,
  types?: readonly string[],
): Declaration[] {
  if (types && !types.some((type) => mayHold(file, type))) return [];
  const found: Declaration[] = [];
  for (const block of file.tree(dialect).items) {
    if (block.kind === "block" && (!types || types.includes(block.type.text)))
      found.push({ file, block });
  }
  return found;
}

const typesAskedOf = memoised<SourceFile, Map<string, boolean>>(() => new Map());

/** `module.x` is a reference, and `the module` is prose. In JSON an escape can spell anything. */
function mayHold(file: SourceFile, type: string): boolean {
  return getOrCompute(
    typesAskedOf(file),
    type,
    () => file.isJson || new RegExp(`${type}(?![\\w.])(?<![a-z] ${type})`).test(file.text),
  );
}
