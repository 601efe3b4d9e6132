import { type ExtensionContext, window } from "vscode";
import { registerCommands } from "./commands";
import { registerFixPreview } from "./fix-preview";
import { registerPlanCommands } from "./plan/commands";
import { PlanPanel } from "./plan/panel";
import { Server } from "./server";
import { showStatus } from "./status";

let server: Server | undefined;
let panel: PlanPanel | undefined;

export async function activate(context: ExtensionContext): Promise<void> {
  const output = window.createOutputChannel("Faultline", { log: true });
  server = new Server(context, output);
  panel = new PlanPanel(context, server, output);
  context.subscriptions.push(
    output,
    registerFixPreview(context),
    ...registerCommands(context, server, output),
    ...registerPlanCommands(panel, server),
    ...showStatus(server, context.workspaceState),
  );
  await server.startWhenNeeded();
}

export async function deactivate(): Promise<void> {
  await Promise.all([panel?.shutDown(), server?.stop()]);
}
