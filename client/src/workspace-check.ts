import { commands, type Memento, ProgressLocation, window } from "vscode";
import { counted } from "../../server/src/common/wording";
import { withoutLinks } from "../../server/src/features/markdown";
import type { OmissionGroup } from "../../server/src/features/omissions";
import {
  CheckWorkspace,
  StopCheckingWorkspace,
  type WorkspaceSummary,
} from "../../server/src/lsp/protocol";
import type { Server } from "./server";

const STATE_KEY = "checksWorkspace";

/** Whether the user has asked for every module to be checked. It outlives the window. */
export function checksWorkspace(state: Memento): boolean {
  return state.get(STATE_KEY, false);
}

export async function checkWorkspace(state: Memento, server: Server): Promise<WorkspaceSummary> {
  const client = await server.running();
  const summary = await window.withProgress(
    {
      location: ProgressLocation.Notification,
      title: "Faultline is checking the workspace",
      cancellable: true,
    },
    async (_progress, token) => {
      const answer = await client.sendRequest(CheckWorkspace, token);
      await state.update(STATE_KEY, !token.isCancellationRequested);
      return answer;
    },
  );
  const { modules, problems, unchecked = [] } = summary;
  if (problems > 0) await commands.executeCommand("workbench.actions.view.problems");
  const found = problems === 1 ? "1 problem" : `${problems || "no"} problems`;
  const tally = `Faultline found ${found} in ${counted(modules, "module")}.`;
  void window.showInformationMessage(withoutLinks([tally, ...unchecked.map(withStep)].join(" ")));
  return summary;
}

function withStep({ message, step, program }: OmissionGroup): string {
  if (step === "init") return `${message} Run "${program} init" in the root module.`;
  return step ? `${message} Run Faultline: Read Provider Schemas.` : message;
}

export async function stopCheckingWorkspace(state: Memento, { client }: Server): Promise<void> {
  await state.update(STATE_KEY, false);
  if (client.isRunning()) await client.sendNotification(StopCheckingWorkspace);
}
