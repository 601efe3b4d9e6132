import { basename, dirname } from "pathe";
import { scenariosOf } from "../../analysis/environments";
import { isValueFile } from "../../modules/files";
import type { Project } from "../../modules/project";
import { isTestFile } from "../../modules/var-files";
import { keyOfStep, leadingNames } from "../../syntax/query";
import type { SourceFile } from "../../syntax/source-file";
import { refuseUnreadable } from "../edit-guards";
import { declarationsOf, entityOf, mentionsIn, mentionsOf } from "../navigation/entities";
import { EVERY_OUTPUT } from "../navigation/mention";
import { isTerragruntFile, moduleFolderOf } from "../navigation/module-files";
import { hasUnseenUsers, repositoryFiles } from "../navigation/reach";
import { scopesOf } from "../navigation/scopes";
import { unitsByFile } from "../navigation/terragrunt-mentions";
import { placeText, Refusal } from "../refusal";
import type { Subject } from "./subject";

/** Files that may run Terraform, or configure a tool that does. */
const SCRIPT =
  /\.(sh|bash|zsh|ps1|bat|cmd|mk|ya?ml|hcl|env)$|^(\.env.*|(GNU)?(make|just|jenkins|docker)file)$/i;

/**
 * A variable or an output has users outside its module. Throws a `Refusal` for one that we see but
 * cannot follow, and returns notes on those that we cannot see.
 */
export function checkUsers(project: Project, subject: Subject): string[] {
  const { kind, folder } = subject.entity;
  if (kind !== "variable" && kind !== "output") return [];
  const others = repositoryFiles(project, folder).filter(({ text }) =>
    text.includes(subject.name.text),
  );
  // A call that does not parse may not count among the module's callers.
  const mayCall = others.filter(({ text }) => text.includes(`/${basename(folder)}"`));
  refuseUnreadable(
    project,
    mayCall.map((file) => ({ file, folder: dirname(file.path) })),
    [subject.name.text],
  );
  refuseAmbiguous(project, subject);
  return kind === "variable"
    ? variableNotes(project, subject, others)
    : outputNotes(project, subject, others);
}

/** A test file's `variables` go to every module that it runs. An included dependency may lead to several. */
function refuseAmbiguous(project: Project, { entity, reach }: Subject): void {
  for (const member of reach) {
    const isTest = isTestFile(member.file.path);
    if (!isTest && !isTerragruntFile(member.file.path)) continue;
    const own = new Set(mentionsOf(project, entity, [member]).map(({ name }) => name.start));
    for (const mention of mentionsIn(project, member).filter(({ name }) => own.has(name.start))) {
      const other = entityOf(project, mention);
      if (!other || other.folder === entity.folder || declarationsOf(project, other).length === 0)
        continue;
      throw new Refusal(
        `${placeText(project, entity.folder, mention.file, mention.name)} names ${entity.address} of two modules at once. Move it into each ${isTest ? "run block" : "unit"} first.`,
      );
    }
  }
}

function variableNotes(
  project: Project,
  subject: Subject,
  others: readonly SourceFile[],
): string[] {
  const { entity, name, reach } = subject;
  refuseGenerated(project, subject);
  if (!isRunOutside(project, subject)) return [];
  const strays = others
    .filter((file) => isValueFile(file.path) && !reach.some((each) => each.file === file))
    .filter((file) => {
      const folder = moduleFolderOf(project, file.path);
      const sets = mentionsIn(project, { folder, file }).some(
        (each) => each.name.text === name.text,
      );
      return sets && !project.module(folder).variables.has(name.text);
    })
    .map((file) => placeText(project, entity.folder, file));
  const setting = new RegExp(`TF_VAR_${name.text}(?![\\w-])|-var[ =,"'\\\\]+${name.text}=`, "g");
  const places = [...strays, ...placesInScripts(project, subject, setting)];
  return [
    ...(places.length > 0
      ? [`${name.text} is also set in ${places.join(", ")}, which may be meant for this module.`]
      : []),
    `Rename ${name.text} wherever else it is set: -var, TF_VAR_${name.text}, workspace variables, or callers in other repositories.`,
  ];
}

