import { accessSync, constants, readFileSync } from "node:fs";
import writeFileAtomic from "write-file-atomic";
import type { FileChange } from "../edits/rewrite";
import { displayPath } from "./output";

/** Writes one module's changes: all of them or none, since half a migration can destroy. */
export function writeChanges(changes: readonly FileChange[]): void {
  for (const { file } of changes) {
    accessSync(file.path, constants.W_OK);
    if (!readFileSync(file.path).equals(Buffer.from(file.text))) {
      throw new Error(
        `${displayPath(file.path)} was not fixed: it is not valid UTF-8, or it changed meanwhile`,
      );
    }
  }
  const written: FileChange[] = [];
  try {
    for (const change of changes) {
      writeFileAtomic.sync(change.file.path, change.newText);
      written.push(change);
    }
  } catch (error) {
    for (const { file } of written) writeFileAtomic.sync(file.path, file.text);
    throw error;
  }
}
