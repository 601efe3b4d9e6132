import { join } from "pathe";
import { quoted } from "../edits/code";
import { calledFrom, foldersUnder } from "../modules/call-graph";
import type { Module } from "../modules/module";
import { LOCK_FILE } from "../modules/pins";
import { isWithin, type Project } from "../modules/project";
import { chosenVarFiles } from "../modules/var-files";
import type { TrialInputs } from "../plan/trial";
import { foldersAbove } from "./navigation/module-files";
import { isTypedAsCode } from "./trial/inputs";

const TEMPLATE = /\.(tf)?tpl$/;
/** Templates lie in their module or a few folders under it. */
const MOST_FOLDERS_SEARCHED = 50;

/** A root module, and the local modules that it calls at any depth. */
export function foldersPlanned(project: Project, root: string): string[] {
  return calledFrom(project.files, root, (folder) =>
    [...project.module(folder).calls.values()].flatMap((call) => call.folder ?? []),
  );
}

export function isPlannedWith(project: Project, root: string, folder: string): boolean {
  return (
    isWithin(join(root, ".terraform"), folder) || foldersPlanned(project, root).includes(folder)
  );
}

/** The files, sorted, in which an edit outdates a plan. */
export function pathsPlanned(project: Project, root: string, inputs: TrialInputs): string[] {
  const { files } = project;
  const folders = foldersPlanned(project, root);
  const sources = [
    ...folders.flatMap((folder) => project.module(folder).files),
    ...project.module(root).sources.values,
  ];
  const templates = folders
    .flatMap((folder) => foldersUnder(files, folder, MOST_FOLDERS_SEARCHED))
    .flatMap((folder) => files.list(folder).files.map((name) => join(folder, name)))
    .filter((path) => TEMPLATE.test(path));
  const paths = new Set([
    ...sources.map(({ path }) => path),
    ...templates,
    ...varFilesFor(project, root, inputs),
    // It names the selected workspace.
    join(root, ".terraform/environment"),
  ]);
  return [...paths].filter((path) => files.read(path)?.refusal === undefined).sort();
}

/** The one that is tried, or else those that the user or the team chose for the module. */
export function varFilesFor(project: Project, folder: string, { varFile }: TrialInputs): string[] {
  if (varFile !== undefined) return varFile === null ? [] : [varFile];
  return chosenVarFiles(project, folder);
}

/** A variable file that gives each variable the value that it has in the preview. */
export function assignmentsFor(module: Module, { variables }: TrialInputs): string {
  const lines = variables
    .filter(({ name }) => module.variables.has(name))
    .map(
      ({ name, text }) => `${name} = ${isTypedAsCode(module, name) ? text.trim() : quoted(text)}\n`,
    );
  return lines.join("");
}

/** The module in a folder, or the nearest above it, as for a folder of variable files. */
export function moduleAround(project: Project, folder: string): string | undefined {
  return foldersAbove(project, folder).find((each) => isModule(project, each));
}

export function isModule(project: Project, folder: string): boolean {
  return project.module(folder).files.length > 0;
}

/** Where a module is planned from: in itself, unless `init` has run in just one caller and not in it. */
export function rootFor(project: Project, folder: string): string {
  const isInitialised = (each: string): boolean => {
    const { files, folders } = project.files.list(each);
    return folders.includes(".terraform") || files.includes(LOCK_FILE);
  };
  const lineage = project.versions(folder).lineage.map((module) => module.folder);
  const [only = folder, another] = lineage.filter(isInitialised);
  return another === undefined ? only : folder;
}
