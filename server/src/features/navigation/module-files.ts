import { dirname, join } from "pathe";
import { scenariosOf } from "../../analysis/environments";
import { modulesOf } from "../../analysis/environments/input-files";
import { holdsUsersCode, reachable } from "../../modules/call-graph";
import { isConfigurationFile, isValueFile } from "../../modules/files";
import { isWithin } from "../../modules/paths";
import { ancestorsOf } from "../../modules/pins";
import type { Project } from "../../modules/project";
import { varFilesOf } from "../../modules/scenario";
import { isTestFile, TEST_FOLDER } from "../../modules/var-files";
import type { SourceFile } from "../../syntax/source-file";

function isQueryFile(name: string): boolean {
  return /\.tfquery\.(hcl|json)$/.test(name);
}

/** Of the files that a module's names reach. */
export function isTerragruntFile(path: string): boolean {
  return path.endsWith(".hcl") && !isTestFile(path) && !isQueryFile(path);
}

/**
 * With any `x.tf` that OpenTofu passes over for its `x.tofu`: Terraform still reads that one. And with
 * the files of `terraform query`, which share the module's variables and locals.
 */
export function configurationIn(project: Project, folder: string): SourceFile[] {
  return filesIn(project, folder, (name) => isConfigurationFile(name) || isQueryFile(name));
}

/** `-test-directory` may name any folder under the module. */
export function testFilesOf(project: Project, folder: string): SourceFile[] {
  const folders = isModule(project, folder)
    ? foldersOwnedBy(project, folder)
    : [folder, join(folder, TEST_FOLDER)];
  return folders.flatMap((each) => filesIn(project, each, isTestFile));
}

/** Those of the module's environments, and any other that lies in it, as for a test. */
export function valueFilesOf(project: Project, folder: string): SourceFile[] {
  const own = foldersOwnedBy(project, folder)
    .filter((each) => each === folder || !isModule(project, each))
    .flatMap((each) => filesIn(project, each, isValueFile));
  const given = scenariosOf(project, folder)
    .flatMap(({ inputs }) => varFilesOf(inputs))
    .flatMap((path) => project.files.read(path) ?? []);
  return [...new Set([...own, ...given])];
}

/** The module's folder, and those under it down to the next module. */
function foldersOwnedBy(project: Project, folder: string): string[] {
  return reachable(folder, (parent) =>
    project.files
      .list(parent)
      .folders.filter(holdsUsersCode)
      .map((name) => join(parent, name))
      .filter((inner) => inner === join(folder, TEST_FOLDER) || !isModule(project, inner)),
  );
}

function isModule({ files }: Project, folder: string): boolean {
  return files.list(folder).files.some(isConfigurationFile);
}

/** For a variable file or a test, the likeliest of the modules that it belongs to. */
export function moduleFolderOf(project: Project, path: string): string {
  return modulesOf(project, path)[0] ?? dirname(path);
}

/** The folder, then those around it up to the repository's. */
export function foldersAbove(project: Project, folder: string): string[] {
  const boundary = project.boundaryOf(folder);
  return ancestorsOf(folder).filter((ancestor) => isWithin(boundary, ancestor));
}

export function filesIn(
  { files }: Project,
  folder: string,
  accepts: (name: string) => boolean,
): SourceFile[] {
  const names = files.list(folder).files.filter(accepts);
  return names.flatMap((name) => files.read(join(folder, name)) ?? []);
}
