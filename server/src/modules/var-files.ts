import { join } from "pathe";
import { foldersUnder } from "./call-graph";
import { isValueFile } from "./files";
import type { Project } from "./project";
import { varFilesOf } from "./scenario";

/** Variable files lie in their module or a few folders under it. */
const MOST_FOLDERS_SEARCHED = 200;

/** Where `terraform test` looks, besides the module's own folder. */
export const TEST_FOLDER = "tests";

/** With the files of mocks that tests load. */
export function isTestFile(name: string): boolean {
  return /\.(tftest|tofutest|tfmock)\.(hcl|json)$/.test(name);
}

/** One that gives a module values, and is no part of it. */
export function isInputFile(name: string): boolean {
  return isValueFile(name) || isTestFile(name) || name === "terragrunt.hcl";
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

/** Those that a user or a team has chosen for a module. Later ones win. */
export function chosenVarFiles(project: Project, folder: string): string[] {
  return varFilesOf(project.inputsOf(folder));
}
