/** The variable files and the Terragrunt units of a whole repository. */
import { basename, dirname, join, relative } from "pathe";
import { groupBy } from "../../common/collections";
import { memoised } from "../../common/memo";
import { TerragruntUnit, UNIT_FILE } from "../../evaluation/terragrunt";
import { foldersUnder, holdsUsersCode, MAX_FOLDERS_SEARCHED } from "../../modules/call-graph";
import {
  automaticValueFiles,
  type Files,
  isConfigurationFile,
  isValueFile,
} from "../../modules/files";
import { ancestorsOf } from "../../modules/pins";
import { nameOf } from "../../syntax/query";
import type { SourceFile } from "../../syntax/source-file";

export interface VarFile {
  readonly path: string;
  /** The nearest module at or above it. */
  readonly holder: string | undefined;
  /** The variables that it sets. Reading them parses it. */
  names(): readonly string[];
}

export interface Unit {
  readonly path: string;
  /** Its folder, from the top of the repository. */
  readonly name: string;
  readonly root: string;
  /** Undefined where they cannot be worked out. */
  readonly varFiles: readonly string[] | undefined;
}

export interface Survey {
  readonly top: string;
  /** Without those that load unasked, or that a unit passes. */
  readonly varFiles: readonly VarFile[];
  /** By the module that they run. */
  readonly units: ReadonlyMap<string, readonly Unit[]>;
  /** Those whose source is remote or not known, but ends like a module here. */
  readonly likelyUnits: readonly Unit[];
  /** By their folder's name, as `plainName` spells it. */
  readonly modules: ReadonlyMap<string, readonly string[]>;
}

export function surveyOf(files: Files, top: string): Survey {
  const folders = foldersUnder(files, top, MAX_FOLDERS_SEARCHED, holdsUsersCode);
  const holding = (accepts: (name: string) => boolean): string[] =>
    folders.filter((folder) => files.list(folder).files.some(accepts));
  const modules = new Set(holding(isConfigurationFile));
  const unitFolders = holding((name) => name === UNIT_FILE);
  const all = unitsIn(files, top, unitFolders, modules);
  const units = all.filter(({ isSure }) => isSure);
  const passed = new Set(units.flatMap(({ varFiles = [] }) => varFiles));
  const varFiles = holding(isValueFile).flatMap((folder) => {
    const names = files.list(folder).files.filter(isValueFile);
    const isRun = modules.has(folder) || unitFolders.includes(folder);
    const automatic = isRun ? automaticValueFiles(names) : [];
    const holder = ancestorsOf(folder).find((each) => modules.has(each));
    return names
      .filter((name) => !automatic.includes(name))
      .map((name) => join(folder, name))
      .filter((path) => !passed.has(path))
      .map((path): VarFile => ({ path, holder, names: () => namesIn(files.read(path)) }));
  });
  return {
    top,
    varFiles,
    units: groupBy(units, ({ root }) => root),
    likelyUnits: all.filter(({ isSure }) => !isSure),
    modules: groupBy(modules, (folder) => plainName(basename(folder))),
  };
}

/** `net_vpc` and `net-vpc` are one name. */
export function plainName(name: string): string {
  return name.toLowerCase().replaceAll("_", "-");
}

function unitsIn(
  files: Files,
  top: string,
  folders: readonly string[],
  modules: ReadonlySet<string>,
): (Unit & { isSure: boolean })[] {
  const read = folders
    .map((folder) => join(folder, UNIT_FILE))
    .map((path) => ({ path, unit: new TerragruntUnit(files, path, top) }));
  const included = new Set(read.flatMap(({ unit }) => unit.includedPaths));
  return read.flatMap(({ path, unit }) => {
    const { root: stated, varFiles } = unit;
    const ending = stated === undefined ? unit.sourceEnding : undefined;
    const root = ending ? [...modules].find((each) => each.endsWith(ending)) : stated;
    if (root === undefined || !modules.has(root) || included.has(path)) return [];
    // The unit's files are copied in among those of its source.
    const folder = dirname(path);
    const copied = root === folder ? [] : automaticValueFiles(files.list(folder).files);
    const all = varFiles && [...copied.map((name) => join(folder, name)), ...varFiles];
    return {
      path,
      name: relative(top, folder) || ".",
      root,
      varFiles: all,
      isSure: root === stated,
    };
  });
}

export function namesIn(file: SourceFile | undefined): readonly string[] {
  return file ? assignedIn(file) : [];
}

const assignedIn = memoised((file: SourceFile): readonly string[] => {
  const dialect = file.isReadable("modern") ? "modern" : "legacy";
  return file.tree(dialect).items.map(nameOf);
});
