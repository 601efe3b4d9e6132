import { basename, dirname, extname } from "pathe";
import { scenariosOf, unitsAround } from "../analysis/environments";
import { UNIT_FILE } from "../evaluation/terragrunt";
import { findModuleFolders } from "../modules/call-graph";
import { isConfigurationFile, isValueFile } from "../modules/files";
import { type ModuleFiles, readModuleFiles } from "../modules/module";
import { isWithin } from "../modules/paths";
import { ancestorsOf } from "../modules/pins";
import { varFilesOf } from "../modules/scenario";
import { isInputFile, isTestFile } from "../modules/var-files";
import { createNodeHost } from "../node/host";
import { DEFAULT_SETTINGS } from "../workspace/settings";
import { Workspace } from "../workspace/workspace";
import { type TeamFlags, teamOverrides } from "./team-files";

/** These hold for every module under their folder. */
const FAR_REACHING = /^\.(faultline[.-].*|terraform-version|opentofu-version|tool-versions)$/;
/** What a module reads besides its code. */
const INPUT = /\.(tfvars(\.json)?|tftpl|tpl|tmgen|j2)$|^\.terraform\.lock\.hcl$/;
/** What Terragrunt and Terramate read bears on every unit under it. */
const GENERATOR_INPUT = /^(?!\.).*\.(hcl|tm)$/;
const READS_FILES = /\b(template)?file\w*\(/;

/** The folders under `top` on whose findings these files bear. A file may have been deleted. */
export function modulesAffectedBy(
  paths: readonly string[],
  top: string,
  flags: TeamFlags,
): string[] {
  const options = { roots: [top], settings: DEFAULT_SETTINGS, ...teamOverrides(flags) };
  const { files, project, team } = new Workspace(createNodeHost(console.error), options);
  // A file in a hidden folder is named as surely as any other.
  const named = paths.filter((path) => isWithin(top, path) && isConfigurationFile(basename(path)));
  const modules = [
    ...new Set([...findModuleFolders(files, top), ...named.map((path) => dirname(path))]),
  ];
  const isModule = new Set(modules);

  const readersOf = (path: string): string[] =>
    modules.filter((module) => mayRead(readModuleFiles(files, module, []), path));
  const touched = paths.flatMap((path) => {
    const [folder, name] = [dirname(path), basename(path)];
    const linked = project.aliasesOf(path).map((alias) => dirname(alias));
    if (isConfigurationFile(name)) return [folder, ...linked];
    if (isTestFile(name)) return linked;
    if (FAR_REACHING.test(name) || GENERATOR_INPUT.test(name))
      return [...linked, ...modules.filter((module) => isWithin(folder, module))];
    const holder = ancestorsOf(folder).find((each) => isModule.has(each));
    if (INPUT.test(name)) return [holder ?? [], linked, readersOf(path)].flat();
    // Any file may be data, but most are not: a change to a README checks nothing.
    return [...linked, ...readersOf(path)];
  });
  const changed = new Set(paths);
  const configured = modules.filter((module) => {
    const { factsPaths = [] } = team.configurationOf(module) ?? {};
    const scenarios = paths.some(isValueFile) ? scenariosOf(project, module) : [];
    const varFiles = [
      ...varFilesOf(project.givenInputsOf(module)),
      ...scenarios.flatMap(({ inputs }) => varFilesOf(inputs)),
    ];
    return [...varFiles, ...factsPaths].some((path) => changed.has(path));
  });
  const runByUnits = unitsAround(project, top)
    .filter((unit) => paths.some((path) => mayBearOn(unit.path, path)))
    .map(({ root }) => root);
  const related = [...new Set([...touched, ...configured, ...runByUnits])].flatMap((folder) =>
    project.relativesOf(folder),
  );
  const inputs = paths.filter((path) => isInputFile(basename(path)) && files.read(path));
  return [
    ...new Set([
      ...related.filter((folder) => isModule.has(folder)),
      ...inputs.map((path) => dirname(path)),
    ]),
  ];
}

/** Any Terragrunt file but another unit's may be read, and any data in the unit's folder or above it. */
function mayBearOn(unit: string, path: string): boolean {
  const name = basename(path);
  if (name !== UNIT_FILE && GENERATOR_INPUT.test(name)) return true;
  return /\.(hcl|ya?ml|json|tfvars)$/.test(name) && isWithin(dirname(path), unit);
}

/** A path is mostly put together, so any data under the module counts, and any whose name or folder it mentions. */
function mayRead({ folder, configuration }: ModuleFiles, path: string): boolean {
  if (extname(path) === ".md" || !configuration.some(({ text }) => READS_FILES.test(text)))
    return false;
  const clues = [basename(path), `/${basename(dirname(path))}`];
  const isMentioned = configuration.some(({ text }) => clues.some((clue) => text.includes(clue)));
  return isMentioned || isWithin(folder, path);
}
