import { dirname, relative } from "pathe";
import { chosenScenariosOf, scenariosIn, scenariosOf } from "../../analysis/environments";
import { type CandidateInput, candidateInputs } from "../../analysis/inputs/candidates";
import { withMember } from "../../analysis/inputs/choices";
import { directPath } from "../../analysis/inputs/paths";
import { groupBy } from "../../common/collections";
import { BlockInstance } from "../../evaluation/block-instance";
import type { ModuleInstance } from "../../evaluation/module-instance";
import { takesCode, writtenDefault } from "../../evaluation/root-inputs";
import type { VariableValue } from "../../evaluation/variables";
import type { Declaration, Module } from "../../modules/module";
import type { Project } from "../../modules/project";
import { occurrencesIn } from "../../modules/references";
import { type GivenInput, type Scenario, unitOf, varFilesOf } from "../../modules/scenario";
import type { PreviewInputs, PreviewVariable } from "../../plan/preview";
import type { Secrets } from "../../plan/redaction/secrets";
import { isSecretVariable } from "../../plan/redaction/source-secrets";
import { attributeOf, blocksOf, literalText } from "../../syntax/query";
import { asBool, asText } from "../../values/convert";
import { isSensitive, isWhollyKnown } from "../../values/inspect";
import { showValue } from "../../values/show";
import type { Value } from "../../values/value";
import type { Workspace } from "../../workspace/workspace";

/** How a value that was typed in a preview is told from one of a command line. */
export const TYPED_FLAG = "this preview";

/** The environment or the variable file that is picked, or else the editor's, under the typed values. */
export function previewScenario(
  workspace: Workspace,
  folder: string,
  tried: PreviewInputs,
): Scenario {
  const scenario = pickedScenario(workspace, folder, tried);
  const module = workspace.project.module(scenario.root);
  const typed = tried.variables.map(({ name, text }): GivenInput => {
    return { name, text, flag: TYPED_FLAG, isCode: isTypedAsCode(module, name) };
  });
  const explicit = [...(scenario.inputs.explicit ?? []), ...typed];
  return { ...scenario, inputs: { ...scenario.inputs, explicit, environmentName: undefined } };
}

function pickedScenario(
  workspace: Workspace,
  folder: string,
  { environment, varFile }: PreviewInputs,
): Scenario {
  const { project } = workspace;
  const root = environment?.root ?? folder;
  const given = project.givenInputsOf(root);
  if (environment === undefined && varFile === undefined) {
    const picked = given.environmentName === undefined ? [] : chosenScenariosOf(project, root);
    // A module beside a Terragrunt file is not run without it.
    const [own] =
      varFilesOf(given).length > 0 ? [] : scenariosIn(project, root).filter(isRunInPlace);
    return picked[0] ?? own ?? { root, inputs: given };
  }
  const find = (within: Project): Scenario | undefined =>
    scenariosOf(within, root).find(({ name }) => name === environment?.name);
  // A variable file that the editor is given stands in for the environment that it makes.
  const found =
    environment && (find(project) ?? find(workspace.forkAsRoot({ root, inputs: {} }).project));
  return found ?? { root, inputs: { ...given, explicit: varFile ? [{ varFile }] : [] } };
}

function isRunInPlace({ root, inputs }: Scenario): boolean {
  const unit = unitOf(inputs);
  return unit !== undefined && dirname(unit) === root;
}

/** Whether the picked environment has gone, as with a file that was renamed. */
export function isLost({ environment }: PreviewInputs, { name }: Scenario): boolean {
  return environment !== undefined && environment.name !== name;
}

/** A scratch copy of the workspace in which only that scenario is run. */
export function previewWorkspace(
  workspace: Workspace,
  folder: string,
  tried: PreviewInputs,
): Workspace {
  return workspace.forkAsRoot(previewScenario(workspace, folder, tried));
}

/** `-var` gives a variable with no type only text, with which its default of a list could not be varied. */
export function isTypedAsCode(module: Module, name: string): boolean {
  const block = module.variables.get(name)?.block;
  if (block === undefined) return false;
  if (attributeOf(block, "type")) return takesCode(block, module);
  return writtenDefault(module, name).some(({ kind }) => kind !== "string" && kind !== "null");
}

