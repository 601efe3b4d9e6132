import { type OutputChannel, Uri, window } from "vscode";
import { messageOf } from "../../server/src/common/message-of";
import { withoutLinks } from "../../server/src/features/markdown";
import { FindInitialised, KeepSchemas } from "../../server/src/lsp/protocol";
import { activeTerraformUri } from "./documents";
import type { Server } from "./server";
import { runTerraform } from "./terraform";

export const READ_PROVIDER_SCHEMAS = "faultline.readProviderSchemas";

/** Hands the server the schemas of the providers that the active module has installed. */
export async function readProviderSchemas(server: Server, output: OutputChannel): Promise<void> {
  try {
    const kept = await read(server, output);
    if (kept === undefined) return;
    const message =
      kept.length > 0
        ? `Faultline now has the schemas of ${kept.join(", ")}.`
        : "The module uses none of the providers in its lock file.";
    void window.showInformationMessage(withoutLinks(message));
  } catch (error) {
    void window.showErrorMessage(withoutLinks(messageOf(error)));
  }
}

/** Undefined if the user cancels. */
async function read(server: Server, output: OutputChannel): Promise<string[] | undefined> {
  const client = await server.running();
  const uri = activeTerraformUri(client);
  if (uri === undefined) throw new Error("Open a file of the module first.");
  const found = await client.sendRequest(FindInitialised, { uri });
  if (found === null) {
    throw new Error(
      'Neither this module nor one that calls it has a .terraform.lock.hcl. Run "terraform init" or "tofu init" in the root module, and try again.',
    );
  }
  const { module, tool } = found;
  const json = await runTerraform(
    {
      tool,
      folder: Uri.parse(module).fsPath,
      args: ["providers", "schema", "-json", "-no-color"],
      title: "Faultline is reading the providers' schemas",
    },
    output,
  );
  return json === undefined ? undefined : client.sendRequest(KeepSchemas, { module, json });
}
