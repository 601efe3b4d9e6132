import { dirname } from "pathe";
import { unitsAround } from "../analysis/environments";
import { getOrCompute } from "../common/memo";
import { calledFrom, findModuleFolders } from "../modules/call-graph";
import { isConfigurationFile } from "../modules/files";
import { isWithin } from "../modules/paths";
import { foldersCalledBy } from "../modules/project";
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
import { withProgress } from "./progress";
import { assertNoMistakes } from "./team-files";

/** What the paths on the command line stand for. */
export class Targets {
  readonly workspace: Workspace;
  /** The named folders, and those of the named files. */
  readonly roots: readonly string[];
  /** The modules to check. */
  readonly folders: readonly string[];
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
    if (folders.length === 0 && only === undefined) throw noModuleIn(this.workspace, named);
    this.folders = [...new Set(folders)]
      .filter((folder) => files.list(folder).files.some(isConfigurationFile))
      .filter((folder) => roots.includes(folder) || !project.isInstalled(folder))
      .filter((folder) => (only?.has(folder) ?? true) && !isIgnoredModule(team, files, folder))
      .sort();
    for (const folder of this.folders) team.baselineFileOf(folder);
    assertNoMistakes(team);
    for (const folder of this.folders) assertUsable(project, folder, project.givenInputsOf(folder));
    assertIsEnvironment(project, this.folders, flags);
  }

  /** Whether a folder holds a module that is not ignored. */
  isLiveModule(folder: string): boolean {
    const { team, files } = this.workspace;
    const isModule = files.list(folder).files.some(isConfigurationFile);
    return isModule && !isIgnoredModule(team, files, folder);
  }

  /** A named file is checked with its whole module, but only its own findings count. */
  includes(path: string): boolean {
    return this.isNamed(path) || this.unitsRunning.has(dirname(path));
  }

  /** Whether a finding is in these paths, and not only in units that lie outside them. */
  covers({ file, environments }: Finding): boolean {
    const units = this.unitsRunning.get(dirname(file.path));
    if (units === undefined) return this.isNamed(file.path);
    return environments?.names.some((name) => units.includes(name)) ?? true;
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
