import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import {
  createMessageConnection,
  type MessageConnection,
  type PublishDiagnosticsParams,
} from "vscode-languageserver/node";
import { cpuMs, residentMiB } from "./processes";

export type Command = readonly [program: string, ...args: string[]];

/** Any language server that pushes diagnostics, with one file open. */
export class LanguageServer {
  readonly connection: MessageConnection;
  readonly uri: string;
  readonly original: string;
  private readonly child: ChildProcessWithoutNullStreams;
  private version = 0;
  private answered: (() => void) | undefined;

  constructor(
    [program, ...args]: Command,
    private readonly root: string,
    file: string,
  ) {
    this.uri = pathToFileURL(file).href;
    this.original = readFileSync(file, "utf8");
    this.child = spawn(program, args, { cwd: root });
    this.child.stderr.resume();
    this.connection = createMessageConnection(this.child.stdout, this.child.stdin);
    this.connection.onNotification(
      "textDocument/publishDiagnostics",
      ({ uri, version = this.version }: PublishDiagnosticsParams) => {
        if (fileURLToPath(uri) === file && version === this.version) this.answered?.();
      },
    );
    this.connection.listen();
  }

  get residentMiB(): number {
    return residentMiB(this.child.pid ?? NaN);
  }

  get cpuMs(): number {
    return cpuMs(this.child.pid ?? NaN);
  }

  /** Resolves at the first diagnostics. */
  async open(text: string): Promise<void> {
    const rootUri = pathToFileURL(this.root).href;
    await this.connection.sendRequest("initialize", { rootUri, capabilities: {} });
    await this.connection.sendNotification("initialized", {});
    const textDocument = { uri: this.uri, languageId: "terraform", version: ++this.version, text };
    await this.untilAnswered("textDocument/didOpen", { textDocument });
  }

  /** Resolves at the diagnostics for that text. */
  async change(text: string): Promise<void> {
    const textDocument = { uri: this.uri, version: ++this.version };
    await this.untilAnswered("textDocument/didChange", {
      textDocument,
      contentChanges: [{ text }],
    });
  }

  stop(): void {
    this.connection.dispose();
    this.child.kill();
  }

  private async untilAnswered(method: string, params: object): Promise<void> {
    const answer = new Promise<void>((resolve) => (this.answered = resolve));
    await this.connection.sendNotification(method, params);
    await answer;
  }
}