/** Terragrunt's `generate` writes code into the module, where it can read a variable. */
function refuseGenerated(project: Project, { entity, name }: Subject): void {
  const read = new RegExp(`\\bvar\\.${name.text}(?![\\w-])`);
  for (const [path, units] of unitsByFile(project, entity.folder)) {
    const file = units.some(({ root }) => root === entity.folder) && project.files.read(path);
    const start = file ? file.text.search(read) : -1;
    if (!file || start < 0) continue;
    throw new Refusal(
      `${placeText(project, entity.folder, file, { start, end: start })} generates code that reads ${entity.address}, which is not rewritten.`,
    );
  }
}

function outputNotes(project: Project, subject: Subject, others: readonly SourceFile[]): string[] {
  const { entity, name, reach } = subject;
  const [escape] = mentionsOf(project, { ...entity, address: EVERY_OUTPUT }, reach);
  if (escape) {
    const owner = escape.calls.length > 0 ? `module.${escape.calls.join(".")}` : "its dependency";
    throw new Refusal(
      `${placeText(project, entity.folder, escape.file, escape.name)} uses the outputs of ${owner} as a whole, so not every read of ${name.text} can be found. Name the outputs there first.`,
    );
  }
  if (!isRunOutside(project, subject)) return [];
  if (scenariosOf(project, entity.folder).length > 0) refuseRemoteReads(project, subject, others);
  const hasDependents = mentionsOf(project, entity, reach).some(({ file }) =>
    isTerragruntFile(file.path),
  );
  const reading = new RegExp(`(?<=\\boutput( +-\\S+)* +|\\.outputs\\.)${name.text}(?![\\w-])`, "g");
  const places = placesInScripts(project, subject, reading);
  return [
    ...(hasDependents
      ? ["Apply this module's units first: their states have the new name only then."]
      : []),
    ...(places.length > 0
      ? [`${name.text} is also read in ${places.join(", ")}, which may be meant for this module.`]
      : []),
    `Rename ${name.text} wherever else it is read: terraform output, terraform_remote_state, or callers in other repositories.`,
  ];
}

/** Whether more than the calls that we see may set its variables and read its outputs. */
function isRunOutside(project: Project, { entity: { folder } }: Subject): boolean {
  return hasUnseenUsers(project, folder) || scenariosOf(project, folder).length > 0;
}

/** Those that a pattern finds, but for what is known to name something of any module. */
function placesInScripts(project: Project, { entity }: Subject, pattern: RegExp): string[] {
  const { folder } = entity;
  return repositoryFiles(project, folder, (name) => SCRIPT.test(name)).flatMap((file) => {
    const starts = [...file.text.matchAll(pattern)].map(({ index }) => index);
    const isFollowed = starts.length > 0 && isTerragruntFile(file.path);
    const known = isFollowed ? mentionsIn(project, { folder, file }) : [];
    const start = starts.find((each) => !known.some(({ name }) => name.start === each));
    return start === undefined ? [] : placeText(project, folder, file, { start, end: start });
  });
}

/** Which state a data source reads is up to its backend, and it has the new name only after an apply. */
function refuseRemoteReads(project: Project, subject: Subject, files: readonly SourceFile[]): void {
  const { entity, name } = subject;
  for (const file of files.filter(({ text }) => text.includes("data.terraform_remote_state."))) {
    const folder = dirname(file.path);
    if (folder === entity.folder) continue;
    const read = scopesOf(file, project.module(folder).dialect).free.find(({ expression }) => {
      if (expression.kind !== "traversal") return false;
      const isRemote = leadingNames(expression)[1] === "terraform_remote_state";
      const keys = expression.steps.slice(2).flatMap((step) => keyOfStep(step) ?? []);
      // Before 0.12 an output came right after the data source's name.
      return isRemote && keys[keys.indexOf("outputs") + 1] === name.text;
    });
    if (read === undefined) continue;
    throw new Refusal(
      `${placeText(project, entity.folder, file, read.expression)} reads an output named ${name.text} from a state, which may be this module's. Add the new output beside the old one, apply, and then move its readers.`,
    );
  }
}
