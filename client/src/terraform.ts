import { basename } from "node:path";
import { type OutputChannel, ProgressLocation, window, workspace } from "vscode";
import type { Tool } from "../../server/src/modules/pins";
import { runProgram } from "../../server/src/node/run-program";
import {
  ASKS_FOR_INIT,
  findTerraform,
  terraformEnvironment,
  whyMissing,
} from "../../server/src/node/terraform-program";
import { printedErrors } from "./printed-errors";

export interface TerraformRun {
  readonly tool: Tool;
  readonly folder: string;
  readonly args: readonly string[];
  /** Of the notification that shows the progress. */
  readonly title: string;
}

/** What the user's Terraform prints; undefined if they cancel. An error names the cause and the next step. */
export async function runTerraform(
  { tool, folder, args, title }: TerraformRun,
  output: OutputChannel,
): Promise<string | undefined> {
  if (!workspace.isTrusted) {
    throw new Error(
      `Faultline runs ${tool} only in a trusted workspace. Trust this one, and try again.`,
    );
  }
  const program = findTerraform(tool, terraformPath());
  if (program === undefined) throw new Error(whyMissing(terraformPath()));
  const cancel = new AbortController();
  output.appendLine(`Running ${program} ${args.join(" ")} in ${folder}`);
  const outcome = await window.withProgress(
    { location: ProgressLocation.Notification, title, cancellable: true },
    (_progress, token) => {
      token.onCancellationRequested(() => cancel.abort());
      const run = { program, args, folder, signal: cancel.signal, env: terraformEnvironment() };
      return runProgram(run).catch((error: unknown) => {
        if (cancel.signal.aborted) return undefined;
        throw new Error(
          `${program} could not be started (${String(error)}). Check faultline.terraformPath.`,
        );
      });
    },
  );
  if (outcome === undefined || outcome.exitCode === 0) return outcome?.stdout;
  // Without the snippets, which quote the source and its values.
  for (const { summary, detail, file, line } of printedErrors(outcome.stderr))
    output.appendLine(`${file === undefined ? "" : `${file}:${line}: `}${summary}\n${detail}`);
  throw new Error(describeFailure(basename(program), folder, outcome.stderr));
}

/** The setting that names the program. It is empty by default. */
export function terraformPath(): string {
  return workspace.getConfiguration("faultline").get("terraformPath", "").trim();
}

function describeFailure(name: string, folder: string, stderr: string): string {
  const cause = /Error: (.*)/.exec(stderr)?.[1] ?? stderr.trim().split("\n", 1)[0];
  const nextStep = ASKS_FOR_INIT.test(stderr)
    ? `Run "${name} init" there, and try again.`
    : "Faultline: Show Output has its errors.";
  return `${name} failed in ${folder}: ${cause?.trim().replace(/[.:]$/, "") || "it gave no reason"}. ${nextStep}`;
}
