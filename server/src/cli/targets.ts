import { statSync } from "node:fs";
import { basename, dirname } from "pathe";
import { absolutePath } from "../node/disk";
import { findModuleFolders } from "../modules/call-graph";
import { isConfigurationFile, isValueFile } from "../modules/files";
import { isWithin, type RootInputs } from "../modules/project";
import { createNodeHost } from "../node/host";
import type { Finding } from "../workspace/findings";
import { readSettings, type Settings } from "../workspace/settings";
import { isIgnoredModule } from "../workspace/team/verdict";
import { Workspace } from "../workspace/workspace";
import { assertUsable, type InputFlags, inputsFrom } from "./inputs";
import { displayPath, printable } from "./output";
import { withProgress } from "./progress";
import { savedProviders } from "./saved-schemas";
import { assertNoMistakes, type TeamFlags, teamOverrides } from "./team-files";

export interface AnalysisFlags extends InputFlags, TeamFlags {
  readonly since?: string;
  readonly terraformVersion?: string;
  readonly opentofuVersion?: string;
  readonly providerVersion?: readonly string[];
  readonly providerSchemas?: readonly string[];
  readonly severity?: readonly string[];
}

/** What the paths on the command line stand for. */
export class Targets {
  readonly workspace: Workspace;
  /** The named folders, and those of the named files. */
  readonly roots: readonly string[];
  /** The modules to check. */
  readonly folders: readonly string[];
  private readonly paths: readonly string[];

  constructor(named: readonly string[], flags: AnalysisFlags, only?: ReadonlySet<string>) {
    this.paths = named.map((path) => absolutePath(path));
    const roots = this.paths.map(folderOf);
    this.roots = roots;
    this.workspace = openWorkspace(roots, flags);
    const folders = this.paths.flatMap((path, index) =>
      path === roots[index] ? findModuleFolders(this.workspace.files, path) : dirname(path),
    );
    if (folders.length === 0 && only === undefined)
      throw new Error(`there is no .tf or .tofu file in ${named.join(", ")}`);
    const { team, files, project } = this.workspace;
    this.folders = [...new Set(folders)]
      .filter((folder) => (only?.has(folder) ?? true) && !isIgnoredModule(team, files, folder))
      .sort();
    for (const folder of this.folders) team.baselineFileOf(folder);
    assertNoMistakes(team);
    for (const folder of this.folders) assertUsable(project, folder, project.inputsOf(folder));
  }

  /** Whether a folder holds a module that is not ignored. */
  isLiveModule(folder: string): boolean {
    const { team, files } = this.workspace;
    const isModule = files.list(folder).files.some(isConfigurationFile);
    return isModule && !isIgnoredModule(team, files, folder);
  }

  /** A named file is checked with its whole module, but only its own findings count. */
  includes(path: string): boolean {
    return this.paths.some((named) => isWithin(named, path));
  }

  findings(): Finding[] {
    const all: Finding[] = [];
    for (const folder of withProgress(this.folders)) all.push(...this.workspace.check(folder));
    // A caller of these modules may have a configuration file of its own.
    assertNoMistakes(this.workspace.team);
    return all.filter(({ file }) => this.includes(file.path));
  }
}

/** The inputs on the command line go to the modules in `roots` themselves, not to those under them. */
export function openWorkspace(roots: readonly string[], flags: AnalysisFlags): Workspace {
  const host = createNodeHost((message) =>
    console.error(message.split("\n").map(printable).join("\n")),
  );
  const { since } = flags;
  const given = inputsFrom(flags);
  const inputs = (folder: string): RootInputs | undefined =>
    roots.includes(folder) ? given : undefined;
  // Outside a repository, callers are looked for under the working directory.
  const workspace = new Workspace(host, {
    roots: [absolutePath(), ...roots],
    settings: settingsFrom(flags),
    since,
    inputs,
    ...teamOverrides(flags),
    installed: flags.providerSchemas && savedProviders(flags.providerSchemas),
  });
  for (const root of roots) {
    if (since !== undefined && !host.openRevision(root, since)) {
      throw new Error(
        `git finds no commit "${since}" for ${displayPath(root)}. Is that in a repository?`,
      );
    }
    workspace.team.configurationOf(root);
    assertNoMistakes(workspace.team);
    assertUsable(workspace.project, root, workspace.project.inputsOf(root));
  }
  return workspace;
}

export function folderOf(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats === undefined) throw new Error(`there is no file or folder ${displayPath(path)}`);
  if (stats.isDirectory()) return path;
  if (isConfigurationFile(basename(path)) || isValueFile(path)) return dirname(path);
  throw new Error(`${displayPath(path)} is not a .tf, .tofu or .tfvars file`);
}

function settingsFrom(flags: AnalysisFlags): Settings {
  const versions = pairsOf(flags.providerVersion);
  if (flags.terraformVersion !== undefined) versions["terraform"] = flags.terraformVersion;
  if (flags.opentofuVersion !== undefined) versions["opentofu"] = flags.opentofuVersion;
  const { settings, complaints } = readSettings({ versions, severities: pairsOf(flags.severity) });
  if (complaints.length > 0) throw new Error(complaints.join(" "));
  return settings;
}

function pairsOf(texts: readonly string[] = []): Record<string, string> {
  const pairs = texts.map((text): [string, string] => {
    const [name = "", value, ...others] = text.split("=");
    if (value === undefined || others.length > 0)
      throw new Error(`expected name=value, not "${text}"`);
    return [name, value];
  });
  return Object.fromEntries(pairs);
}
