import { basename } from "pathe";
import { showVersion } from "../modules/constraints";
import type { Assumption } from "../modules/versions";
import type { Workspace } from "../workspace/workspace";

export interface AssumedVersion {
  readonly name: string;
  /** Empty for a provider that is part of Terraform. */
  readonly version: string;
  readonly reason: string;
}

/** The versions by which a module is judged: the tool's, then those of the providers that it uses. */
export function assumedVersions({ project, team }: Workspace, folder: string): AssumedVersion[] {
  const describe = (name: string, { version, source, reason }: Assumption): AssumedVersion => {
    const file = source === "setting" && team.fileChoosingVersion(folder, name.toLowerCase());
    return {
      name,
      version: source === "built-in" ? "" : showVersion(version),
      reason: file ? `from ${basename(file)}` : reason,
    };
  };
  const versions = project.versions(folder);
  const module = project.module(folder);
  const used = [...module.resources.values()].flatMap(
    (each) => project.providerOf(module, each) ?? [],
  );
  const providers = [...new Set(used)].sort().flatMap((name) => {
    const hasReleases = project.knowledgeFor(folder).provider(name)?.releases.length;
    const assumption = hasReleases ? versions.provider(name) : undefined;
    return assumption ? [describe(name, assumption)] : [];
  });
  return [describe(versions.tool, versions.terraform), ...providers];
}
