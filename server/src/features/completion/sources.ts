import { join, relative } from "pathe";
import { findModuleFolders } from "../../modules/call-graph";
import { localFolder } from "../../modules/paths";
import type { Cursor } from "./cursor";
import type { Suggestion } from "./suggestion";

const MOST_FOLDERS_SEARCHED = 2000;

/** The paths of the modules under the folder that is typed; before one is, of those in the repository. */
export function localSources({ project, module }: Cursor, typed: string): Suggestion[] {
  if (typed !== "" && !typed.startsWith(".")) return [];
  const typedFolder = typed.slice(0, typed.lastIndexOf("/") + 1);
  const root = localFolder(module.folder, typedFolder) ?? project.boundaryOf(module.folder);
  return findModuleFolders(project.files, root, MOST_FOLDERS_SEARCHED)
    .filter((folder) => join(folder, ".") !== module.folder)
    .map((folder) => {
      const label = typedFolder
        ? typedFolder + relative(root, folder)
        : asSource(relative(module.folder, folder));
      return {
        label,
        kind: "folder",
        detail: "module",
        rank: label.startsWith("./") ? "first" : "usual",
      };
    });
}

function asSource(path: string): string {
  if (path === "..") return "../";
  return path.startsWith("../") ? path : `./${path}`;
}
