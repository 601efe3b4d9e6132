import {
  type ExtensionContext,
  extensions,
  languages,
  type LogOutputChannel,
  type TextDocument,
  workspace,
} from "vscode";
import { LanguageClient, State, TransportKind } from "vscode-languageclient/node";
import { type Environment, EnvironmentChanged } from "../../server/src/lsp/protocol";
import { SELECTOR } from "./documents";
import { EXPLAIN_RULE, PAGE_LINK } from "./rule-pages";

const PEERS = ["hashicorp.terraform", "opentofu.vscode-opentofu"];

/** The language server's process, which starts at the first Terraform file or command. */
export class Server {
  readonly client: LanguageClient;

  constructor(
    private readonly context: ExtensionContext,
    outputChannel: LogOutputChannel,
  ) {
    const process = {
      module: context.asAbsolutePath("dist/cli.js"),
      args: ["lsp"],
      transport: TransportKind.stdio,
    };
    this.client = new LanguageClient("faultline", "Faultline", process, {
      documentSelector: SELECTOR,
      outputChannel,
      initializationOptions: currentEnvironment,
      markdown: { isTrusted: { enabledCommands: [EXPLAIN_RULE] } },
    });
    const reportEnvironment = async (): Promise<void> => {
      if (this.client.isRunning())
        await this.client.sendNotification(EnvironmentChanged, currentEnvironment());
    };
    context.subscriptions.push(
      extensions.onDidChange(reportEnvironment),
      workspace.onDidGrantWorkspaceTrust(reportEnvironment),
    );
  }

  async startWhenNeeded(): Promise<void> {
    const isOurs = (document: TextDocument): boolean => languages.match(SELECTOR, document) > 0;
    if (workspace.textDocuments.some(isOurs)) return this.client.start();
    const listener = workspace.onDidOpenTextDocument(async (document) => {
      if (!isOurs(document)) return;
      listener.dispose();
      await this.client.start();
    });
    this.context.subscriptions.push(listener);
  }

  /** The client, once its server is up. */
  async running(): Promise<LanguageClient> {
    await this.client.start();
    return this.client;
  }

  async restart(): Promise<void> {
    await this.stop();
    await this.client.start();
  }

  async stop(): Promise<void> {
    if (this.client.state === State.Starting) await this.client.start();
    if (this.client.isRunning()) await this.client.stop();
  }
}

function currentEnvironment(): Environment {
  return {
    hasPeer: PEERS.some((id) => extensions.getExtension(id) !== undefined),
    isUntrusted: !workspace.isTrusted,
    pageLink: PAGE_LINK,
  };
}
