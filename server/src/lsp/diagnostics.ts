import { setImmediate as nextTurn } from "node:timers/promises";
import { dirname } from "pathe";
import { type CancellationToken, type Diagnostic, DiagnosticSeverity } from "vscode-languageserver";
import { findModuleFolders } from "../modules/call-graph";
import { invalidSyntax } from "../rules/syntax/invalid";
import type { SourceFile } from "../syntax/source-file";
import type { Finding } from "../workspace/findings";
import { referenceFinding } from "../workspace/reference-syntax";
import { type SeveritySetting, severitySetFor } from "../workspace/settings";
import { isIgnoredModule } from "../workspace/team/verdict";
import { CheckProgress } from "./progress";
import { Checked, type WorkspaceSummary } from "./protocol";
import type { Session } from "./session";
import { TeamFiles } from "./team-files";

const SEVERITIES = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  info: DiagnosticSeverity.Information,
  hint: DiagnosticSeverity.Hint,
} as const;

/** Checks that follow a change show progress only where they last, as after a checkout. */
const RECHECK_PROGRESS = { quietMs: 1000, isCancellable: false };

export function toDiagnostic(session: Session, finding: Finding): Diagnostic {
  const { rule, file, span, severity, message, related = [] } = finding;
  return {
    source: "Faultline",
    code: rule.id,
    codeDescription: { href: session.pageUri(rule.id) },
    range: file.lines.rangeOf(span),
    severity: SEVERITIES[severity],
    message,
    relatedInformation: related.map((other) => ({
      location: {
        uri: session.documents.uriOf(other.file.path),
        range: other.file.lines.rangeOf(other.span),
      },
      message: other.message,
    })),
  };
}

/** Keeps diagnostics current for each module that has an open file, or that a workspace check reached. */
export class DiagnosticsPublisher {
  /** The files that the client has diagnostics for, by folder. */
  private readonly published = new Map<string, Set<string>>();
  private readonly checkedOnRequest = new Set<string>();
  private readonly referenceFindings = new WeakMap<SourceFile, Finding>();
  private pending: string[] = [];
  private isWorking = false;
  private hasNewChanges = false;
  private ready = Promise.resolve();

  readonly teamFiles: TeamFiles;

  constructor(private readonly session: Session) {
    this.teamFiles = new TeamFiles(session);
  }

  /** Publishes nothing until `ready`, so that a rule which the settings turn off never flashes. */
  waitFor(ready: Promise<void>): void {
    this.ready = ready;
  }

  /** Makes a change in a folder, then checks it and the modules that depend on it, or did before. */
  change(folder: string, apply: () => void): void {
    const { workspace } = this.session;
    const formerRelatives = workspace.project.relativesOf(folder);
    const { team } = workspace;
    apply();
    if (workspace.team !== team) this.everythingChanged();
    this.schedule([folder, ...workspace.project.relativesOf(folder), ...formerRelatives]);
  }

  everythingChanged(): void {
    this.schedule([
      ...this.session.documents.openFolders(),
      ...this.session.documents.openTeamFolders(),
      ...this.published.keys(),
      ...this.checkedOnRequest,
    ]);
  }

  async checkWorkspace(token: CancellationToken): Promise<WorkspaceSummary> {
    await this.ready;
    const { connection, workspace, documents, state } = this.session;
    const found = state.roots.flatMap((root) => findModuleFolders(workspace.files, root));
    const summary = { modules: 0, problems: 0 };
    const folders = [...new Set([...found, ...documents.openFolders()])].filter(
      (folder) => !isIgnoredModule(workspace.team, workspace.files, folder),
    );
    const progress = new CheckProgress(connection, { quietMs: 0, isCancellable: true });
    try {
      for (const folder of folders) {
        await progress.starting(folders.length - summary.modules);
        if (token.isCancellationRequested || progress.isCancelled) break;
        this.checkedOnRequest.add(folder);
        summary.modules += 1;
        summary.problems += this.publish(folder).filter(
          ({ severity }) => severity !== "hint",
        ).length;
        await nextTurn();
      }
    } finally {
      progress.end();
    }
    return summary;
  }

