import { basename } from "node:path";
import { listOf, messageOf } from "../../../server/src/common/wording";
import type { RunError } from "../../../server/src/features/run-errors";
import { ASKS_FOR_INIT, whyMissing } from "../../../server/src/node/terraform-program";
import type { ReviewNote } from "../../../server/src/plan/review";
import type { Failure } from "../../panel/messages";

const TITLES = {
  changeValues: "Change Values",
  giveVariables: "Give Values",
  init: "Run Init",
  install: "How to Install",
  openTerminal: "Open Terminal",
  resetValues: "Reset Values",
  restart: "Restart Server",
  retry: "Plan Again",
  setPath: "Set the Path",
  trust: "Manage Workspace Trust",
} as const;

export type Remedy = keyof typeof TITLES;

const NEEDS_INIT =
  /^(Inconsistent dependency lock file|Module not installed|Module (source|version requirements) ha(s|ve) changed|Required plugins are not installed|Could not load plugin|.*\binitialization required)/i;
/** OpenTofu says the second of a variable that it needs early, as for its encryption. */
const UNSET_VARIABLE =
  /(?<=input variable\s")[^"]+(?="\sis\snot\sset)|(?<=input from user for variable var\.)[\w-]+/;
/** How the clouds' SDKs, and the backends, say so. */
const NEEDS_CREDENTIALS =
  /no valid credential|could not find default credentials|failed to (refresh cached|get shared config)|credentials? (is|are|were) (missing|not (set|found|provided))|NoCredentialProviders|ExpiredToken|InvalidClientTokenId|token (has|is) expired|token could not be found|unable to build authorizer|\b(az|sso|auth( application-default)?|terraform|tofu) login\b|invalid_(grant|client)|\b401 Unauthorized/i;

/** Ends a run with a failure that is ready to show. */
export class FailureError extends Error {
  constructor(readonly failure: Failure) {
    super(failure.message);
  }
}

export const UNTRUSTED = failure(
  "A plan runs programs from this folder, so Faultline runs one only in a trusted workspace. The preview and saved plans work as they are.",
  ["trust"],
);

export const SERVER_STOPPED = failure("Faultline's language server has stopped.", ["restart"]);

export function missingProgram(chosen: string): Failure {
  return failure(whyMissing(chosen), chosen ? ["setPath"] : ["install", "setPath"]);
}

export function notStarted(program: string, error: unknown): Failure {
  return failure(
    `${program} could not be started (${messageOf(error)}). Check faultline.terraformPath.`,
    ["setPath"],
  );
}

export function tooOld(program: string, version: string): Failure {
  return failure(
    `${program} is Terraform ${version}, which cannot print a plan as JSON. That came with 0.12. The preview works on every version.`,
    ["setPath"],
  );
}

export function missingWorkspace(program: string, workspace: string): Failure {
  return failure(
    `This environment runs in the workspace ${workspace}, which the backend does not have. Create it with "${nameOf(program)} workspace new", or pick another environment in the preview.`,
    ["openTerminal", "retry"],
  );
}

/** For what was thrown. The server's messages hold no secret. */
export function failureOf(error: unknown, ...remedies: Remedy[]): Failure {
  return error instanceof FailureError ? error.failure : failure(messageOf(error), remedies);
}

export interface FailedRun {
  readonly program: string;
  readonly command: "workspace list" | "plan" | "show";
  readonly errors: readonly RunError[];
  /** The errors without their secrets. Only these are shown. */
  readonly notes: readonly ReviewNote[];
  readonly hasTypedValues: boolean;
}

/** A typed value can cause a failure of any kind, so each then offers the way back to it. */
export function failedRun(run: FailedRun): Failure {
  const { message, remedies } = causeOf(run);
  const ways: Remedy[] = run.hasTypedValues ? ["changeValues", "resetValues"] : [];
  const isMistyped = run.errors.some(({ summary }) => summary.includes(" that you typed"));
  // A value that does not parse makes Terraform take the others in its file for unset.
  if (isMistyped)
    return failure(`${nameOf(run.program)} refused a value that you typed.`, ways, run.notes);
  return failure(message, [...remedies, ...ways], run.notes);
}

/** Tells the cause from Terraform's own words. */
function causeOf({ program, command, errors, notes }: FailedRun): {
  message: string;
  remedies: Remedy[];
} {
  const name = nameOf(program);
  const texts = errors.map(({ summary, detail }) => `${summary}\n${detail}`);
  if (texts.some((text) => NEEDS_INIT.test(text) || ASKS_FOR_INIT.test(text))) {
    const message = `This module needs "${name} init" before it can be planned.`;
    return { message, remedies: ["init", "openTerminal"] };
  }
  const unset = unsetVariables(notes).map((variable) => `var.${variable}`);
  if (unset.length > 0) {
    const message = `No value is set for ${listOf(unset)}. Give one here, or pick an environment or a variable file in the preview.`;
    return { message, remedies: ["giveVariables"] };
  }
  if (texts.some((text) => NEEDS_CREDENTIALS.test(text))) {
    const message = `${name} has no valid credentials. Sign in with your cloud's command line, and plan again. Variables that you export reach it only if you start the editor from that shell.`;
    return { message, remedies: ["openTerminal", "retry"] };
  }
  const count = errors.length === 1 ? "an error" : `${errors.length} errors`;
  return { message: `${name} ${command} stopped with ${count}.`, remedies: [] };
}

export function unsetVariables(notes: readonly ReviewNote[]): string[] {
  return [
    ...new Set(notes.flatMap(({ message }) => UNSET_VARIABLE.exec(message)?.[0] ?? [])),
  ].sort();
}

export function nameOf(program: string): string {
  return basename(program, ".exe");
}

function failure(
  message: string,
  remedies: readonly Remedy[],
  errors: readonly ReviewNote[] = [],
): Failure {
  return { message, errors, remedies: remedies.map((id) => ({ id, title: TITLES[id] })) };
}
