import { basename } from "node:path";
import { type OutputChannel, ProgressLocation, window, workspace } from "vscode";
import type { Tool } from "../../server/src/modules/pins";
import { findProgram, runProgram } from "./run-program";

const NAMES: Readonly<Record<Tool, readonly string[]>> = {
  Terraform: ["terraform", "tofu"],
  OpenTofu: ["tofu", "terraform"],
};
const ASKS_FOR_INIT = /\b(terraform|tofu)\s+init\b/;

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
  const program = programFor(tool);
  const cancel = new AbortController();
  output.appendLine(`Running ${program} ${args.join(" ")} in ${folder}`);
  const outcome = await window.withProgress(
    { location: ProgressLocation.Notification, title, cancellable: true },
    (_progress, token) => {
      token.onCancellationRequested(() => cancel.abort());
      const run = { program, args, folder, signal: cancel.signal, env: { TF_INPUT: "0" } };
      return runProgram(run).catch((error: unknown) => {
        if (cancel.signal.aborted) return undefined;
        throw new Error(
          `${program} could not be started (${String(error)}). Check faultline.terraformPath.`,
        );
      });
    },
  );
  if (outcome === undefined || outcome.exitCode === 0) return outcome?.stdout;
  output.appendLine(outcome.stderr);
  throw new Error(describeFailure(basename(program), folder, outcome.stderr));
}

function programFor(tool: Tool): string {
  const chosen = workspace.getConfiguration("faultline").get("terraformPath", "").trim();
  const program = (chosen ? [chosen] : NAMES[tool]).map(findProgram).find(Boolean);
  if (program !== undefined) return program;
  throw new Error(
    chosen
      ? `faultline.terraformPath is "${chosen}", which is no program. Give an absolute path, or a name on PATH.`
      : "Neither terraform nor tofu is on PATH. Install one, or set faultline.terraformPath.",
  );
}

function describeFailure(name: string, folder: string, stderr: string): string {
  const cause = /Error: (.*)/.exec(stderr)?.[1] ?? stderr.trim().split("\n", 1)[0];
  const nextStep = ASKS_FOR_INIT.test(stderr)
    ? `Run "${name} init" there, and try again.`
    : "Faultline: Show Output has all that it said.";
  return `${name} failed in ${folder}: ${cause?.trim().replace(/[.:]$/, "") || "it gave no reason"}. ${nextStep}`;
}
