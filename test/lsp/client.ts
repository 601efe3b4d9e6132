import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, vi } from "vitest";
import * as lsp from "vscode-languageserver/node";
import { TextDocument } from "vscode-languageserver-textdocument";
import { URI } from "vscode-uri";
import {
  type Environment,
  EnvironmentChanged,
  UnsavedDocuments,
} from "../../server/src/lsp/protocol";
import { onFinished } from "../support/cleanup";
import { REPOSITORY, scratchFolder } from "../support/command-line";
import { commitAll } from "../support/git";

export const BUILD = join(REPOSITORY, "dist");

/** Only a failure waits this long, so it can allow for a busy machine. */
const PATIENCE = { timeout: 15_000, interval: 10 };

/** The part of what VS Code declares that the server looks at. */
const VS_CODE: lsp.ClientCapabilities = {
  window: { showMessage: {} },
  workspace: {
    configuration: true,
    workspaceFolders: true,
    didChangeWatchedFiles: { dynamicRegistration: true, relativePatternSupport: true },
    workspaceEdit: { documentChanges: true, changeAnnotationSupport: {} },
  },
};

interface Options {
  /** The path that is the workspace, or null for none. By default, the whole folder. */
  root?: string | null;
  /** Whether the files start out as git's HEAD. */
  committed?: boolean;
  capabilities?: lsp.ClientCapabilities;
  environment?: Environment;
  settings?: unknown;
  /** The folder that holds cli.js. */
  build?: string;
  nodeOptions?: readonly string[];
}

/** Writes files to a new folder, and starts the built server on it until the test ends. */
export async function startClient(
  files: Record<string, string>,
  options: Options = {},
): Promise<Client> {
  const folder = scratchFolder(files);
  if (options.committed) commitAll(folder);

  const client = new Client(folder, options);
  await client.initialize(options);
  return client;
}

/** Plays an editor. A file's name is its path within the folder, or an `untitled:` URI. */
export class Client {
  readonly messages: string[] = [];
  readonly watchers: lsp.FileSystemWatcher[] = [];
  /** What the server has registered, by id, and what it declared at the start. */
  readonly registrations = new Map<string, lsp.Registration>();
  declared: lsp.ServerCapabilities = {};
  readonly published: lsp.PublishDiagnosticsParams[] = [];
  readonly connection: lsp.ProtocolConnection;
  private readonly server: ChildProcessWithoutNullStreams;
  private settings: unknown;
  private readonly buffers = new Map<string, TextDocument>();

  constructor(
    readonly folder: string,
    { settings, build = BUILD, nodeOptions = [] }: Options,
  ) {
    this.settings = settings;
    this.server = spawn(process.execPath, [
      ...nodeOptions,
      join(build, "cli.js"),
      "lsp",
      "--stdio",
    ]);
    const connection = lsp.createProtocolConnection(this.server.stdout, this.server.stdin);
    const errors: string[] = [];
    this.server.stderr.on("data", (chunk) => errors.push(String(chunk)));
    connection.onNotification(lsp.LogMessageNotification.type, ({ type, message }) => {
      if (type === lsp.MessageType.Error) errors.push(message);
    });
    connection.onNotification(lsp.PublishDiagnosticsNotification.type, (params) => {
      this.published.push(params);
    });
    connection.onNotification(lsp.ShowMessageNotification.type, ({ message }) => {
      this.messages.push(message);
    });
    connection.onRequest(lsp.ShowMessageRequest.type, ({ message }) => {
      this.messages.push(message);
      return null;
    });
    connection.onRequest(lsp.ConfigurationRequest.type, async () => [await this.settings]);
    connection.onRequest(lsp.RegistrationRequest.type, ({ registrations }) => {
      this.watchers.push(...registrations.flatMap((each) => each.registerOptions?.watchers ?? []));
      for (const each of registrations) this.registrations.set(each.id, each);
    });
    connection.onRequest(lsp.UnregistrationRequest.type, ({ unregisterations }) => {
      for (const { id } of unregisterations) this.registrations.delete(id);
    });
    connection.listen();
    this.connection = connection;

    onFinished(() => {
      connection.dispose();
      this.server.kill();
      expect(errors, "the server's errors").toEqual([]);
    });
  }

  async initialize({ root = "", capabilities = VS_CODE, environment }: Options): Promise<void> {
    const result = await this.connection.sendRequest(lsp.InitializeRequest.type, {
      processId: null,
      rootUri: root === null ? null : this.uri(root),
      capabilities,
      initializationOptions: environment,
    });
    this.declared = result.capabilities;
    await this.connection.sendNotification(lsp.InitializedNotification.type, {});
  }

  /** Returns the server's exit code. */
  async shutDown(): Promise<unknown> {
    const exited = once(this.server, "exit");
    await this.connection.sendRequest(lsp.ShutdownRequest.type);
    await this.connection.sendNotification(lsp.ExitNotification.type);
    return (await exited)[0];
  }

  uri(name: string): string {
    return name.startsWith("untitled:") ? name : URI.file(join(this.folder, name)).toString();
  }

  text(name: string): string {
    return this.documentAt(this.uri(name)).getText();
  }

  // Buffers

  async open(name: string, text = this.text(name), languageId = "terraform"): Promise<void> {
    const uri = this.uri(name);
    this.buffers.set(uri, TextDocument.create(uri, languageId, 1, text));
    await this.connection.sendNotification(lsp.DidOpenTextDocumentNotification.type, {
      textDocument: { uri, languageId, version: 1, text },
    });
  }

  /** Types over the first occurrence of `old`. */
  replace(name: string, old: string, newText: string): Promise<void> {
    return this.edit(this.uri(name), { range: this.rangeOf(name, old), newText });
  }

