import { basename, dirname } from "pathe";
import { findModuleFolders } from "../modules/call-graph";
import { isConfigurationFile } from "../modules/files";
import { ancestorsOf } from "../modules/pins";
import { isWithin } from "../modules/project";
import { createNodeHost } from "../node/host";
import { DEFAULT_SETTINGS } from "../workspace/settings";
import { Workspace } from "../workspace/workspace";
import { type TeamFlags, teamOverrides } from "./team-files";

/** These hold for every module under their folder. */
const FAR_REACHING = /^\.(faultline[.-].*|terraform-version|opentofu-version|tool-versions)$/;
/** What a module reads besides its code. */
const INPUT = /\.(tfvars(\.json)?|tftpl|tpl)$|^\.terraform\.lock\.hcl$/;

/** The modules under `top` on whose findings these files bear. A file may have been deleted. */
export function modulesAffectedBy(
  paths: readonly string[],
  top: string,
  flags: TeamFlags,
): string[] {
  const options = { roots: [top], settings: DEFAULT_SETTINGS, ...teamOverrides(flags) };
  const { files, project, team } = new Workspace(createNodeHost(console.error), options);
  const modules = findModuleFolders(files, top);
  const isModule = new Set(modules);

  const touched = paths.flatMap((path) => {
    const [folder, name] = [dirname(path), basename(path)];
    if (isConfigurationFile(name)) return [folder];
    if (FAR_REACHING.test(name)) return modules.filter((module) => isWithin(folder, module));
    const holder = INPUT.test(name) && ancestorsOf(folder).find((each) => isModule.has(each));
    return holder || [];
  });
  const changed = new Set(paths);
  const configured = modules.filter((module) => {
    const { varFiles, factsPaths = [] } = team.configurationOf(module) ?? {};
    return [...(varFiles?.get(module) ?? []), ...factsPaths].some((path) => changed.has(path));
  });
  const related = [...new Set([...touched, ...configured])].flatMap((folder) =>
    project.relativesOf(folder),
  );
  return [...new Set(related)].filter((folder) => isModule.has(folder));
}
