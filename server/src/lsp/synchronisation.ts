import { DidChangeConfigurationNotification, type FileEvent } from "vscode-languageserver";
import { readSettings } from "../workspace/settings";
import type { DiagnosticsPublisher } from "./diagnostics";
import { diskPathOf } from "./documents";
import { showText } from "./messages";
import { EnvironmentChanged } from "./protocol";
import type { Session } from "./session";
import { Watchers } from "./watching";

const SECTION = "faultline";

/** Keeps the workspace in step with the client's documents, files and settings. */
export function synchronise(session: Session, publisher: DiagnosticsPublisher): void {
  const watchers = new Watchers(session);
  followDocuments(session, publisher, watchers);
  followDisk(session, publisher);
  followSettings(session, publisher, watchers);
}

function followDocuments(
  session: Session,
  publisher: DiagnosticsPublisher,
  watchers: Watchers,
): void {
  const { connection, documents, workspace } = session;
  // Not every client reports changes on disk, and none sees a repository that starts above its workspace.
  const catchUp = (uri: string): void => {
    workspace.rereadFolder(documents.folderOf(uri));
    if (workspace.refreshBaseline()) publisher.everythingChanged();
    publisher.folderChanged(documents.folderOf(uri));
  };
  documents.onDidOpen(({ document: { uri } }) => {
    watchers.watchFolder(documents.folderOf(uri));
    catchUp(uri);
  });
  documents.onDidChangeContent(({ document }) => {
    workspace.setBuffer(documents.pathOf(document.uri), document.getText());
    publisher.folderChanged(documents.folderOf(document.uri));
  });
  documents.onDidSave(({ document: { uri } }) => {
    catchUp(uri);
    publisher.verifySyntax(documents.pathOf(uri)).catch((error: unknown) => {
      connection.console.error(`HashiCorp's parser failed: ${String(error)}`);
    });
  });
  documents.onDidClose(({ document: { uri } }) => {
    workspace.setBuffer(documents.pathOf(uri), undefined);
    publisher.folderChanged(documents.folderOf(uri));
  });
  documents.listen(connection);
}

function followDisk({ connection, workspace }: Session, publisher: DiagnosticsPublisher): void {
  connection.onDidChangeWatchedFiles(({ changes }) => {
    const paths = changes.map(({ uri }: FileEvent) => diskPathOf(uri));
    const inRepository = paths.filter((path) => path.includes("/.git/"));
    const others = paths.filter((path) => !/\/(\.git|\.terraform|node_modules)\//.test(path));
    for (const path of others) workspace.diskChanged(path);
    const hasMoved =
      inRepository.some((path) => path.endsWith("/HEAD")) && workspace.refreshBaseline();
    // A version file or a moved folder reaches further than its own module.
    if (hasMoved || others.length > 0) publisher.everythingChanged();
  });
}

function followSettings(
  session: Session,
  publisher: DiagnosticsPublisher,
  watchers: Watchers,
): void {
  const { connection } = session;
  const update: Session["update"] = (change) => {
    session.update(change);
    publisher.everythingChanged();
  };
  const loadSettings = async (pushed?: unknown): Promise<void> => {
    const canAsk = session.capabilities.workspace?.configuration;
    const { settings, complaints } = readSettings(
      canAsk ? await connection.workspace.getConfiguration(SECTION) : pushed,
    );
    if (complaints.length > 0)
      showText(connection, `Faultline ignores part of its settings. ${complaints.join(" ")}`);
    update({ settings });
  };

  connection.onInitialized(() => {
    const support = session.capabilities.workspace;
    watchers.watchWorkspace();
    if (support?.configuration) void loadSettings();
    if (support?.didChangeConfiguration?.dynamicRegistration) {
      void connection.client.register(DidChangeConfigurationNotification.type, {
        section: SECTION,
      });
    }
    if (!support?.workspaceFolders) return;
    connection.workspace.onDidChangeWorkspaceFolders(({ added, removed }) => {
      const gone = removed.map(({ uri }) => diskPathOf(uri));
      const kept = session.state.roots.filter((root) => !gone.includes(root));
      update({ roots: [...kept, ...added.map(({ uri }) => diskPathOf(uri))] });
    });
  });
  connection.onDidChangeConfiguration(
    ({ settings }: { settings?: Record<string, unknown> }) =>
      void loadSettings(settings?.[SECTION]),
  );
  connection.onNotification(EnvironmentChanged, (environment) => update({ environment }));
}
