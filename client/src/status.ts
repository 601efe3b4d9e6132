import { type Disposable, languages, LanguageStatusSeverity, window } from "vscode";
import { State } from "vscode-languageclient/node";
import { AssumedVersions, Checked } from "../../server/src/lsp/protocol";
import { RESTART_SERVER } from "./commands";
import { SELECTOR } from "./documents";
import type { Server } from "./server";

/** A language status item with the versions that are assumed for the active file, and why. */
export function showStatus({ client }: Server): Disposable[] {
  const item = languages.createLanguageStatusItem("faultline.versions", SELECTOR);
  item.name = "Faultline";

  const update = async (): Promise<void> => {
    const isStopped = client.state !== State.Starting && !client.isRunning();
    item.busy = client.state === State.Starting;
    item.severity = isStopped ? LanguageStatusSeverity.Error : LanguageStatusSeverity.Information;
    item.command = isStopped
      ? { title: "Restart", command: RESTART_SERVER }
      : {
          title: "Set versions",
          command: "workbench.action.openSettings",
          arguments: ["faultline.versions"],
        };
    if (!client.isRunning()) {
      item.text = isStopped ? "Faultline has stopped" : "Faultline is starting";
      item.detail = undefined;
      return;
    }
    const document = window.activeTextEditor?.document;
    if (document === undefined || languages.match(SELECTOR, document) === 0) return;
    const versions = await client.sendRequest(AssumedVersions, {
      uri: client.code2ProtocolConverter.asUri(document.uri),
    });
    if (window.activeTextEditor?.document !== document) return;
    item.text = versions.map(({ name, version }) => `${name} ${version}`.trim()).join(", ");
    item.detail = versions.map(({ name, reason }) => `${name}: ${reason}`).join("; ");
  };
  // A request that a restart cuts off is followed by the restart's own update.
  const refresh = (): void => void update().catch(() => undefined);

  return [
    item,
    client.onDidChangeState(refresh),
    client.onNotification(Checked, refresh),
    window.onDidChangeActiveTextEditor(refresh),
  ];
}