  /** Asks HashiCorp's own parser about a saved file, so that nothing it refuses passes ours. */
  async verifySyntax(path: string): Promise<void> {
    const { workspace } = this.session;
    const { files, dialect } = workspace.project.module(dirname(path));
    const file = files.find((candidate) => candidate.path === path);
    if (!file || dialect !== "modern" || this.syntaxSeverityIn(dirname(path)) === "off") return;
    if (this.session.leavesToPeer(invalidSyntax.id, path)) return;
    const finding = await referenceFinding(workspace.host, file);
    if (finding === undefined) return;
    this.referenceFindings.set(file, finding);
    this.schedule([dirname(path)]);
  }

  private syntaxSeverityIn(folder: string): SeveritySetting {
    const settings = this.session.workspace.team.settingsFor(folder);
    return severitySetFor(settings, invalidSyntax.id) ?? "error";
  }

  private schedule(folders: readonly string[]): void {
    this.pending = [...new Set([...folders, ...this.pending])];
    this.hasNewChanges = true;
    if (!this.isWorking) void this.work();
  }

  /** One module a turn, so that newer edits and requests get in between. */
  private async work(): Promise<void> {
    this.isWorking = true;
    const progress = new CheckProgress(this.session.connection, RECHECK_PROGRESS);
    while (this.pending.length > 0) {
      await this.ready;
      await progress.starting(this.pending.length);
      await this.quietTurn();
      const folder = this.pending.shift();
      try {
        if (folder !== undefined) this.publish(folder);
      } catch (error) {
        this.session.workspace.host.logError(`Checking ${folder} failed: ${String(error)}`);
      }
    }
    progress.end();
    this.isWorking = false;
  }

  /** The connection hands over one message a turn. Keystrokes that have piled up share one check. */
  private async quietTurn(): Promise<void> {
    do {
      this.hasNewChanges = false;
      await nextTurn();
      await nextTurn();
    } while (this.hasNewChanges);
  }

  private publish(folder: string): readonly Finding[] {
    const { connection, documents } = this.session;
    const openUris = documents.keys().filter((uri) => documents.folderOf(uri) === folder);
    const findings =
      openUris.length > 0 || this.checkedOnRequest.has(folder) ? this.findingsOf(folder) : [];
    const paths = new Set(findings.map(({ file }) => file.path));
    const openPaths = openUris.map((uri) => documents.pathOf(uri));
    for (const path of new Set([...openPaths, ...paths, ...(this.published.get(folder) ?? [])])) {
      const own = findings.filter(({ file }) => file.path === path);
      void connection.sendDiagnostics({
        uri: documents.uriOf(path),
        version: documents.versionOf(path),
        diagnostics: own.map((finding) => toDiagnostic(this.session, finding)),
      });
    }
    this.teamFiles.publish();
    if (paths.size > 0) this.published.set(folder, paths);
    else this.published.delete(folder);
    if (findings.some((finding) => openPaths.includes(finding.file.path) && invitesFix(finding)))
      this.warmReferenceParser();
    if (openUris.length > 0) void connection.sendNotification(Checked, { uris: openUris });
    return findings;
  }

  /** It checks each fix, and an editor gives up on a quick fix that waits for it to load. */
  private warmReferenceParser(): void {
    const { host } = this.session.workspace;
    host.checkSyntax("").catch((error: unknown) => host.logError(String(error)));
  }

  private findingsOf(folder: string): readonly Finding[] {
    const { workspace } = this.session;
    const findings = this.session.check(folder);
    const { files, dialect } = workspace.project.module(folder);
    const severity = this.syntaxSeverityIn(folder);
    if (dialect !== "modern" || severity === "off") return findings;
    const verdicts = files
      .filter(({ path }) => !workspace.team.ignores(path))
      .flatMap((file) => this.referenceFindings.get(file) ?? [])
      .filter(({ rule, file }) => !this.session.leavesToPeer(rule.id, file.path));
    return [...findings, ...verdicts.map((verdict) => ({ ...verdict, severity }))];
  }
}

function invitesFix({ rule, severity, dialect }: Finding): boolean {
  return dialect === "modern" && severity !== "hint" && rule !== invalidSyntax;
}
