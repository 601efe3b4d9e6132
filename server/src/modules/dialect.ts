import { blocksOf } from "../syntax/query";
import type { SourceFile } from "../syntax/source-file";
import type { Dialect, Tree } from "../syntax/tree";

/** Map arguments that 0.11 code commonly writes as blocks, which 0.12 refuses. */
const MAP_ARGUMENTS = new Set(["triggers", "vars", "inputs", "tags", "default"]);

/** `legacy` only where the files hold something that 0.12 refuses, and nothing that needs it. */
export function dialectBySyntax(files: readonly SourceFile[]): Dialect {
  const modernFaults = sum(files, (file) => countModernFaults(file.tree("modern")));
  if (modernFaults === 0 || needsModern(files)) return "modern";
  const legacyFaults = sum(files, (file) => countBrokenParts(file.tree("legacy")));
  return legacyFaults < modernFaults ? "legacy" : "modern";
}

export function needsModern(files: readonly SourceFile[]): boolean {
  return files.some((file) => file.tree("legacy").needsModern);
}

function countModernFaults(tree: Tree): number {
  const mapBlocks = tree.items
    .flatMap((item) => (item.kind === "block" ? blocksOf(item) : []))
    .filter((block) => MAP_ARGUMENTS.has(block.type.text));
  return countBrokenParts(tree) + mapBlocks.length;
}

/** Counts blocks, not problems: one slip may cause more problems in one dialect than the other. */
function countBrokenParts({ items, problems }: Tree): number {
  if (problems.length === 0) return 0;
  return Math.max(1, items.filter((item) => item.kind === "block" && item.broken).length);
}

function sum(files: readonly SourceFile[], count: (file: SourceFile) => number): number {
  return files.reduce((total, file) => total + count(file), 0);
}
