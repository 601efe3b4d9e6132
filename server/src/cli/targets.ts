import { basename, dirname } from "pathe";
import { unitsAround } from "../analysis/environments";
import { isSetAside } from "../analysis/environments/given-values";
import {
  findInputFolders,
  inputPathsOf,
  modulesServedFrom,
  scenariosReading,
} from "../analysis/environments/input-files";
import { getOrCompute } from "../common/memo";
import { calledFrom, findModuleFolders } from "../modules/call-graph";
import { isConfigurationFile, isValueFile } from "../modules/files";
import { isWithin } from "../modules/paths";
import { foldersCalledBy } from "../modules/project";
import { varFilesOf } from "../modules/scenario";
import { isInputFile } from "../modules/var-files";
import { absolutePath } from "../node/disk";
import type { Finding } from "../workspace/findings";
import { isIgnoredModule } from "../workspace/team/verdict";
import type { Workspace } from "../workspace/workspace";
import { assertIsEnvironment, assertUsable } from "./inputs";
import {
  type AnalysisFlags,
  assertGitAnswered,
  folderOf,
  noModuleIn,
  openWorkspace,
} from "./opening";
import { displayPath } from "./output";
import { withProgress } from "./progress";
import { assertNoMistakes } from "./team-files";

/** What the paths on the command line stand for. */
export class Targets {
  readonly workspace: Workspace;
  /** The named folders, and those of the named files. */
  readonly roots: readonly string[];
  /** The modules to check or, where only their variable files or tests are named, those that they serve. */
  readonly modules: readonly string[];
  /** Those of the modules to check, and of the variable files, units and tests. */
  readonly folders: readonly string[];
  /** Those of the named modules, wherever they lie. */
  private readonly inputPaths: ReadonlySet<string>;
  private readonly paths: readonly string[];
  /** For each module outside the paths that a Terragrunt unit inside them runs, the names of those units. */
  private readonly unitsRunning = new Map<string, string[]>();

  constructor(named: readonly string[], flags: AnalysisFlags, only?: ReadonlySet<string>) {
    this.paths = named.map((path) => absolutePath(path));
    const roots = this.paths.map(folderOf);
    this.roots = roots;
    this.workspace = openWorkspace(roots, flags);
    const folders = this.paths.flatMap((path, index) =>
      path === roots[index] ? findModuleFolders(this.workspace.files, path) : dirname(path),
    );
    folders.push(
      ...[...(only ?? [])].filter((folder) =>
        this.workspace.files.list(folder).files.some(isConfigurationFile),
      ),
    );
    const { team, files, project } = this.workspace;
    const units = roots
      .flatMap((root) => unitsAround(project, root))
      .filter(({ path }) => only === undefined && this.isNamed(path));
    for (const { name, root } of units) {
      const called = calledFrom(files, root, (folder) => foldersCalledBy(project.module(folder)));
      for (const folder of called.filter((each) => !this.isNamed(each)))
        getOrCompute(this.unitsRunning, folder, () => []).push(name);
    }
    folders.push(...this.unitsRunning.keys());
    const isWanted = (folder: string): boolean =>
      (roots.includes(folder) || !project.isInstalled(folder)) &&
      (only?.has(folder) ?? true) &&
      !isIgnoredModule(team, files, folder);
    const modules = [...new Set(folders)]
      .filter((folder) => files.list(folder).files.some(isConfigurationFile) && isWanted(folder))
      .sort();
    this.inputPaths = new Set([
      ...modules
        .filter((folder) => this.isNamed(folder))
        .flatMap((folder) => inputPathsOf(project, folder)),
      ...roots.flatMap((root) => varFilesOf(project.givenInputsOf(root))),
      ...units.map(({ path }) => path),
    ]);
    const inputFolders = this.paths
      .flatMap((path, index) =>
        path === roots[index] ? findInputFolders(files, path) : dirname(path),
      )
      .filter(isWanted);
    const served =
      modules.length > 0
        ? []
        : inputFolders.flatMap((folder) => modulesServedFrom(project, folder));
    if (folders.length + served.length === 0 && only === undefined)
      throw noModuleIn(this.workspace, named);
    this.modules = [...new Set([...modules, ...served])];
    const elsewhere = [...this.inputPaths].map((path) => dirname(path));
    this.folders = [...new Set([...modules, ...inputFolders, ...elsewhere])].sort();

    for (const folder of this.folders) team.baselineFileOf(folder);
    assertNoMistakes(team);
    for (const folder of modules) assertUsable(project, folder, project.givenInputsOf(folder));
    assertIsEnvironment(project, this.modules, flags);
  }

  /** Whether a folder holds a module, or files for one, and is not ignored. */
  isLiveModule(folder: string): boolean {
    const { team, files } = this.workspace;
    const isModule = files
      .list(folder)
      .files.some((name) => isConfigurationFile(name) || isInputFile(name));
    return isModule && !isIgnoredModule(team, files, folder);
  }

  /** A named file is checked with its whole module, but only its own findings count. */
  includes(path: string): boolean {
    if (!isInputFile(basename(path)))
      return this.isNamed(path) || this.unitsRunning.has(dirname(path));
    if (this.paths.includes(path)) return true;
    const isOfUnits =
      this.unitsRunning.has(dirname(path)) &&
      this.workspace.project.module(dirname(path)).valueFiles.includes(path);
    const isInReach = this.isNamed(path) || this.inputPaths.has(path) || isOfUnits;
    return isInReach && !isSetAside(this.workspace.project, path);
  }

  /** Whether a finding is in these paths, and not only in units that lie outside them. */
  covers({ file, environments }: Finding): boolean {
    const units = this.unitsRunning.get(dirname(file.path));
    const holdsInOne = units && environments?.names.some((name) => units.includes(name));
    const isTarget = isInputFile(basename(file.path)) || this.modules.includes(dirname(file.path));
    return isTarget && this.includes(file.path) && (holdsInOne ?? true);
  }

  /** For the variable files that are named, and cannot be held against a module. */
  unreadNotes(): string[] {
    const { project } = this.workspace;
    const unread = this.paths.filter(
      (path) => isValueFile(path) && scenariosReading(project, path).length === 0,
    );
    return unread.map(
      (path) =>
        `No root is known to read ${displayPath(path)}, so its values were not checked. Name the root, with --var-file.`,
    );
  }

  private isNamed(path: string): boolean {
    return this.paths.some((named) => isWithin(named, path));
  }

  findings(): Finding[] {
    const all: Finding[] = [];
    for (const folder of withProgress(this.folders)) all.push(...this.workspace.check(folder));
    // A caller of these modules may have a configuration file of its own.
    assertNoMistakes(this.workspace.team);
    assertGitAnswered(this.workspace.host);
    return all.filter((finding) => this.covers(finding));
  }
}
