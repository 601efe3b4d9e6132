import ignore, { type Ignore } from "ignore";
import { dirname, isAbsolute, join, relative } from "pathe";
import { nearMiss } from "../../common/near-miss";
import { providerOfType } from "../../knowledge/knowledge";
import { parseVersion } from "../../modules/constraints";
import { type Files, isConfigurationFile } from "../../modules/files";
import { isWithin, pathFrom } from "../../modules/paths";
import type { Environment } from "../../modules/scenario";
import { byPlace, type SourceFile } from "../../syntax/source-file";
import { type Settings, TOOLS } from "../settings";
import { configurationFormat, type StatedEnvironment } from "./configuration-format";
import { factsFormat, type StatedFacts } from "./facts-format";
import type { KeyPath } from "./yaml-faults";
import { type Mistake, YamlFile } from "./yaml-file";

export const CONFIGURATION_NAMES = [".faultline.yaml", ".faultline.yml"];

export function isYamlFile(path: string): boolean {
  return /\.ya?ml$/.test(path);
}

/** One `.faultline.yaml`, with the facts that it names. What is wrong in it is left out. */
export class Configuration {
  readonly folder: string;
  readonly mistakes: Mistake[] = [];
  readonly settings: Settings;
  /** By the module's folder. */
  readonly varFiles = new Map<string, string[]>();
  /** By the module's folder. */
  readonly environments = new Map<string, Environment[]>();
  readonly baselinePath: string | undefined;
  /** By provider, what each of its files says. */
  readonly facts = new Map<string, StatedFacts[]>();
  readonly factsPaths: string[] = [];
  private readonly yaml: YamlFile;
  private readonly ignored: Ignore;

  /** It may name nothing outside `boundary`. */
  constructor(
    readonly file: SourceFile,
    private readonly files: Files,
    private readonly boundary: string,
  ) {
    this.folder = dirname(file.path);
    this.yaml = new YamlFile(file, this.mistakes);
    const stated = this.yaml.read(configurationFormat()) ?? {};

    this.settings = {
      severities: stated.severities ?? {},
      versions: this.readVersions(stated.versions ?? {}),
    };
    this.ignored = ignore({ ignorecase: false }).add(stated.ignore ?? []);
    this.baselinePath = stated.baseline ? this.locate(["baseline"], stated.baseline) : undefined;
    for (const [module, names] of Object.entries(stated.varFiles ?? {}))
      this.addVarFiles(module, names);
    for (const [module, named] of Object.entries(stated.environments ?? {}))
      this.addEnvironments(module, named ?? {});
    for (const [provider, name] of Object.entries(stated.facts ?? {}))
      this.addFacts(provider, name);
    this.mistakes.sort(byPlace);
  }

  /** Its patterns hold from `base` down. */
  ignores(path: string, base: string): boolean {
    return path !== base && isWithin(base, path) && this.ignored.ignores(relative(base, path));
  }

  private readVersions(stated: Record<string, string | number>): Record<string, string> {
    const versions = Object.entries(stated).flatMap(([name, text]) => {
      const meant = TOOLS.includes(name) ? undefined : nearMiss(name, TOOLS);
      if (meant)
        this.yaml.complain(["versions", name], `This names no tool. Did you mean ${meant}?`);
      const version = parseVersion(String(text));
      return version === undefined ? [] : [[name, version] as const];
    });
    return Object.fromEntries(versions);
  }

  private addVarFiles(module: string, names: readonly string[]): void {
    const key = ["varFiles", module];
    const folder = this.locateModule(key, module);
    if (folder !== undefined) this.varFiles.set(folder, this.locateFiles(key, names));
  }

  private addEnvironments(module: string, named: Record<string, StatedEnvironment | null>): void {
    const key = ["environments", module];
    const folder = this.locateModule(key, module);
    if (folder === undefined) return;
    const environments = Object.entries(named).map(([name, stated]): Environment => {
      const paths = this.locateFiles([...key, name, "varFiles"], stated?.varFiles ?? []);
      const explicit = paths.map((varFile) => ({ varFile }));
      return { name, inputs: { explicit, workspace: stated?.workspace } };
    });
    this.environments.set(folder, environments);
  }

  private locateModule(key: KeyPath, written: string): string | undefined {
    const folder = this.locate(key, written);
    if (folder === undefined || this.files.list(folder).files.some(isConfigurationFile))
      return folder;
    return this.yaml.complain(key, `There is no module in ${written}.`);
  }

  private locateFiles(key: KeyPath, names: readonly string[]): string[] {
    return names.flatMap((name) => {
      const item = this.yaml.pathOfItem(key, name);
      const path = this.locate(item, name);
      if (path === undefined) return [];
      if (this.files.read(path)) return [path];
      this.yaml.complain(item, `There is no file ${name}. Paths start from this file's folder.`);
      return [];
    });
  }

  private addFacts(provider: string, name: string): void {
    const key = ["facts", provider];
    const path = this.locate(key, name);
    if (path === undefined) return;
    const inFolder = this.files.list(path).files.filter(isYamlFile);
    const names = inFolder.length > 0 ? inFolder.map((each) => join(name, each)) : [name];
    const sources = names
      .flatMap((each) => this.locate(key, each) ?? [])
      .filter(isYamlFile)
      .flatMap((each) => this.files.read(each) ?? []);
    if (sources.length === 0)
      return this.yaml.complain(key, `There is no .yaml file, or folder of them, at ${name}.`);
    this.factsPaths.push(...sources.map((source) => source.path));
    const stated = sources.flatMap(
      (source) => readFactsFile(source, provider, this.mistakes) ?? [],
    );
    this.facts.set(provider, stated);
  }

  /** Whoever opens a repository has not agreed to its reading their other files, also through links. */
  private locate(key: KeyPath, written: string): string | undefined {
    const { files, boundary } = this;
    if (isAbsolute(written) || written.includes("\0"))
      return this.yaml.complain(key, "Write a path from this file's folder.");
    const path = pathFrom(this.folder, written);
    if (isWithin(boundary, path) && isWithin(files.realPath(boundary), files.realPath(path)))
      return path;
    return this.yaml.complain(key, `${written} is outside the repository, so it is not read.`);
  }
}

export function readFactsFile(
  file: SourceFile,
  provider: string,
  mistakes: Mistake[],
): StatedFacts | undefined {
  const yaml = new YamlFile(file, mistakes);
  const facts = yaml.read(factsFormat());
  const { resources = {}, ownership = [], authoritative = [] } = facts ?? {};
  const named = [
    ...Object.keys(resources).map((type) => ({ type, path: ["resources", type] })),
    ...ownership.map(({ owner }) => ({ type: owner, path: ["ownership"] })),
    ...authoritative.map(({ type }) => ({ type, path: ["authoritative"] })),
  ];
  for (const { type, path } of named) {
    if (providerOfType(type) === provider) continue;
    yaml.complain(path, `This file is listed for ${provider}, but ${type} is of another provider.`);
  }
  return facts;
}
