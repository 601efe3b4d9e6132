import { dirname } from "pathe";
import { type CancellationToken, Emitter } from "vscode-languageserver";
import { findModuleFolders } from "../modules/call-graph";
import { isIgnoredModule } from "../workspace/team/verdict";
import { BackgroundChecks } from "./background/checks";
import { CheckQueue } from "./check-queue";
import { type Problem, problemOf } from "./problems";
import { CheckProgress } from "./progress";
import { Checked, type WorkspaceSummary } from "./protocol";
import { PublishedProblems } from "./published";
import { SavedSyntax } from "./saved-syntax";
import type { Session } from "./session";
import { TeamFiles } from "./team-files";

/** How long typing must pause before modules with no open file are checked again. */
const BACKGROUND_PAUSE_MS = 750;

/** Keeps diagnostics current for each module that has an open file, or that a workspace check reached. */
export class DiagnosticsPublisher {
  readonly teamFiles: TeamFiles;
  /** Fires when a module with an open file has been checked. */
  readonly checked = new Emitter<void>();
  /** Fires when anything that a check depends on has changed. */
  readonly changed = new Emitter<void>();
  private readonly published: PublishedProblems;
  private readonly checkedOnRequest = new Set<string>();
  private readonly savedSyntax: SavedSyntax;
  private readonly queue = new CheckQueue((folder) => this.checkOpen(folder));
  private readonly background: BackgroundChecks;
  private readonly progress: CheckProgress;

  constructor(private readonly session: Session) {
    this.published = new PublishedProblems(session);
    this.teamFiles = new TeamFiles(session);
    this.savedSyntax = new SavedSyntax(session);
    this.progress = new CheckProgress(session.connection);
    this.background = new BackgroundChecks(session, {
      checked: (folder, problems) => this.publish(folder, problems),
      progressed: () => this.progress.update(this.background.left),
    });
  }

  /** Publishes nothing until `ready`, so that a rule which the settings turn off never flashes. */
  waitFor(ready: Promise<void>): void {
    this.queue.ready = ready;
  }

  /** Makes a change in a folder, then checks it and the modules that depend on it, or did before. */
  change(folder: string, apply: () => void): void {
    const { workspace } = this.session;
    const { team } = workspace;
    const others = this.shownFolders().filter((other) => other !== folder);
    const relatives = (): string[] =>
      others.length > 0 ? workspace.project.relativesOf(folder) : [];
    const formerRelatives = relatives();
    apply();
    const related = new Set([...relatives(), ...formerRelatives]);
    const affected = others.filter((other) => related.has(other) || workspace.team !== team);
    this.queue.add(this.handOverClosed([folder]));
    this.queue.addAfterPause(this.handOverClosed(affected));
    this.changed.fire();
  }

  everythingChanged(): void {
    this.queue.add(this.handOverClosed(this.shownFolders()));
    this.changed.fire();
  }

  async checkWorkspace(token: CancellationToken): Promise<WorkspaceSummary> {
    await this.queue.ready;
    const { workspace, documents, state } = this.session;
    const found = state.roots.flatMap((root) => findModuleFolders(workspace.files, root));
    const open = new Set(documents.openFolders());
    const folders = [...new Set([...found, ...open])].filter(
      (folder) => !isIgnoredModule(workspace.team, workspace.files, folder),
    );
    const closed = folders.filter((folder) => !open.has(folder));
    for (const folder of folders) this.checkedOnRequest.add(folder);
    this.background.schedule(closed, 0);
    for (const folder of open) this.checkOpen(folder);

    if (!(await this.progress.follow(this.background.left, token))) {
      const unreached = closed.filter((folder) => !this.published.in(folder));
      for (const folder of unreached) this.checkedOnRequest.delete(folder);
      this.background.drop(unreached);
    }
    this.teamFiles.publish(this.shownFolders());
    const checked = folders.filter((folder) => this.checkedOnRequest.has(folder));
    const problems = checked.flatMap((folder) => this.published.in(folder) ?? []);
    return {
      modules: checked.length,
      problems: problems.filter(({ severity }) => severity !== "hint").length,
    };
  }

  async verifySyntax(path: string): Promise<void> {
    if (await this.savedSyntax.verify(path)) this.queue.add([dirname(path)]);
  }

  private shownFolders(): string[] {
    const { documents } = this.session;
    const open = [...documents.openFolders(), ...documents.openTeamFolders()];
    return [...new Set([...open, ...this.published.folders, ...this.checkedOnRequest])];
  }

  /** Schedules the modules that are shown without an open file, and returns the others. */
  private handOverClosed(folders: readonly string[]): string[] {
    const open = new Set(this.session.documents.openFolders());
    const isForBackground = (folder: string): boolean =>
      !open.has(folder) && this.checkedOnRequest.has(folder);
    const others = folders.filter((folder) => !isForBackground(folder));
    this.background.schedule(folders.filter(isForBackground), BACKGROUND_PAUSE_MS);
    this.background.drop(others);
    return others;
  }

  private checkOpen(folder: string): void {
    const { documents, workspace } = this.session;
    try {
      if (documents.openFolders().includes(folder)) {
        const findings = [...workspace.check(folder), ...this.savedSyntax.findingsIn(folder)];
        this.publish(folder, findings.map(problemOf));
      } else if (!this.checkedOnRequest.has(folder)) {
        this.published.withdraw(folder);
      }
      this.teamFiles.publish(this.shownFolders());
    } catch (error) {
      workspace.host.logError(`Checking ${folder} failed: ${String(error)}`);
    }
  }

  private publish(folder: string, problems: readonly Problem[]): void {
    const { connection, documents } = this.session;
    this.published.replace(folder, problems);
    const uris = documents.openIn(folder);
    if (uris.length === 0) return;
    void connection.sendNotification(Checked, { uris });
    this.checked.fire();
  }
}
