import { type ExtensionContext, window } from "vscode";
import { registerCommands } from "./commands";
import { registerFixPreview } from "./fix-preview";
import { Server } from "./server";
import { showStatus } from "./status";

let server: Server | undefined;

export async function activate(context: ExtensionContext): Promise<void> {
  const output = window.createOutputChannel("Faultline", { log: true });
  server = new Server(context, output);
  context.subscriptions.push(
    output,
    registerFixPreview(context),
    ...registerCommands(context, server, output),
    ...showStatus(server.client),
  );
  await server.startWhenNeeded();
}

export async function deactivate(): Promise<void> {
  await server?.stop();
}
