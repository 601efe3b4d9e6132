import { dirname } from "pathe";
import { isForBackend, testRunsOf, unitInputsIn } from "../../analysis/environments/given-values";
import {
  type InputFile,
  isDeclaredByAnyRoot,
  scenariosReading,
} from "../../analysis/environments/input-files";
import type { ModuleAnalysis } from "../../analysis/module-analysis";
import { closestTo, nearMiss } from "../../common/near-miss";
import { didYouMean, listOf } from "../../common/wording";
import { type Fix, Rewrite } from "../../edits/rewrite";
import { addressRead } from "../../modules/addresses";
import { isWhollyRead } from "../../modules/interface";
import type { Module } from "../../modules/module";
import { isWithin } from "../../modules/paths";
import { literalText } from "../../syntax/query";
import { isIdentifier } from "../../syntax/scanner";
import type { Attribute, Item, Span } from "../../syntax/tree";
import { expressionsWithin } from "../../syntax/walk";
import type { Report, Rule } from "../rule";
import { changeTo, isSeenWhole } from "./given-values";

/** With more, the cause is one: the file is older than the module, or is meant for others too. */
const MOST_REPORTED_APART = 3;

interface Stray {
  readonly name: string;
  readonly key: Span;
  readonly item: Span;
  readonly meant: string | undefined;
}

export const unusedValue: Rule = {
  id: "language/unused-value",
  why: "Terraform at most warns of a value that no variable takes, and goes on. The variable that was meant keeps its default.",

  onInputFile(input, context) {
    if (!input.file.isReadable(input.dialect)) return [];
    const strays = { variables: inVariableFile, unit: inUnit, test: inTest }[input.kind](
      input,
      context,
    );
    const plain = strays.filter(({ meant }) => meant === undefined);
    const [head, ...others] = plain.length > MOST_REPORTED_APART ? plain : [];
    const apart = strays.filter((stray) => head === undefined || stray.meant !== undefined);
    return [
      ...apart.map((stray) => reportOn([stray], input)),
      ...(head ? [reportOn([head, ...others], input)] : []),
    ];
  },
};

function inVariableFile(input: InputFile, { project }: ModuleAnalysis): Stray[] {
  const { file, dialect } = input;
  const modules = input.modules.map((folder) => project.module(folder));
  const attributes = file.tree(dialect).items.filter((item) => item.kind === "attribute");
  const strays = straysAmong(attributes, modules, closestTo).filter(
    ({ name }) => name !== "terragrunt",
  );
  if (strays.length === 0 || isForBackend(input, project)) return [];
  if (!modules.every((module) => isSeenWhole(project, module))) return [];

  const isRead = scenariosReading(project, file.path).length > 0;
  const links = project.aliasesOf(file.path);
  const isOwn = links.length === 0 && input.modules.every((folder) => isWithin(folder, file.path));
  const isOfAnother = (name: string): boolean =>
    links.some((link) => project.module(dirname(link)).variables.has(name)) ||
    isDeclaredByAnyRoot(project, file.path, name);
  // 0.11 says nothing of such a name, so its files are freely shared.
  const isSure = isRead && dialect === "modern";
  return strays
    .filter(
      ({ name, meant }) => isSure || (meant !== undefined && nearMiss(name, [meant]) !== undefined),
    )
    .filter(({ name }) => (isOwn && isRead) || !isOfAnother(name));
}

/** Terragrunt passes any input, and a provider or a generated file may take it, so only a slip counts. */
function inUnit({ file, modules }: InputFile, { project }: ModuleAnalysis): Stray[] {
  const written = unitInputsIn(file.tree("modern").items).map((entry) => ({
    ...entry,
    name: { ...entry.key, text: literalText(entry.key) ?? "" },
  }));
  const run = modules.map((folder) => project.module(folder)).filter(isWhollyRead);
  return straysAmong(written, run, nearMiss).filter(({ meant }) => meant !== undefined);
}

/** A test may also have variables for its own use. */
function inTest(input: InputFile, { project }: ModuleAnalysis): Stray[] {
  const runs = testRunsOf(input, project);
  const straysIn = (
    attributes: readonly Attribute[],
    given: typeof runs,
    readers: readonly Item[],
  ): Stray[] => {
    const modules = given.flatMap(({ module }) => module ?? []);
    const strays =
      modules.length === given.length ? straysAmong(attributes, modules, closestTo) : [];
    if (strays.length === 0 || !modules.every((module) => isSeenWhole(project, module))) return [];
    const read = new Set(expressionsWithin(readers).map(addressRead));
    return strays.filter(({ name }) => !read.has(`var.${name}`));
  };
  const { items } = input.file.tree("modern");
  return [
    ...straysIn(runs[0]?.shared ?? [], runs, items),
    ...runs.flatMap((run) => straysIn(run.own, [run], items)),
  ];
}

function straysAmong(
  written: readonly (Span & Pick<Attribute, "name">)[],
  modules: readonly Module[],
  closest: typeof closestTo,
): Stray[] {
  const isDeclared = (name: string): boolean =>
    modules.some(({ variables }) => variables.has(name));
  const strays = written.filter(({ name }) => name.text !== "//" && !isDeclared(name.text));
  if (modules.length === 0 || strays.length === 0) return [];
  const set = new Set(written.map(({ name }) => name.text));
  const declared = new Set(modules.flatMap(({ variables }) => variables.keys()));
  const unset = [...declared].filter((name) => !set.has(name) && isIdentifier(name));
  return strays.map((item) => {
    const { name } = item;
    return { name: name.text, key: name, item, meant: closest(name.text, unset) };
  });
}

function reportOn(strays: readonly [Stray, ...Stray[]], input: InputFile): Report {
  const { file, kind, dialect, modules } = input;
  const [{ key: span, meant }, ...others] = strays;
  const names = listOf(
    strays.map(({ name }) => name),
    "or",
  );
  const [values, them] = others.length > 0 ? ["these values", "them"] : ["this value", "it"];
  const roots =
    modules.length > 1 ? "No root that reads this file has a" : "The root module has no";
  const lacker = kind === "test" ? "No module that this test runs has a" : roots;
  const remove = (): Fix => ({
    title: `Remove ${listOf(strays.map(({ name }) => name))}`,
    safe: true,
    needsJudgement: true,
    changes: strays
      .reduce((rewrite, { item }) => rewrite.remove(file, item), new Rewrite(dialect))
      .finish(),
  });
  return {
    file,
    span,
    severity: "warning",
    message: `${lacker} variable ${names}, so the plan ignores ${values}. ${didYouMean(meant, `Remove ${them}, or declare ${them}.`)}`,
    related: others.map(({ name, key }) => ({ file, span: key, message: `${name} is set here.` })),
    fixes: () => [
      meant === undefined ? undefined : changeTo(meant, { file, span }, dialect),
      kind === "unit" ? undefined : remove(),
    ],
  };
}
