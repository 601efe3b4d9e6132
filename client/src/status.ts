import {
  type Command,
  type Disposable,
  languages,
  type LanguageStatusItem,
  LanguageStatusSeverity,
  type Memento,
  window,
} from "vscode";
import { State } from "vscode-languageclient/node";
import type { AssumedVersion } from "../../server/src/features/assumptions";
import { withoutLinks } from "../../server/src/features/markdown";
import {
  AssumedVersions,
  Checked,
  type InputsOfModule,
  ModuleInputs,
} from "../../server/src/lsp/protocol";
import { shortened } from "../../server/src/plan/shown-text";
import { RESTART_SERVER } from "./commands";
import { activeTerraformUri, SELECTOR } from "./documents";
import { dropLostPicks, offersEnvironments, PICK_ENVIRONMENT } from "./environments";
import type { Server } from "./server";

interface Row {
  readonly text: string;
  readonly detail?: string;
  readonly command?: Command;
  readonly isBusy?: boolean;
  readonly isError?: boolean;
}

const STARTING: Row = { text: "Faultline is starting", isBusy: true };
const STOPPED: Row = {
  text: "Faultline has stopped",
  isError: true,
  command: { title: "Restart", command: RESTART_SERVER },
};
const SET_VERSIONS: Command = {
  title: "Change",
  command: "workbench.action.openSettings",
  arguments: ["faultline.versions"],
};

/** A longer one pushes its row's link out of sight. */
const LONGEST_DETAIL = 44;
const PICK_FILE: Command = { title: "Pick a file", command: PICK_ENVIRONMENT };
const PICK_ONE: Command = { title: "Pick", command: PICK_ENVIRONMENT };

/** Shows the versions and the inputs that are assumed for the active file, in the language status. */
export function showStatus(server: Server, state: Memento): Disposable[] {
  const { client } = server;
  const rows = new StatusRows();

  const update = async (): Promise<void> => {
    if (!client.isRunning()) {
      rows.show([client.state === State.Starting ? STARTING : STOPPED]);
      return;
    }
    const uri = activeTerraformUri(client);
    if (uri === undefined) return;
    const [versions, inputs] = await Promise.all([
      client.sendRequest(AssumedVersions, { uri }),
      client.sendRequest(ModuleInputs, { uri }),
    ]);
    if (activeTerraformUri(client) === uri) rows.show([...versions.map(rowOf), inputsRow(inputs)]);
    await dropLostPicks(state, server, inputs);
  };
  // A request that a restart cuts off is followed by the restart's own update.
  const refresh = (): void => void update().catch(() => undefined);

  return [
    rows,
    client.onDidChangeState(refresh),
    client.onNotification(Checked, refresh),
    window.onDidChangeActiveTextEditor(refresh),
  ];
}

function rowOf({ name, version, reason }: AssumedVersion): Row {
  return { text: `Faultline: ${name} ${version}`.trim(), detail: reason, command: SET_VERSIONS };
}

function inputsRow(inputs: InputsOfModule): Row {
  const { title, detail } = inputs.summary;
  const command = offersEnvironments(inputs) ? PICK_ONE : PICK_FILE;
  return {
    text: `Faultline: ${withoutLinks(title)}`,
    detail: withoutLinks(shortened(detail, LONGEST_DETAIL)),
    command,
  };
}

/** An item for each row, since VS Code cuts an item off at one line. */
class StatusRows implements Disposable {
  private readonly items: LanguageStatusItem[] = [];

  show(rows: readonly Row[]): void {
    for (const spare of this.items.splice(rows.length)) spare.dispose();
    for (const [index, { text, detail, command, isBusy = false, isError }] of rows.entries()) {
      this.items[index] ??= languages.createLanguageStatusItem(`faultline.${index}`, SELECTOR);
      const item = this.items[index];
      item.name = "Faultline";
      item.text = text;
      item.detail = detail;
      item.command = command;
      item.busy = isBusy;
      item.severity = isError ? LanguageStatusSeverity.Error : LanguageStatusSeverity.Information;
    }
  }

  dispose(): void {
    this.show([]);
  }
}