const MOST_SUGGESTIONS = 20;

/** Call once `secrets` is complete: a variable that holds one of them is secret too. */
export function previewVariables(
  root: ModuleInstance,
  inputs: PreviewInputs,
  secrets: Secrets,
): PreviewVariable[] {
  const { module } = root;
  const reads = occurrencesIn(module)
    .map(({ expression }) => expression)
    .filter((expression) => directPath(expression) !== undefined);
  const candidates = groupBy(candidateInputs(root, reads), ({ path }) => path[0]);
  return [...module.variables].map(([name, declaration]): PreviewVariable => {
    const settled = root.variable(name);
    const written = (value: Value): string | undefined =>
      textOf(value, isTypedAsCode(module, name));
    const typed = inputs.variables.findLast((variable) => variable.name === name)?.text;
    const text = typed ?? written(root.input(name));
    const isPublic = (each: string | undefined): each is string =>
      each !== undefined && secrets.redact(each) === each;
    const isSecret = isSecretVariable(root, name) || !isPublic(text ?? "");
    const description = asText(declared(root, declaration).value("description"));
    const problem = settled && problemOf(root, declaration, settled);
    const choices = isSecret ? [] : choicesOf(root, name, candidates.get(name) ?? []).map(written);
    return {
      name,
      type: secrets.redact(typeTextOf(declaration)),
      description: description && secrets.redact(description),
      text: isSecret ? undefined : text,
      isSecret,
      source: sourceOf(module.folder, settled),
      suggestions: [...new Set(choices.filter(isPublic))].sort().slice(0, MOST_SUGGESTIONS),
      problem: problem && secrets.redact(problem),
    };
  });
}

function declared({ scope }: ModuleInstance, { block }: Pick<Declaration, "block">): BlockInstance {
  return new BlockInstance(block, block, scope);
}

/** Undefined for a value that cannot be typed. */
function textOf(value: Value, isCode: boolean): string | undefined {
  if (!isWhollyKnown(value) || isSensitive(value)) return undefined;
  return isCode ? showValue(value) : asText(value);
}

/** The present value is among them, so that the list stays as it is while one goes through it. */
function choicesOf(
  root: ModuleInstance,
  name: string,
  candidates: readonly CandidateInput[],
): Value[] {
  const current = root.input(name);
  const others = candidates.flatMap(({ path: [, ...members], values }) =>
    values.map((value) => withMember(current, members, value)),
  );
  return others.length > 0 ? [current, ...others] : [];
}

function typeTextOf({ file, block, earlierForms }: Declaration): string {
  // The spans of an override lie in another file.
  const type = attributeOf(earlierForms?.[0] ?? block, "type")?.value;
  if (type === undefined) return "any";
  const uncommented = file.textOf(type).replace(/\s(#|\/\/)\s.*$/gm, "");
  return uncommented.replace(/\s+/g, " ").replace(/^"|"$/g, "");
}

function sourceOf(folder: string, settled: VariableValue | undefined): string {
  const provenance = settled?.provenance;
  if (provenance?.kind === "file") return relative(folder, provenance.file.path);
  if (provenance?.kind === "flag") return provenance.flag;
  return provenance?.kind === "default" ? "default" : "not given";
}

function problemOf(
  root: ModuleInstance,
  declaration: Declaration,
  { value, provenance, isMisfit }: VariableValue,
): string | undefined {
  if (isMisfit) return `This does not fit the type ${typeTextOf(declaration)}.`;
  if (provenance.kind === "flag" && !isWhollyKnown(value))
    return 'This is not a literal value, such as ["a", "b"] or { name = "a" }.';
  const failed = blocksOf(declaration.block, "validation")
    .map((block) => declared(root, { block }))
    .find((validation) => asBool(validation.value("condition")) === false);
  if (failed === undefined) return undefined;
  const message = failed.value("error_message");
  const isLiteral = literalText(attributeOf(failed.body, "error_message")?.value) !== undefined;
  const mayTell = isLiteral || !(isSensitive(message) || isSensitive(value));
  return (mayTell ? asText(message) : undefined) ?? "This fails its validation.";
}
