/** From flags and named paths to a workspace. What is wrong with them is thrown, for the user. */
import { statSync } from "node:fs";
import { basename, dirname } from "pathe";
import { isConfigurationFile, isValueFile } from "../modules/files";
import type { RootInputs } from "../modules/scenario";
import { absolutePath } from "../node/disk";
import { createNodeHost } from "../node/host";
import type { Host } from "../workspace/host";
import { readSettings, type Settings } from "../workspace/settings";
import { Workspace } from "../workspace/workspace";
import { assertUsable, type InputFlags, inputsFrom } from "./inputs";
import { displayPath, printable } from "./output";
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

/** `--var` and `--var-file` go to the modules in `roots` themselves. The workspace and TF_VAR_ go to all. */
export function openWorkspace(roots: readonly string[], flags: AnalysisFlags): Workspace {
  const host = createNodeHost((message) =>
    console.error(message.split("\n").map(printable).join("\n")),
  );
  const { since } = flags;
  const given = inputsFrom(flags);
  const inputs = (folder: string): RootInputs =>
    roots.includes(folder) ? given : { ...given, explicit: undefined };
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
      assertGitAnswered(host);
      throw new Error(
        `git finds no commit "${since}" for ${displayPath(root)}. Is that in a repository, and cloned deep enough?`,
      );
    }
    workspace.team.configurationOf(root);
    assertNoMistakes(workspace.team);
    assertUsable(workspace.project, root, workspace.project.inputsOf(root));
  }
  return workspace;
}

/** A failure of git would read as no change. */
export function assertGitAnswered({ gitFailures = new Set() }: Host): void {
  const errors = [...gitFailures].map((cause) => new Error(cause));
  if (errors.length > 0) throw new AggregateError(errors);
}

/** For a command that takes one module, by its folder or one of its files. */
export function openModule(
  named: string,
  flags: AnalysisFlags,
): { workspace: Workspace; folder: string } {
  const folder = folderOf(absolutePath(named));
  const workspace = openWorkspace([folder], flags);
  if (workspace.project.module(folder).files.length === 0)
    throw new Error(`there is no .tf or .tofu file in ${named}`);
  return { workspace, folder };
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
