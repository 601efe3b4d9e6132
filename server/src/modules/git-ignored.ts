import ignore from "ignore";
import { dirname, join, relative } from "pathe";
import type { Files } from "./files";
import { isWithin } from "./paths";

/** Whether a .gitignore at or under `top` keeps the path out of the repository. A folder's path ends in a slash. */
export function isGitIgnored(files: Files, top: string, path: string): boolean {
  const ending = path.endsWith("/") ? "/" : "";
  for (let folder = dirname(path); isWithin(top, folder); folder = dirname(folder)) {
    const patterns = files.read(join(folder, ".gitignore"))?.text;
    const way = relative(folder, path) + ending;
    if (patterns && ignore().add(patterns).ignores(way)) return true;
    if (folder === top) break;
  }
  return false;
}
