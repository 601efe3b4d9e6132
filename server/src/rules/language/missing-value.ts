import { labelOf as nameOfScenario, scenariosOf } from "../../analysis/environments";
import { unitInputsIn, usesOf } from "../../analysis/environments/given-values";
import { type InputFile, pathsReadIn } from "../../analysis/environments/input-files";
import { isKeptOutOfFiles } from "../../analysis/environments/open-defaults";
import { namesIn } from "../../analysis/environments/survey";
import { closestTo } from "../../common/near-miss";
import { listOf } from "../../common/wording";
import type { ModuleInstance } from "../../evaluation/module-instance";
import { givenToRoot } from "../../evaluation/root-inputs";
import { isJoinedInPlace } from "../../modules/declared-elsewhere";
import { isRequiredVariable } from "../../modules/interface";
import type { Module } from "../../modules/module";
import type { Project } from "../../modules/project";
import { type Scenario, unitOf, varFilesOf } from "../../modules/scenario";
import { literalText, nameOf } from "../../syntax/query";
import type { Place } from "../../syntax/source-file";
import { labelOf, type Rule } from "../rule";

interface Missing {
  readonly name: string;
  /** Its declaration's. */
  readonly place: Place;
  readonly setIn: Scenario;
}

export const missingValue: Rule = {
  id: "language/missing-value",
  why: "A variable with no default needs a value in every environment. One that is added to a single file fails the others at their next plan.",

  *onInputFile(input, context) {
    const { project } = context;
    const { file, kind, dialect } = input;
    if (kind === "test") return;
    const instances = usesOf(input, context)
      .filter(({ isSure, instance }) => isSure && ownFileOf(instance.scenario) === file.path)
      .map(({ instance }) => instance);
    for (const instance of instances) {
      const missing = missingIn(instance, input, project);
      if (missing[0] === undefined) continue;
      const { items } = file.tree(dialect);
      const item = items.find((each) => nameOf(each) === "inputs") ?? items[0];
      const names = listOf(missing.map(({ name }) => `var.${name}`));
      const [has, it] = missing.length > 1 ? ["have", "them"] : ["has", "it"];
      const other = nameOfScenario(project, missing[0].setIn);
      yield {
        file,
        span: item?.kind === "attribute" ? item.name : (item?.type ?? { start: 0, end: 0 }),
        severity: "warning",
        message: `${names} ${has} no default and no value in this environment, so the plan asks for ${it} or fails. Set ${it} here, as ${other} does.`,
        related: missing.map(({ name, place }) => ({
          ...place,
          message: `var.${name} is required.`,
        })),
      };
      return;
    }
  },
};

/** The one that tells an environment from the others. */
function ownFileOf({ inputs }: Scenario): string | undefined {
  return unitOf(inputs) ?? varFilesOf(inputs).at(-1);
}

/** Variables alone beside a generator, which copies them into the real roots. */
function isOnlyCopied(module: Module, project: Project): boolean {
  const { resources, calls, outputs, files } = module;
  const doesNothing = resources.size + calls.size + outputs.size === 0;
  return doesNothing && files.every((file) => isJoinedInPlace(project, module, file));
}

/** A pipeline may give any variable. That it does not shows only where another environment's files set it. */
function missingIn(instance: ModuleInstance, input: InputFile, project: Project): Missing[] {
  const { module, scenario } = instance;
  const siblings = scenariosOf(project, module.folder).filter(
    (each) => each.name !== undefined && ownFileOf(each) !== ownFileOf(scenario),
  );
  if (siblings.length === 0 || isOnlyCopied(module, project)) return [];
  const written = [
    ...unitInputsIn(input.file.tree(input.dialect).items).map(({ key }) => literalText(key) ?? ""),
    ...pathsReadIn(project, scenario).flatMap((path) => namesIn(project.files.read(path))),
  ];
  const strays = written.filter((name) => !module.variables.has(name));
  return [...module.variables].flatMap(([name, variable]) => {
    if (!isRequiredVariable(variable.block) || !module.isCertain(`var.${name}`)) return [];
    if (givenToRoot(project, module, scenario.inputs, name)) return [];
    const isMisspelt = strays.some((stray) => closestTo(stray, [name]) !== undefined);
    if (isMisspelt || isKeptOutOfFiles(name, instance.input(name))) return [];
    const setIn = siblings.find(({ inputs }) => {
      const given = givenToRoot(project, module, inputs, name);
      return given?.provenance.kind === "file" && given.value.kind !== "unknown";
    });
    return setIn ? { name, place: labelOf(variable), setIn } : [];
  });
}
