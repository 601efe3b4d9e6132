import { join, relative } from "pathe";
import { foldersUnder } from "../modules/call-graph";
import { isValueFile } from "../modules/files";
import type { Project } from "../modules/project";
import { listOf } from "../rules/wording";

/** Variable files lie in their module or a few folders under it. */
const MOST_FOLDERS_SEARCHED = 200;

/** Where a module's variables get their values, in a few words. */
export function describeInputs(project: Project, folder: string): string {
  const chosen = (project.inputsOf(folder).explicit ?? []).flatMap((input) =>
    "varFile" in input ? input.varFile : [],
  );
  const callers = project.callersOf(folder).length;
  if (chosen.length === 0 && callers > 0)
    return callers === 1 ? "its caller" : `its ${callers} callers`;
  const automatic = project.module(folder).sources.values.map(({ path }) => path);
  const names = [...automatic, ...chosen].map(
    (path) => relative(folder, path) + troubleWith(project, folder, path),
  );
  return names.length > 0 ? listOf(names) : "the defaults";
}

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

function troubleWith(project: Project, folder: string, path: string): string {
  const file = project.files.read(path);
  if (file === undefined) return " (missing)";
  return file.isReadable(project.module(folder).dialect) ? "" : " (does not parse)";
}
