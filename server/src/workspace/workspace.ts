import { dirname } from "pathe";
import { Scenarios } from "../evaluation/scenarios";
import type { InstalledProviders } from "../knowledge/installed";
import { Knowledge } from "../knowledge/knowledge";
import { findModuleFolders, MAX_FOLDERS_SEARCHED } from "../modules/call-graph";
import type { Files } from "../modules/files";
import { Project, type RootInputs } from "../modules/project";
import { RuleContext } from "../rules/context";
import { SourceFile } from "../syntax/source-file";
import { Baselines } from "./baseline";
import { CachedFiles, OverlayFiles } from "./file-stores";
import { type Finding, runRules } from "./findings";
import type { Host } from "./host";
import { DEFAULT_SETTINGS, type Settings } from "./settings";

export interface WorkspaceOptions {
  /** The folders that the user opened or named. */
  readonly roots: readonly string[];
  readonly settings: Settings;
  /** The git revision that edits are measured from. */
  readonly since?: string;
  readonly inputs?: (folder: string) => RootInputs | undefined;
  readonly installed?: InstalledProviders;
}

/** The one service behind the language server and the command line. */
export class Workspace {
  readonly files: OverlayFiles;
  project: Project;
  scenarios: Scenarios;
  private readonly disk: CachedFiles;
  private readonly knowledge: Knowledge;
  private baselines: Baselines | undefined;
  private readonly findings = new Map<string, Finding[]>();

  /** With a parent, this is a scratch copy of it: edits here leave the parent as it is. */
  constructor(
    readonly host: Host,
    private options: WorkspaceOptions = { roots: [], settings: DEFAULT_SETTINGS },
    parent?: Workspace,
  ) {
    this.disk = parent?.disk ?? new CachedFiles(host);
    this.knowledge = parent?.knowledge ?? new Knowledge(host);
    this.files = new OverlayFiles(parent?.files ?? this.disk);
    this.baselines = parent?.baselines ?? this.openBaselines();
    this.project = this.openProject(this.files);
    this.scenarios = new Scenarios(this.project);
  }

  configure(options: WorkspaceOptions): void {
    this.options = options;
    this.baselines = this.openBaselines();
    this.project = this.openProject(this.files);
    this.forgetResults();
  }

  fork(): Workspace {
    return new Workspace(this.host, this.options, this);
  }

  /** Lays unsaved text over a file, or with undefined takes it away. */
  setBuffer(path: string, text: string | undefined): void {
    if (text !== undefined && text === this.files.read(path)?.text) {
      // The same text keeps its trees, and what was found in them.
      this.files.set(path, this.files.read(path));
      return;
    }
    this.files.set(path, text === undefined ? undefined : new SourceFile(path, text));
    this.invalidate([dirname(path)]);
  }

  /** Call when a file or folder was created, changed or deleted on disk. */
  diskChanged(path: string): void {
    const forgotten = this.disk.forget(path);
    // A folder that was moved here is reported alone, without the modules in it.
    this.invalidate([...forgotten, ...findModuleFolders(this.files, path, MAX_FOLDERS_SEARCHED)]);
  }

  /** Looks for changes on disk in one folder, where nobody reports them. */
  rereadFolder(folder: string): void {
    if (this.disk.reread(folder)) this.invalidate([folder]);
  }

  /** Returns whether the baseline has moved, as after a commit. */
  refreshBaseline(): boolean {
    const hasMoved = this.baselines?.refresh() ?? false;
    if (hasMoved) this.forgetResults();
    return hasMoved;
  }

  /** The findings in one module, in the order of its files and lines. */
  check(folder: string): readonly Finding[] {
    let findings = this.findings.get(folder);
    if (findings === undefined) {
      const { project, baselines } = this;
      const context = new RuleContext(project, folder, this.scenarios, () =>
        baselines?.sourceFor(project, folder),
      );
      findings = runRules(context, this.options.settings, this.host);
      this.findings.set(folder, findings);
    }
    return findings;
  }

  private openProject(files: Files): Project {
    const { roots, settings, inputs, installed } = this.options;
    return new Project(files, this.knowledge, {
      roots,
      versions: () => settings.versions,
      knowledge: () => this.knowledge,
      inputs,
      installed,
    });
  }

  private openBaselines(): Baselines | undefined {
    const { since } = this.options;
    return since === undefined ? undefined : new Baselines(this.host, since);
  }

  private invalidate(folders: readonly string[]): void {
    for (const folder of folders) this.project.invalidate(folder);
    this.forgetResults();
  }

  private forgetResults(): void {
    this.findings.clear();
    this.scenarios = new Scenarios(this.project);
  }
}
