import { basename, dirname } from "pathe";
import { DidChangeConfigurationNotification } from "vscode-languageserver";
import type { TextDocument } from "vscode-languageserver-textdocument";
import { isConfigurationFile, isValueFile } from "../modules/files";
import { readSettings } from "../workspace/settings";
import type { DiagnosticsPublisher } from "./diagnostics";
import { diskFoldersOf, diskPathOf } from "./documents";
import { showText } from "./messages";
import type { Offers } from "./offers";
import { readPreferences } from "./preferences";
import { EnvironmentChanged } from "./protocol";
import type { Session } from "./session";
import { Watchers } from "./watching";

const SECTION = "faultline";
const GIT_HEAD = /\/\.git\/(logs\/)?HEAD$/;
/** Gives the `.terraform` folder, all of which may be new after such a file has changed. */
const WRITTEN_BY_TERRAFORM = /^(.*\/\.terraform)\/(environment|modules\/modules\.json)$/;
/** Busy folders that hold none of the user's own modules. */
const NO_SOURCE = /\/\.git\/|\/(\.terraform|node_modules)(\/|$)/;

/** Keeps the workspace in step with the client's documents, files and settings. */
export function synchronise(
  session: Session,
  publisher: DiagnosticsPublisher,
  offers: Offers,
): void {
  const watchers = new Watchers(session);
  followDocuments(session, publisher, watchers);
  followDisk(session, publisher);
  followSettings(session, publisher, watchers, offers);
}

function followDocuments(
  session: Session,
  publisher: DiagnosticsPublisher,
  watchers: Watchers,
): void {
  const { connection, documents, workspace } = session;
  // Not every client reports changes on disk.
  const catchUp = (uri: string): void => {
    const folder = documents.folderOf(uri);
    if (workspace.refreshRevision()) publisher.everythingChanged();
    publisher.change(folder, () => {
      for (const each of workspace.team.foldersConsultedFor(folder)) workspace.rereadFolder(each);
    });
  };
  const setBuffer = ({ uri, languageId }: TextDocument, text: string | undefined): void => {
    const path = documents.pathOf(uri, languageId);
    publisher.change(dirname(path), () => workspace.setBuffer(path, text));
    // A picked variable file may lie in any folder.
    if (isValueFile(path)) publisher.everythingChanged();
  };
  documents.onDidOpen(({ document: { uri } }) => {
    watchers.watchModule(documents.folderOf(uri));
    catchUp(uri);
  });
  documents.onDidChangeContent(({ document }) => setBuffer(document, document.getText()));
  documents.onDidSave(({ document: { uri } }) => {
    catchUp(uri);
    publisher.verifySyntax(documents.pathOf(uri)).catch((error: unknown) => {
      connection.console.error(`HashiCorp's parser failed: ${String(error)}`);
    });
  });
  documents.onDidClose(({ document }) => setBuffer(document, undefined));
  documents.listen(connection);
}

function followDisk({ connection, workspace }: Session, publisher: DiagnosticsPublisher): void {
  connection.onDidChangeWatchedFiles(({ changes }) => {
    const paths = [...new Set(changes.map(({ uri }) => diskPathOf(uri)))];
    const written = paths.flatMap((path) => WRITTEN_BY_TERRAFORM.exec(path)?.[1] ?? []);
    const relevant = [...paths.filter((path) => !NO_SOURCE.test(path)), ...written];
    const configuration = relevant.filter((path) => isConfigurationFile(basename(path)));
    // A version file, a template or a moved folder reaches further than its own module.
    const farReaching = relevant.filter((path) => !isConfigurationFile(basename(path)));

    for (const path of farReaching) workspace.diskChanged(path);
    const hasMoved = paths.some((path) => GIT_HEAD.test(path)) && workspace.refreshRevision();
    if (hasMoved || farReaching.length > 0) publisher.everythingChanged();
    for (const path of configuration)
      publisher.change(dirname(path), () => workspace.diskChanged(path));
  });
}

function followSettings(
  session: Session,
  publisher: DiagnosticsPublisher,
  watchers: Watchers,
  offers: Offers,
): void {
  const { connection } = session;
  const update: Session["update"] = (change) => {
    session.update(change);
    offers.update();
    publisher.everythingChanged();
  };
  const applySettings = (written: unknown): void => {
    const { settings, complaints } = readSettings(written);
    const { preferences, complaints: others } = readPreferences(written);
    complaints.push(...others);
    if (complaints.length > 0)
      showText(connection, `Faultline ignores part of its settings. ${complaints.join(" ")}`);
    update({ settings, preferences });
  };
  const fetchSettings = (): Promise<void> =>
    connection.workspace
      .getConfiguration(SECTION)
      .then(applySettings)
      .catch((error: unknown) => {
        connection.console.error(`The settings cannot be read: ${String(error)}`);
        offers.update();
      });

  connection.onInitialized(() => {
    const support = session.capabilities.workspace;
    watchers.watchWorkspace();
    publisher.teamFiles.followKnownNames();
    if (support?.configuration) publisher.waitFor(fetchSettings());
    else offers.update();
    if (support?.didChangeConfiguration?.dynamicRegistration) {
      connection.client
        .register(DidChangeConfigurationNotification.type, { section: SECTION })
        .catch((error: unknown) => {
          connection.console.error(`The settings cannot be watched: ${String(error)}`);
        });
    }
    if (!support?.workspaceFolders) return;
    connection.workspace.onDidChangeWorkspaceFolders(({ added, removed }) => {
      const gone = diskFoldersOf(removed.map(({ uri }) => uri));
      const kept = session.state.roots.filter((root) => !gone.includes(root));
      update({ roots: [...kept, ...diskFoldersOf(added.map(({ uri }) => uri))] });
    });
  });
  connection.onDidChangeConfiguration(({ settings }: { settings?: Record<string, unknown> }) => {
    if (session.capabilities.workspace?.configuration) void fetchSettings();
    else applySettings(settings?.[SECTION]);
  });
  connection.onNotification(EnvironmentChanged, (environment) => update({ environment }));
}
