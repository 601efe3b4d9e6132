import { join } from "pathe";
import { configurationFiles, type Files, isConfigurationFile } from "./files";
import { localFolder } from "./module";

/** The search for callers is a courtesy, so it gives up on a tree the size of a home folder. */
export const MAX_FOLDERS_SEARCHED = 20_000;

const LOCAL_SOURCE = /\bsource"?\s*[=:]\s*"(\.[^"\n]*)"/g;

/** `root` and the folders under it, nearest first, without hidden ones and packages. */
export function foldersUnder(files: Files, root: string, limit = Infinity): string[] {
  const folders = [root];
  for (const folder of folders) {
    if (folders.length >= limit) break;
    for (const name of files.list(folder).folders) {
      if (!name.startsWith(".") && name !== "node_modules") folders.push(join(folder, name));
    }
  }
  return folders;
}

export function findModuleFolders(files: Files, root: string, limit?: number): string[] {
  return foldersUnder(files, root, limit).filter((folder) =>
    files.list(folder).files.some(isConfigurationFile),
  );
}

/**
 * Which folders under one root may call which. It reads text, not trees, so that finding a module's
 * callers does not parse a whole repository; confirm a call in the caller's `Module`.
 */
export class CallGraph {
  private readonly callees = new Map<string, Set<string>>();

  constructor(
    private readonly files: Files,
    root: string,
  ) {
    for (const folder of findModuleFolders(files, root, MAX_FOLDERS_SEARCHED)) this.update(folder);
  }

  update(folder: string): void {
    const callees = new Set<string>();
    for (const name of configurationFiles(this.files.list(folder).files)) {
      const text = this.files.read(join(folder, name))?.text ?? "";
      for (const [, source] of text.matchAll(LOCAL_SOURCE)) {
        const callee = localFolder(folder, source);
        if (callee !== undefined) callees.add(callee);
      }
    }
    if (callees.size > 0) this.callees.set(folder, callees);
    else this.callees.delete(folder);
  }

  possibleCallers(folder: string): string[] {
    const callers = [...this.callees].filter(([, callees]) => callees.has(folder));
    return callers.map(([caller]) => caller).sort();
  }

  possibleCallees(folder: string): string[] {
    return [...(this.callees.get(folder) ?? [])];
  }
}

/** `start`, and all that `next` leads to from it, nearest first. */
export function reachable(start: string, next: (folder: string) => readonly string[]): string[] {
  const found = new Set([start]);
  for (const folder of found) {
    for (const neighbour of next(folder)) found.add(neighbour);
  }
  return [...found];
}
