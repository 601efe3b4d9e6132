import {
  DidChangeWatchedFilesNotification,
  type FileSystemWatcher,
  WatchKind,
} from "vscode-languageserver";
import { URI } from "vscode-uri";
import { isWithin } from "../modules/project";
import { isScratch } from "./documents";
import type { Session } from "./session";

const MODULE_FILES =
  "{*.tf,*.tofu,*.tfvars,*.tf.json,*.tofu.json,*.tfvars.json,*.tpl,*.tftpl,*.pub," +
  ".terraform.lock.hcl,.terraform-version,.opentofu-version,.tool-versions}";

/** Asks the client to report changes on disk. */
export class Watchers {
  private readonly watchedOutside = new Set<string>();

  constructor(private readonly session: Session) {}

  watchWorkspace(): void {
    this.register([
      { globPattern: `**/${MODULE_FILES}` },
      // Every commit, checkout and reset writes one of these.
      { globPattern: "**/.git/{HEAD,logs/HEAD}" },
      // A folder that is moved or deleted gives one event, for itself.
      { globPattern: "**/*", kind: WatchKind.Create | WatchKind.Delete },
    ]);
  }

  /** A client watches only its workspace unless it is told of a folder. */
  watchFolder(folder: string): void {
    const { capabilities, state } = this.session;
    const isCovered =
      this.watchedOutside.has(folder) ||
      isScratch(folder) ||
      state.roots.some((root) => isWithin(root, folder));
    if (isCovered || !capabilities.workspace?.didChangeWatchedFiles?.relativePatternSupport) return;
    this.watchedOutside.add(folder);
    this.register([
      { globPattern: { baseUri: URI.file(folder).toString(), pattern: MODULE_FILES } },
    ]);
  }

  private register(watchers: FileSystemWatcher[]): void {
    const { capabilities, connection } = this.session;
    if (!capabilities.workspace?.didChangeWatchedFiles?.dynamicRegistration) return;
    connection.client
      .register(DidChangeWatchedFilesNotification.type, { watchers })
      .catch((error: unknown) =>
        connection.console.error(`Files cannot be watched: ${String(error)}`),
      );
  }
}
