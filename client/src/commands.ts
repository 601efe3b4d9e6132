import {
  commands,
  type Disposable,
  type ExtensionContext,
  type OutputChannel,
  ProgressLocation,
  window,
} from "vscode";
import { CheckWorkspace, type WorkspaceSummary } from "../../server/src/lsp/protocol";
import { OPEN_EXAMPLE, openExample } from "./example";
import { READ_PROVIDER_SCHEMAS, readProviderSchemas } from "./provider-schemas";
import { EXPLAIN_RULE, explainRule } from "./rule-pages";
import type { Server } from "./server";
import { PICK_VAR_FILE, pickVarFile } from "./var-files";

const SHOW_OUTPUT = "faultline.showOutput";
export const RESTART_SERVER = "faultline.restartServer";

export function registerCommands(
  context: ExtensionContext,
  server: Server,
  output: OutputChannel,
): Disposable[] {
  return [
    commands.registerCommand("faultline.checkWorkspace", () => checkWorkspace(server)),
    commands.registerCommand(EXPLAIN_RULE, async (ruleId: unknown) =>
      explainRule(context, await server.running(), ruleId),
    ),
    commands.registerCommand(OPEN_EXAMPLE, () => openExample(context)),
    commands.registerCommand(PICK_VAR_FILE, (file: unknown) =>
      pickVarFile(context.workspaceState, server, file),
    ),
    commands.registerCommand(READ_PROVIDER_SCHEMAS, () => readProviderSchemas(server, output)),
    commands.registerCommand(RESTART_SERVER, () => server.restart()),
    commands.registerCommand(SHOW_OUTPUT, () => output.show()),
  ];
}

async function checkWorkspace(server: Server): Promise<WorkspaceSummary> {
  const client = await server.running();
  const summary = await window.withProgress(
    {
      location: ProgressLocation.Notification,
      title: "Faultline is checking the workspace",
      cancellable: true,
    },
    (_progress, token) => client.sendRequest(CheckWorkspace, token),
  );
  const { modules, problems } = summary;
  if (problems > 0) await commands.executeCommand("workbench.actions.view.problems");
  const found = problems === 1 ? "1 problem" : `${problems || "no"} problems`;
  void window.showInformationMessage(
    `Faultline found ${found} in ${modules} ${modules === 1 ? "module" : "modules"}.`,
  );
  return summary;
}
