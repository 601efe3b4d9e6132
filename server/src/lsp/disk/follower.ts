import { basename, dirname } from "pathe";
import { DidChangeWatchedFilesNotification } from "vscode-languageserver";
import { isConfigurationFile } from "../../modules/files";
import { isInputFile } from "../../modules/var-files";
import type { Buffers } from "../buffers";
import type { DiagnosticsPublisher } from "../diagnostics";
import { diskPathOf, isScratch } from "../documents";
import type { Session } from "../session";
import { Links } from "./links";
import { type DiskChange, foldersAbove, liesIn, type Observation } from "./observed-disk";
import { Sweeps } from "./sweeps";
import { FolderWatchers, type Watched } from "./watching";

/** A program that writes many files is given this long to get on with it. */
const SETTLE_MS = 100;
/** What marks a repository, pins a version or configures Faultline. */
const PROJECT_FILE = /^\.(git$|terraform|opentofu|tool-versions|faultline)/;

/** Keeps the workspace in step with all that its checks have read or looked for on disk. */
export class DiskFollower {
  private readonly watchers = new FolderWatchers((path, isNamed) => this.noticed(path, isNamed));
  private readonly sweeps: Sweeps;
  private readonly noticedPaths = new Set<string>();
  private willSettle = false;
  private isClientWatching = false;

  constructor(
    private readonly session: Session,
    private readonly publisher: DiagnosticsPublisher,
    private readonly buffers: Buffers,
  ) {
    const { connection, disk } = session;
    this.sweeps = new Sweeps(disk, () => this.guarded(() => this.applyChanges()));
    disk.onObserved = () => this.settleSoon();
    publisher.changed.event(() => this.sweeps.request());
    // What a thread has read may have changed before we heard of it.
    publisher.checkedClosed.event(() => this.sweeps.request());
    connection.onDidChangeWatchedFiles(({ changes }) => {
      const paths = changes.map(({ uri }) => diskPathOf(uri));
      disk.verifyAround(paths, true);
      this.applyChanges();
    });
  }

  /** A function can read a file of any name, so the client is asked about all. */
  watchWorkspace(): void {
    const { capabilities, connection } = this.session;
    if (!capabilities.workspace?.didChangeWatchedFiles?.dynamicRegistration) return;
    this.isClientWatching = true;
    connection.client
      .register(DidChangeWatchedFilesNotification.type, { watchers: [{ globPattern: "**/*" }] })
      .catch((error: unknown) => {
        connection.console.error(`The client cannot watch files: ${String(error)}`);
        this.isClientWatching = false;
        this.settleSoon();
      });
  }

  /** Call when other modules are shown, or the workspace has other folders. */
  settleSoon(): void {
    if (!this.willSettle) setTimeout(() => this.guarded(() => this.settle()), SETTLE_MS).unref();
    this.willSettle = true;
  }

  private noticed(path: string, isNamed: boolean): void {
    if (!isNamed && !isTerraformName(path) && !this.isInRepository(path)) return;
    this.noticedPaths.add(path);
    this.settleSoon();
  }

  private settle(): void {
    this.willSettle = false;
    // Nothing has reported what happened in a folder before its watch began.
    const newlyWatched = this.watchers.watchOnly(this.pathsToWatch());
    if (newlyWatched.length > 0) this.sweeps.request();
    if (this.noticedPaths.size > 0) this.session.disk.verifyAround([...this.noticedPaths]);
    this.noticedPaths.clear();
    this.applyChanges();
    this.buffers.linksChanged();
  }

  /** Outside a message's handler, an error would end the server. */
  private guarded(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.session.workspace.host.logError(`Changes on disk cannot be followed: ${String(error)}`);
    }
  }

  private applyChanges(): void {
    const { publisher, session } = this;
    const { disk, workspace } = session;
    const changes = disk.takeChanges().filter((change) => this.matters(change));
    const inFiles = changes.filter(({ question }) => question !== "commit");
    const paths = outermost(inFiles.map(({ path }) => path));

    if (changes.every(isEditOfModule)) {
      for (const path of paths) {
        publisher.change(dirname(path), () => workspace.diskChanged(path));
        // A module can also depend on one that it does not call, as through `file()`.
        if (!workspace.files.covers(path)) publisher.checkOpenAfterPause();
      }
    } else {
      for (const path of paths) workspace.diskChanged(path);
      if (inFiles.length < changes.length) workspace.refreshRevision();
      publisher.everythingChanged();
    }
    this.buffers.diskChanged(paths);
  }

  /** The folders above a repository are busy, and are only searched for version files and the like. */
  private matters({ question, path }: DiskChange): boolean {
    return question !== "entries" || isTerraformName(path) || this.isInRepository(path);
  }

  private isInRepository(path: string): boolean {
    return this.repositories().some((folder) => liesIn(folder, path));
  }

  /** Where there is none, the workspace's folder or the module stands for it. */
  private repositories(): string[] {
    const { documents, state, workspace } = this.session;
    const folders = [...state.roots, ...documents.openFolders()];
    return [...new Set(folders.map((folder) => workspace.project.boundaryOf(folder)))];
  }

  /** A client watches only its workspace, follows no link out of it, and may leave out `.git`. */
  private pathsToWatch(): Watched[] {
    const { disk, state } = this.session;
    const links = new Links();
    const covered = this.isClientWatching ? state.roots.flatMap((root) => links.routeOf(root)) : [];
    const isCovered = (path: string): boolean => covered.some((root) => liesIn(root, path));
    const uncovered = ({ question, route }: Observation): Watched[] =>
      route
        .filter((path) => question === "commit" || !isCovered(path))
        .map((path) => ({ path, hasEntries: question === "entries" }));

    const bearsOnShown = this.relevanceTest();
    const relevant = disk.all.filter(
      (each) => uncovered(each).length > 0 && !isScratch(each.path) && bearsOnShown(each),
    );
    const isOfGit = ({ question }: Observation): number => Number(question === "commit");
    return relevant.sort((a, b) => isOfGit(b) - isOfGit(a)).flatMap(uncovered);
  }

  /** The search for callers reads a whole repository. What only that has read is left to the sweeps. */
  private relevanceTest(): (observation: Observation) => boolean {
    const { documents, workspace } = this.session;
    const relatives = documents
      .openFolders()
      .flatMap((each) => workspace.project.relativesOf(each));
    const modules = new Set([...relatives, ...this.publisher.shownFolders()]);
    const above = new Set([...modules].flatMap(foldersAbove));
    const repositories = new Set(this.repositories());
    return ({ question, path }) => {
      if (question !== "entries" && !isConfigurationFile(basename(path))) return true;
      const folders = [path, ...foldersAbove(path)];
      const isSearched = folders.some((folder) => repositories.has(folder));
      return !isSearched || above.has(path) || folders.some((folder) => modules.has(folder));
    };
  }
}

function isTerraformName(path: string): boolean {
  const name = basename(path);
  return PROJECT_FILE.test(name) || isConfigurationFile(name) || isInputFile(name);
}

/** Any other change, such as to a version file, a template or a folder, may reach every module. */
function isEditOfModule({ question, path }: DiskChange): boolean {
  return question === "text" && isConfigurationFile(basename(path));
}

/** Without those that lie under another. */
function outermost(paths: readonly string[]): string[] {
  const all = new Set(paths);
  return [...all].filter((path) => !foldersAbove(path).some((folder) => all.has(folder)));
}
