import { commands, type ExtensionContext, Uri, window } from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";
import { ListRules } from "../../server/src/lsp/protocol";

export const EXPLAIN_RULE = "faultline.explainRule";

/** A link that runs the command, so that a page opens rendered and with no network. */
export const PAGE_LINK = `command:${EXPLAIN_RULE}?%22{rule}%22`;

/** Opens a rule's page; without a known id, asks which. */
export async function explainRule(
  context: ExtensionContext,
  client: LanguageClient,
  ruleId: unknown,
): Promise<void> {
  const rules = await client.sendRequest(ListRules);
  const items = rules.map(({ id, why }) => ({ label: id, detail: why }));
  const chosen =
    items.find(({ label }) => label === ruleId) ??
    (await window.showQuickPick(items, { placeHolder: "Which rule?", matchOnDetail: true }));
  if (chosen === undefined) return;
  const page = Uri.joinPath(context.extensionUri, "docs", "rules", `${chosen.label}.md`);
  // The hover that held the link would cover the page. An older VS Code lacks this command.
  await commands.executeCommand("editor.action.hideHover").then(undefined, () => undefined);
  await commands.executeCommand("markdown.showPreviewToSide", page);
}
