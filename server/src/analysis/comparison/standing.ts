/** Whether the revision has an environment at all. One that it lacks may have nothing deployed. */
import { dirname, join } from "pathe";
import type { ModuleSource } from "../../evaluation/module-instance";
import { reachable } from "../../modules/call-graph";
import { isValueFile } from "../../modules/files";
import type { Project } from "../../modules/project";
import { type Scenario, unitOf, varFilesOf } from "../../modules/scenario";
import { scenariosOf } from "../environments";
import { type CommitSource, isCommit } from "./earlier-root";

/** A workspace can be in use before any code names it. */
export type Standing = "deployed" | "new" | "newly named";

export function standingOf(scenario: Scenario, project: Project, revision: ModuleSource): Standing {
  const { root, name, inputs } = scenario;
  if (name === undefined || !isCommit(revision)) return "deployed";
  const unit = unitOf(inputs);
  const layers = scenariosOf(project, root)
    .filter((other) => other.name !== undefined && other.name !== name)
    .flatMap((other) => varFilesOf(other.inputs));
  const own = unit ? [unit] : varFilesOf(inputs).filter((path) => !layers.includes(path));
  if (own.some((path) => !isNew(path, project, revision))) return "deployed";
  const { workspace = "default" } = inputs;
  const isNamedIn = (source: ModuleSource): boolean =>
    wordsOf(source, project, root).includes(workspace);
  if (workspace !== "default" && isNamedIn(revision)) return "deployed";
  if (own.length > 0) return "new";
  return workspace !== "default" && isNamedIn(project) ? "newly named" : "deployed";
}

function isNew(path: string, { files }: Project, revision: CommitSource): boolean {
  const { committed } = revision;
  if (committed.read(path) !== undefined) return false;
  const folder = dirname(path);
  const mayBeRenamed =
    isValueFile(path) &&
    committed
      .list(folder)
      .files.some((name) => isValueFile(name) && files.read(join(folder, name)) === undefined);
  return !mayBeRenamed && !revision.isIgnored(path);
}

/** Those in a root module, its variable files and the local modules that it calls. */
function wordsOf(source: ModuleSource, project: Project, root: string): string[] {
  const { dialect } = project.module(root);
  const calleesOf = (folder: string): string[] =>
    source
      .moduleIn(folder, dialect)
      .calls.values()
      .flatMap((call) => call.folder ?? []);
  return reachable(root, calleesOf)
    .map((folder) => source.moduleIn(folder, dialect).sources)
    .flatMap(({ configuration, values }) => [...configuration, ...values])
    .flatMap(({ text }) => text.match(/[\w-]+/g) ?? []);
}
