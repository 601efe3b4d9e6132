import {
  env,
  type ExtensionContext,
  extensions,
  languages,
  type LogOutputChannel,
  type TextDocument,
  Uri,
  workspace,
} from "vscode";
import { LanguageClient, State, TransportKind } from "vscode-languageclient/node";
import { type Environment, EnvironmentChanged } from "../../server/src/lsp/protocol";
import { SELECTOR } from "./documents";
import { storedPicks } from "./environments";
import { previewUnsafeFixes } from "./fix-preview";
import { affectsPeers, peerLanguages } from "./peers";
import { EXPLAIN_RULE, PAGE_LINK } from "./rule-pages";
import { guardUnsavedFiles, reportUnsavedFiles } from "./unsaved-files";
import { checksWorkspace } from "./workspace-check";

const CONFIGURATION_FILES = { scheme: "file", pattern: "**/.faultline.{yaml,yml}" };

/** The language server's process, which starts at the first Terraform file or command. */
export class Server {
  readonly client: LanguageClient;
  private restarting: Promise<void> | undefined;

  constructor(
    private readonly context: ExtensionContext,
    outputChannel: LogOutputChannel,
  ) {
    const process = {
      module: context.asAbsolutePath("dist/cli.js"),
      args: ["lsp"],
      transport: TransportKind.stdio,
      // Commands in notes are quoted for the terminal in which they will be pasted.
      options: { env: env.shell ? { SHELL: env.shell } : {} },
    };
    this.client = new LanguageClient("faultline", "Faultline", process, {
      documentSelector: SELECTOR,
      outputChannel,
      initializationOptions: () => currentEnvironment(context),
      middleware: { ...previewUnsafeFixes, ...guardUnsavedFiles },
      markdown: { isTrusted: { enabledCommands: [EXPLAIN_RULE] } },
    });
    context.subscriptions.push(
      ...reportUnsavedFiles(this.client),
      extensions.onDidChange(() => this.reportEnvironment()),
      workspace.onDidChangeConfiguration(async (change) => {
        if (affectsPeers(change)) await this.reportEnvironment();
      }),
      workspace.onDidGrantWorkspaceTrust(() => this.reportEnvironment()),
    );
  }

  async reportEnvironment(): Promise<void> {
    if (!this.client.isRunning()) return;
    await this.client.sendNotification(EnvironmentChanged, currentEnvironment(this.context));
  }

  async startWhenNeeded(): Promise<void> {
    const isOurs = (document: TextDocument): boolean =>
      languages.match([...SELECTOR, CONFIGURATION_FILES], document) > 0;
    const isNeeded =
      checksWorkspace(this.context.workspaceState) || workspace.textDocuments.some(isOurs);
    if (isNeeded) return this.client.start();
    const listener = workspace.onDidOpenTextDocument(async (document) => {
      if (!isOurs(document)) return;
      listener.dispose();
      await this.client.start();
    });
    this.context.subscriptions.push(listener);
  }

  /** The client, once its server is up. */
  async running(): Promise<LanguageClient> {
    await (this.restarting ?? this.client.start());
    return this.client;
  }

  restart(): Promise<void> {
    this.restarting ??= this.stop()
      // A server that hangs, which is when one restarts it, times out here and is then killed.
      .catch(() => undefined)
      .then(() => this.client.start())
      .finally(() => (this.restarting = undefined));
    return this.restarting;
  }

  async stop(): Promise<void> {
    if (this.client.state === State.Starting) await this.client.start();
    if (this.client.isRunning()) await this.client.stop();
  }
}

function currentEnvironment({ workspaceState, globalStorageUri }: ExtensionContext): Environment {
  return {
    peerLanguages: peerLanguages(),
    isVsCode: true,
    isUntrusted: !workspace.isTrusted,
    checksWorkspace: checksWorkspace(workspaceState),
    pageLink: PAGE_LINK,
    ...storedPicks(workspaceState),
    // The storage has a scheme of its own, though it lies on the server's disk.
    schemaFolder: Uri.joinPath(Uri.file(globalStorageUri.fsPath), "schemas").toString(),
  };
}
