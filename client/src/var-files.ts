import { type Memento, type QuickPickItem, Uri, window } from "vscode";
import { ModuleInputs } from "../../server/src/lsp/protocol";
import { activeTerraformUri } from "./documents";
import type { Server } from "./server";

export const PICK_VAR_FILE = "faultline.pickVarFile";

const STATE_KEY = "varFiles";

interface Choice extends QuickPickItem {
  /** Gives the file's URI, null for no file, or undefined if the user backs out. */
  readonly pick: () => Promise<string | null | undefined>;
}

/** The variable file that the user picked for each module, by their URIs. It outlives the window. */
export function pickedVarFiles(state: Memento): Record<string, string> {
  return state.get(STATE_KEY, {});
}

/** Asks which variable file the active module is judged with, unless `given` names one. */
export async function pickVarFile(state: Memento, server: Server, given: unknown): Promise<void> {
  const client = await server.running();
  const uri = activeTerraformUri(client);
  if (uri === undefined) {
    void window.showInformationMessage("Open a file of the module first.");
    return;
  }
  const { module, pickable } = await client.sendRequest(ModuleInputs, { uri });
  const choices: Choice[] = [
    ...pickable.map((file) => ({ label: file.name, pick: () => Promise.resolve(file.uri) })),
    { label: "Another file...", pick: () => browse(Uri.parse(module)) },
    {
      label: "None",
      description: "only the defaults and the files that load unasked",
      pick: () => Promise.resolve(null),
    },
  ];
  const ask = async (): Promise<string | null | undefined> => {
    const choice = await window.showQuickPick(choices, {
      placeHolder: "The variable file for this module",
    });
    return choice?.pick();
  };
  const file = given instanceof Uri ? given.toString() : await ask();
  if (file === undefined) return;

  const { [module]: _earlier, ...others } = pickedVarFiles(state);
  await state.update(STATE_KEY, file === null ? others : { ...others, [module]: file });
  await server.reportEnvironment();
}

async function browse(defaultUri: Uri): Promise<string | undefined> {
  const [file] =
    (await window.showOpenDialog({
      defaultUri,
      filters: { "Variable files": ["tfvars", "json"] },
    })) ?? [];
  return file?.toString();
}
