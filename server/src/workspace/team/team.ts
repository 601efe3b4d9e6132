import { basename, dirname, join } from "pathe";
import { getOrCompute } from "../../common/memo";
import type { Knowledge } from "../../knowledge/knowledge";
import { ConsultedFiles } from "../../modules/consulted-files";
import type { Files } from "../../modules/files";
import { isWithin } from "../../modules/paths";
import { ancestorsOf, repositoryOf } from "../../modules/pins";
import type { Environment, RootInputs } from "../../modules/scenario";
import { SourceFile } from "../../syntax/source-file";
import { layered, type Settings } from "../settings";
import { BASELINE_FILE_NAME, BaselineFile } from "./baseline-file";
import { Configuration, CONFIGURATION_NAMES } from "./configuration";
import { TeamKnowledge } from "./team-knowledge";
import type { Mistake } from "./yaml-file";

const FOUND_BY_NAME = [...CONFIGURATION_NAMES, BASELINE_FILE_NAME];

/** What flags or the editor say. It goes before the team's files. */
export interface Overrides {
  readonly settings: Settings;
  readonly inputs?: (folder: string) => RootInputs | undefined;
  /** Stands in for the file of every module. What lies outside its folder is matched from `from`. */
  readonly configuration?: { readonly path: string; readonly from: string };
  /** Stands in for the baseline file of every module. With false, no finding is accepted. */
  readonly baselineFile?: string | false;
}

/** What holds for the modules that share a configuration file, or have none. */
interface Policy {
  readonly configuration?: Configuration;
  readonly settings: Settings;
  readonly knowledge: Knowledge;
}

/** Finds and reads a team's files for each module, when it is first asked about. */
export class Team {
  private readonly consulted: ConsultedFiles;
  private readonly policiesByFolder = new Map<string, Policy>();
  private readonly policiesByPath = new Map<string, Policy>();
  private readonly baselineFiles = new Map<string, BaselineFile>();
  private readonly nearestBaselineFiles = new Map<string, string | undefined>();
  /** Which of the names that we look for each folder had. */
  private readonly namesFound = new Map<string, readonly string[]>();

  constructor(
    private readonly files: Files,
    private readonly shipped: Knowledge,
    private readonly overrides: Overrides,
  ) {
    this.consulted = new ConsultedFiles(files);
  }

  configurationOf(folder: string): Configuration | undefined {
    return this.policyOf(folder).configuration;
  }

  settingsFor(folder: string): Settings {
    return this.policyOf(folder).settings;
  }

  /** The file that chooses the version of a tool or provider, unless a flag or a setting does. */
  fileChoosingVersion(folder: string, name: string): string | undefined {
    if (this.overrides.settings.versions[name] !== undefined) return undefined;
    const configuration = this.configurationOf(folder);
    return configuration?.settings.versions[name] && configuration.file.path;
  }

  knowledgeFor(folder: string): Knowledge {
    return this.policyOf(folder).knowledge;
  }

  /** A variable file or an environment that the user gives replaces the team's variable files. */
  inputsOf(folder: string): RootInputs | undefined {
    const given = this.overrides.inputs?.(folder);
    const explicit = given?.explicit ?? [];
    const varFiles = this.configurationOf(folder)?.varFiles.get(folder);
    const isReplaced =
      given?.environmentName !== undefined || explicit.some((input) => "varFile" in input);
    if (varFiles === undefined || isReplaced) return given;
    return { ...given, explicit: [...varFiles.map((varFile) => ({ varFile })), ...explicit] };
  }

  environmentsOf(folder: string): readonly Environment[] | undefined {
    return this.configurationOf(folder)?.environments.get(folder);
  }

  ignores(path: string): boolean {
    const configuration = this.configurationOf(dirname(path));
    if (configuration === undefined) return false;
    const from = isWithin(configuration.folder, path)
      ? undefined
      : this.overrides.configuration?.from;
    return configuration.ignores(path, from ?? configuration.folder);
  }

  /** The one that is named, or else the nearest. It may be yet to be written. */
  baselineFileOf(folder: string): BaselineFile | undefined {
    const { baselineFile } = this.overrides;
    if (baselineFile === false) return undefined;
    const path =
      baselineFile ??
      this.configurationOf(folder)?.baselinePath ??
      getOrCompute(this.nearestBaselineFiles, folder, () =>
        this.nearest(folder, [BASELINE_FILE_NAME]),
      );
    if (path === undefined) return undefined;
    return getOrCompute(this.baselineFiles, path, () => new BaselineFile(path, this.read(path)));
  }

