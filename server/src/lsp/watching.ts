import { join } from "pathe";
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
  "{*.tf,*.tofu,*.tfvars,*.tf.json,*.tofu.json,*.tfvars.json,*.tpl,*.tftpl,*.pub,*.yaml,*.yml,*.jsonl," +
  "*.tftest.hcl,*.tofutest.hcl,*.tfmock.hcl," +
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
      // These change when init installs a module, and when a workspace is selected.
      { globPattern: "**/.terraform/{environment,modules/modules.json}" },
      // A folder that is moved or deleted gives one event, for itself.
      { globPattern: "**/*", kind: WatchKind.Create | WatchKind.Delete },
    ]);
  }

  /** The module may lie outside the workspace, and its repository may start above it. */
  watchModule(folder: string): void {
    if (isScratch(folder)) return;
    const repository = this.session.workspace.project.boundaryOf(folder);
    this.watchOutside(folder, MODULE_FILES);
    this.watchOutside(join(repository, ".git", "logs"), "HEAD");
  }

  /** A client watches only its workspace unless it is told of a folder. */
  private watchOutside(folder: string, pattern: string): void {
    const { capabilities, state, workspace } = this.session;
    if (!capabilities.workspace?.didChangeWatchedFiles?.relativePatternSupport) return;
    const isCovered =
      this.watchedOutside.has(folder) || state.roots.some((root) => isWithin(root, folder));
    if (isCovered || workspace.host.listFolder(folder).files.length === 0) return;
    this.watchedOutside.add(folder);
    this.register([{ globPattern: { baseUri: URI.file(folder).toString(), pattern } }]);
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