  async save(name: string): Promise<void> {
    writeFile(join(this.folder, name), this.text(name));
    await this.connection.sendNotification(lsp.DidSaveTextDocumentNotification.type, {
      textDocument: { uri: this.uri(name) },
    });
  }

  async close(name: string): Promise<void> {
    this.buffers.delete(this.uri(name));
    await this.connection.sendNotification(lsp.DidCloseTextDocumentNotification.type, {
      textDocument: { uri: this.uri(name) },
    });
  }

  /** Says that these, and no others, have unsaved edits. */
  setUnsaved(...names: string[]): Promise<void> {
    const uris = names.map((name) => this.uri(name));
    return this.connection.sendNotification(UnsavedDocuments, { uris });
  }

  // The disk, with the events that a watcher would send

  writeOnDisk(name: string, text: string): Promise<void> {
    const path = join(this.folder, name);
    const type = existsSync(path) ? lsp.FileChangeType.Changed : lsp.FileChangeType.Created;
    writeFile(path, text);
    return this.report(name, type);
  }

  deleteOnDisk(name: string): Promise<void> {
    rmSync(join(this.folder, name), { recursive: true });
    return this.report(name, lsp.FileChangeType.Deleted);
  }

  async moveOnDisk(from: string, to: string): Promise<void> {
    renameSync(join(this.folder, from), join(this.folder, to));
    await this.report(from, lsp.FileChangeType.Deleted);
    await this.report(to, lsp.FileChangeType.Created);
  }

  commit(): Promise<void> {
    commitAll(this.folder);
    return this.report(".git/logs/HEAD", lsp.FileChangeType.Changed);
  }

  // The window

  configure(settings: unknown): Promise<void> {
    this.settings = settings;
    return this.connection.sendNotification(lsp.DidChangeConfigurationNotification.type, {
      settings: { faultline: settings },
    });
  }

  setEnvironment(environment: Environment): Promise<void> {
    return this.connection.sendNotification(EnvironmentChanged, environment);
  }

  // Answers

  /** Waits until the diagnostics for the file's present version are of exactly these rules. */
  async shows(name: string, ...rules: string[]): Promise<lsp.Diagnostic[]> {
    const uri = this.uri(name);
    const current = () => {
      const latest = this.published.findLast((params) => params.uri === uri);
      return latest?.version === this.buffers.get(uri)?.version ? latest?.diagnostics : undefined;
    };
    await vi.waitFor(() => expect(current()?.map(({ code }) => code)).toEqual(rules), PATIENCE);
    return current() ?? [];
  }

  async nextMessage(): Promise<string | undefined> {
    await vi.waitFor(() => expect(this.messages).not.toEqual([]), PATIENCE);
    return this.messages.shift();
  }

  async hover(name: string, at: string): Promise<string | undefined> {
    const hover = await this.connection.sendRequest(lsp.HoverRequest.type, {
      textDocument: { uri: this.uri(name) },
      position: this.rangeOf(name, at).start,
    });
    return (hover?.contents as lsp.MarkupContent | undefined)?.value;
  }

  /** The code actions with the cursor at the start of the text `at`. */
  async actions(name: string, at: string, only?: string[]): Promise<lsp.CodeAction[]> {
    const { start } = this.rangeOf(name, at);
    const actions = await this.connection.sendRequest(lsp.CodeActionRequest.type, {
      textDocument: { uri: this.uri(name) },
      range: { start, end: start },
      context: { diagnostics: [], only },
    });
    return actions as lsp.CodeAction[];
  }

  /** Makes an action's edits in buffers, opening files as needed, then runs its command. */
  async apply(action: lsp.CodeAction | undefined): Promise<void> {
    if (action?.edit === undefined) throw new Error("There is no such action.");
    const edits = new Map(Object.entries(action.edit.changes ?? {}));
    for (const change of (action.edit.documentChanges ?? []) as lsp.TextDocumentEdit[]) {
      const { uri, version } = change.textDocument;
      expect(version, `the version of ${uri}`).toBe(this.buffers.get(uri)?.version ?? null);
      edits.set(uri, change.edits as lsp.TextEdit[]);
    }
    for (const [uri, ofFile] of edits) {
      if (!this.buffers.has(uri)) await this.open(URI.parse(uri).fsPath.slice(this.folder.length));
      for (const edit of ofFile.toReversed()) await this.edit(uri, edit);
    }
    if (action.command)
      await this.connection.sendRequest(lsp.ExecuteCommandRequest.type, action.command);
  }

  rangeOf(name: string, text: string): lsp.Range {
    const document = this.documentAt(this.uri(name));
    const start = document.getText().indexOf(text);
    if (start < 0) throw new Error(`${name} does not contain ${text}`);
    return { start: document.positionAt(start), end: document.positionAt(start + text.length) };
  }

  /** An editor drops a byte order mark as it reads a file. */
  private documentAt(uri: string): TextDocument {
    const read = () => new TextDecoder().decode(readFileSync(URI.parse(uri).fsPath));
    return this.buffers.get(uri) ?? TextDocument.create(uri, "terraform", 0, read());
  }

  private edit(uri: string, { range, newText }: lsp.TextEdit): Promise<void> {
    const document = this.documentAt(uri);
    const contentChanges = [{ range, text: newText }];
    const { version } = TextDocument.update(document, contentChanges, document.version + 1);
    return this.connection.sendNotification(lsp.DidChangeTextDocumentNotification.type, {
      textDocument: { uri, version },
      contentChanges,
    });
  }

  private report(name: string, type: lsp.FileChangeType): Promise<void> {
    return this.connection.sendNotification(lsp.DidChangeWatchedFilesNotification.type, {
      changes: [{ uri: this.uri(name), type }],
    });
  }
}

function writeFile(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}