  /** The configuration files that have been read so far. */
  get configurations(): Configuration[] {
    return [...this.policiesByPath.values()].flatMap(({ configuration }) => configuration ?? []);
  }

  /** In the files that have been read so far. */
  get mistakes(): Mistake[] {
    return [...this.configurations, ...this.baselineFiles.values()].flatMap(
      ({ mistakes }) => mistakes,
    );
  }

  /** The folders in which a change can concern the module in `folder`. */
  foldersConsultedFor(folder: string): string[] {
    return [...new Set([...this.upFrom(folder), ...this.consulted.folders])];
  }

  /** Whether any answer so far may be wrong, now that files in these folders have changed. */
  isOutdatedBy(folders: readonly string[]): boolean {
    const hasOtherNames = (folder: string): boolean => {
      const found = this.namesFound.get(folder);
      return found !== undefined && found.join() !== this.listNames(folder).join();
    };
    const { consulted } = this;
    return (
      folders.some(hasOtherNames) ||
      consulted.folders.some((folder) => consulted.hasChangedIn(folder))
    );
  }

  private policyOf(folder: string): Policy {
    return getOrCompute(this.policiesByFolder, folder, () => {
      const path = this.overrides.configuration?.path ?? this.nearest(folder, CONFIGURATION_NAMES);
      const policy = path === undefined ? undefined : this.policyIn(path);
      return policy ?? { settings: this.overrides.settings, knowledge: this.shipped };
    });
  }

  private policyIn(path: string): Policy | undefined {
    const known = this.policiesByPath.get(path);
    if (known) return known;
    const file = this.read(path);
    if (file === undefined) return undefined;
    const configuration = new Configuration(file, this.consulted, this.boundaryOf(path));
    configuration.mistakes.push(...this.shadowedBy(path));
    const { facts, settings } = configuration;
    const policy = {
      configuration,
      settings: layered(settings, this.overrides.settings),
      knowledge: facts.size > 0 ? new TeamKnowledge(this.shipped, facts) : this.shipped,
    };
    this.policiesByPath.set(path, policy);
    return policy;
  }

  private shadowedBy(path: string): Mistake[] {
    if (this.overrides.configuration) return [];
    const message = `This file is not read, as ${basename(path)} is beside it. Keep one of them.`;
    return this.namesIn(dirname(path))
      .filter((name) => CONFIGURATION_NAMES.includes(name) && name !== basename(path))
      .map((name) => new SourceFile(join(dirname(path), name), ""))
      .map((file) => ({ file, span: { start: 0, end: 0 }, message }));
  }

  /** Only the user's own flag may name a link that leads out of the repository. */
  private read(path: string): SourceFile | undefined {
    const { files, overrides } = this;
    const isNamed = path === overrides.configuration?.path || path === overrides.baselineFile;
    if (isNamed || isWithin(files.realPath(this.boundaryOf(path)), files.realPath(path)))
      return this.consulted.read(path);
    return new SourceFile(path, "", "it is a link that leads out of the repository");
  }

  private boundaryOf(path: string): string {
    return repositoryOf(this.files, dirname(path)) ?? dirname(path);
  }

  private nearest(folder: string, names: readonly string[]): string | undefined {
    for (const ancestor of this.upFrom(folder)) {
      const name = this.namesIn(ancestor).find((each) => names.includes(each));
      if (name !== undefined) return join(ancestor, name);
    }
    return undefined;
  }

  /** The search ends with the repository, so that a checkout gives the same result anywhere. */
  private upFrom(folder: string): string[] {
    const top = repositoryOf(this.files, folder) ?? "";
    return ancestorsOf(folder).filter((ancestor) => ancestor.length >= top.length);
  }

  private namesIn(folder: string): readonly string[] {
    return getOrCompute(this.namesFound, folder, () => this.listNames(folder));
  }

  private listNames(folder: string): string[] {
    const { files } = this.files.list(folder);
    return FOUND_BY_NAME.filter((name) => files.includes(name));
  }
}
