import { basename, dirname, relative } from "pathe";
import { unitsAround } from "../analysis/environments";
import { quoted } from "../edits/code";
import { ModuleInstance } from "../evaluation/module-instance";
import { calledFrom } from "../modules/call-graph";
import { dataFolderOf } from "../modules/environment";
import type { Module } from "../modules/module";
import { isWithin } from "../modules/paths";
import { LOCK_FILE } from "../modules/pins";
import type { Project } from "../modules/project";
import { type Scenario, unitOf } from "../modules/scenario";
import { chosenVarFiles } from "../modules/var-files";
import type { PreviewInputs } from "../plan/preview";
import { SourceMap } from "../plan/source-map";
import { foldersAbove } from "./navigation/module-files";
import { isLost, isTypedAsCode } from "./plan-preview/inputs";

/** A root module, and the local modules that it calls at any depth. */
export function foldersPlanned(project: Project, root: string): string[] {
  return calledFrom(project.files, root, (folder) =>
    [...project.module(folder).calls.values()].flatMap((call) => call.folder ?? []),
  );
}

/** Whether a root module calls the one in `folder`, at any depth. */
export function isPlannedWith(project: Project, root: string, folder: string): boolean {
  if (isWithin(dataFolderOf(project.environment, root), folder)) return true;
  if (foldersPlanned(project, root).includes(folder)) return true;
  // A source may be made of variables, or lead through a link.
  const { files } = project;
  const { modules } = new SourceMap(new ModuleInstance(project, project.module(root)));
  return [...modules.values()].some(
    ({ module }) => files.realPath(module.folder) === files.realPath(folder),
  );
}

/** The configuration of a root module and of its local modules, and the variable files that load unasked. */
export function sourcesPlanned(project: Project, root: string): string[] {
  const sources = [
    ...foldersPlanned(project, root).flatMap((folder) => project.module(folder).files),
    ...project.module(root).sources.values,
  ];
  return sources.filter(({ refusal }) => refusal === undefined).map(({ path }) => path);
}

/** Why a plain `terraform plan` would have other inputs than the preview shows. */
export function refusalToPlan(
  project: Project,
  tried: PreviewInputs,
  scenario: Scenario,
): string | undefined {
  if (isLost(tried, scenario))
    return `The environment ${tried.environment?.name} is no longer found. Pick another in the preview.`;
  const unit = unitOf(scenario.inputs);
  if (unit === undefined) return undefined;
  const folder = relative(project.boundaryOf(unit), dirname(unit)) || basename(dirname(unit));
  return `Only Terragrunt gives this unit its inputs and its state. In ${folder}, run "terragrunt plan -out=tfplan", then "terragrunt show -json tfplan > plan.json", and open that with Open Plan JSON.`;
}

/** A variable file that gives each variable the value that it has in the preview. */
export function assignmentsFor(module: Module, { variables }: PreviewInputs): string {
  const lines = variables
    .filter(({ name }) => module.variables.has(name))
    .map(
      ({ name, text }) => `${name} = ${isTypedAsCode(module, name) ? text.trim() : quoted(text)}\n`,
    );
  return lines.join("");
}

/** The module of a variable file or a saved plan that lies in a folder of its own, or in a Terragrunt unit. */
export function moduleServedBy(
  project: Project,
  path: string,
  shown: string | undefined,
): string | undefined {
  const unit = unitsAround(project, dirname(path)).find(
    (each) => dirname(each.path) === dirname(path),
  );
  if (unit) return unit.root;
  const around = foldersAbove(project, dirname(path)).find((each) => isModule(project, each));
  if (shown === undefined || around === undefined) return around ?? shown;
  // A folder at the top of a repository may serve any module in it.
  const mayServeShown = isWithin(around, shown) && !isPlannedWith(project, around, shown);
  return mayServeShown || chosenVarFiles(project, shown).includes(path) ? shown : around;
}

export function isModule(project: Project, folder: string): boolean {
  return project.module(folder).files.length > 0;
}

/** Where a module is planned from: in itself, unless `init` has run in just one caller and not in it. */
export function rootFor(project: Project, folder: string): string {
  const isInitialised = (each: string): boolean => {
    const dataFolder = dataFolderOf(project.environment, each);
    // One that lies elsewhere may be that of any module.
    const hasOwnData =
      isWithin(each, dataFolder) &&
      project.files.list(dirname(dataFolder)).folders.includes(basename(dataFolder));
    return hasOwnData || project.files.list(each).files.includes(LOCK_FILE);
  };
  const lineage = project.versions(folder).lineage.map((module) => module.folder);
  const [only = folder, another] = lineage.filter(isInitialised);
  return another === undefined ? only : folder;
}
