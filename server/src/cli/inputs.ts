import { scenariosReaching } from "../analysis/environments";
import { listOf } from "../common/wording";
import type { Project } from "../modules/project";
import type { GivenInput, RootInputs } from "../modules/scenario";
import { absolutePath } from "../node/disk";
import { displayPath, placeText } from "./output";

const ENVIRONMENT_PREFIX = "TF_VAR_";

export interface InputFlags {
  /** Each --var and --var-file, in order. */
  readonly given?: readonly GivenInput[];
  readonly workspace?: string;
  readonly environment?: string;
}

export function varInput(assignment: string): GivenInput {
  const equals = assignment.indexOf("=");
  // The text may be a secret, so the message leaves it out.
  if (equals < 1) throw new Error("--var takes name=value");
  return { name: assignment.slice(0, equals), text: assignment.slice(equals + 1), flag: "--var" };
}

export function varFileInput(path: string): GivenInput {
  return { varFile: absolutePath(path) };
}

/** From the flags, and from the environment variables that Terraform reads. */
export function inputsFrom(flags: InputFlags): RootInputs {
  const { given, workspace, environment: environmentName } = flags;
  const environment = Object.entries(process.env)
    .filter(([flag]) => flag.startsWith(ENVIRONMENT_PREFIX))
    .map(([flag, text = ""]) => ({ name: flag.slice(ENVIRONMENT_PREFIX.length), text, flag }));
  return { environment, explicit: given, workspace, environmentName };
}

/** An input that is silently passed over would make every result look right and be wrong. */
export function assertUsable(
  project: Project,
  folder: string,
  { explicit = [] }: RootInputs,
): void {
  for (const input of explicit) {
    const { variables, dialect } = project.module(folder);
    if ("name" in input) {
      if (!variables.has(input.name))
        throw new Error(`${displayPath(folder)} declares no variable "${input.name}"`);
    }
    if (!("varFile" in input)) continue;
    const file = project.files.read(input.varFile);
    if (file === undefined) throw new Error(`there is no file ${displayPath(input.varFile)}`);
    if (file.refusal !== undefined)
      throw new Error(`${displayPath(file.path)} was not read: ${file.refusal}`);
    const [span] = file.tree(dialect).problems;
    if (span) throw new Error(`${placeText({ file, span })}: ${span.message}`);
  }
}

export function assertIsEnvironment(
  project: Project,
  folders: readonly string[],
  { environment }: InputFlags,
): void {
  if (environment === undefined) return;
  const scenarios = folders.flatMap((folder) => scenariosReaching(project, folder));
  const names = [...new Set(scenarios.flatMap(({ name }) => name ?? []))];
  if (names.includes(environment)) return;
  const known = names.length > 0 ? `Choose ${listOf(names, "or")}.` : "None was found.";
  throw new Error(`there is no environment "${environment}". ${known}`);
}
