import { foldersUnder, holdsUsersCode, MAX_FOLDERS_SEARCHED } from "../../modules/call-graph";
import { isConfigurationFile, isValueFile } from "../../modules/files";
import { isWithin } from "../../modules/paths";
import type { Project } from "../../modules/project";
import type { SourceFile } from "../../syntax/source-file";
import { filesIn } from "./module-files";

/** Callers in such folders show how a module is used. Its real users are elsewhere. */
const SHOWCASE = /\/(examples?|tests?|wrappers)(\/|$)/;

/** In the repository of a module, hidden folders included. Unless told otherwise, all configuration and variable files. */
export function repositoryFiles(
  project: Project,
  folder: string,
  accepts = (name: string): boolean => isConfigurationFile(name) || isValueFile(name),
): SourceFile[] {
  const top = project.boundaryOf(folder);
  return foldersUnder(project.files, top, MAX_FOLDERS_SEARCHED, holdsUsersCode).flatMap((each) =>
    filesIn(project, each, accepts),
  );
}

/** Whether it is run as a root module, or published, rather than called from its own repository. */
export function hasUnseenUsers(project: Project, folder: string): boolean {
  const top = project.boundaryOf(folder);
  return project
    .callersOf(folder)
    .every((caller) => isWithin(folder, caller) || SHOWCASE.test(caller.slice(top.length)));
}

/** Whether it is called, but only by examples and tests. */
export function isShowcased(project: Project, folder: string): boolean {
  return project.callersOf(folder).length > 0 && hasUnseenUsers(project, folder);
}
