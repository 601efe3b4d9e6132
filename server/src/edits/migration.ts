import type { Versions } from "../modules/versions";
import { attributeOf, blocksOf } from "../syntax/query";
import type { SourceFile } from "../syntax/source-file";
import type { Block } from "../syntax/tree";
import { blockText } from "./code";
import { addToLifecycle } from "./lifecycle";
import { type Splice, spliceOf } from "./splice";

export const MOVED_SINCE = "1.1";

/** The release that brought `removed` blocks, and `for_each` in `import` blocks. */
export const MIGRATION_BLOCKS_SINCE = "1.7";

export function movedText(from: string, to: string): string {
  return blockText("moved", `from = ${from}`, `to = ${to}`);
}

/** A block that drops a resource from the state and leaves its remote object alone. */
export function forgetText(address: string, versions: Versions): string {
  // OpenTofu always forgets, and before 1.10 refuses to be told so.
  if (versions.tool === "OpenTofu" && !versions.atLeast("1.10")) {
    return blockText("removed", `from = ${address}`);
  }
  return blockText("removed", `from = ${address}`, "", blockText("lifecycle", "destroy = false"));
}

export function commandText(
  versions: Versions,
  subcommand: string,
  ...words: readonly string[]
): string {
  const program = versions.tool === "OpenTofu" ? "tofu" : "terraform";
  return [program, subcommand, ...words.map(shellWord)].join(" ");
}

/** Makes a plan refuse to destroy any instance of a resource. */
export function preventDestroy(file: SourceFile, resource: Block): Splice[] {
  const [lifecycle] = blocksOf(resource, "lifecycle");
  const existing = lifecycle && attributeOf(lifecycle, "prevent_destroy");
  if (existing) return [spliceOf(existing.value, "true")];
  return addToLifecycle(file, resource, "prevent_destroy = true");
}

/** Quoted for a POSIX shell, so that a key stays one word of text. */
function shellWord(text: string): string {
  return `'${text.replaceAll("'", String.raw`'\''`)}'`;
}
