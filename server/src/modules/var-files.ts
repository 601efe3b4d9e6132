import { join } from "pathe";
import { foldersUnder } from "./call-graph";
import { isValueFile } from "./files";
import type { Project } from "./project";
import { varFilesOf } from "./scenario";

/** Variable files lie in their module or a few folders under it. */
const MOST_FOLDERS_SEARCHED = 200;

/** The variable files that a user could pick for a module, besides those that load unasked. */
export function pickableVarFiles(project: Project, folder: string): string[] {
  const { files } = project;
  const automatic = new Set(project.module(folder).sources.values.map(({ path }) => path));
  return foldersUnder(files, folder, MOST_FOLDERS_SEARCHED)
    .flatMap((inner) =>
      files
        .list(inner)
        .files.filter(isValueFile)
        .map((name) => join(inner, name)),
    )
    .filter((path) => !automatic.has(path));
}

/** Those that a user or a team has chosen for a module. Later ones win. */
export function chosenVarFiles(project: Project, folder: string): string[] {
  return varFilesOf(project.inputsOf(folder));
}
