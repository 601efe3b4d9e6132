/** The root module of a scenario as it was run at the revision. */
import { ModuleInstance, type ModuleSource } from "../../evaluation/module-instance";
import { givenToRoot, type GivenValue } from "../../evaluation/root-inputs";
import { TerragruntUnit } from "../../evaluation/terragrunt";
import type { Files } from "../../modules/files";
import type { Module } from "../../modules/module";
import { unitOf, varFilesOf } from "../../modules/scenario";
import { refTerm } from "../../values/term";
import { unknownValue, type Value } from "../../values/value";

const VARIABLE = /\bvar\.([\w-]+)/g;

/** A commit. Its `files` have today's variable files where it has none. */
export interface CommitSource extends ModuleSource {
  readonly committed: Files;
  isIgnored(path: string): boolean;
}

export function isCommit(source: ModuleSource): source is CommitSource {
  return "committed" in source;
}

export function earlierRootOf(root: ModuleInstance, revision: ModuleSource): ModuleInstance {
  const { scenario, module } = root;
  const old = revision.moduleIn(earlierFolderOf(root, revision) ?? module.folder, module.dialect);
  const inputs = (name: string): Value | undefined => untrackedInput(name, old, root, revision);
  return new ModuleInstance(revision, old, { scenario, inputs });
}

/** A Terragrunt unit keeps its state when its source changes. Undefined if that was no local module. */
export function earlierFolderOf(
  { scenario, module: { folder } }: ModuleInstance,
  revision: ModuleSource,
): string | undefined {
  const unit = unitOf(scenario.inputs);
  if (unit === undefined) return folder;
  return new TerragruntUnit(revision.files, unit, revision.boundaryOf(folder)).root;
}

/** A variable file that git lacks is edited along with the code, so it no longer shows what it gave to a variable that is gone. */
function untrackedInput(
  name: string,
  old: Module,
  { module, scenario: { inputs }, source }: ModuleInstance,
  revision: ModuleSource,
): Value | undefined {
  if (!isCommit(revision) || !old.variables.has(name) || module.variables.has(name))
    return undefined;
  const untracked = [...module.valueFiles, ...varFilesOf(inputs)].filter(
    (path) => revision.committed.read(path) === undefined,
  );
  if (untracked.length === 0) return undefined;
  const isUntracked = (given: GivenValue | undefined): boolean =>
    given?.provenance.kind === "file" && untracked.includes(given.provenance.file.path);
  const stated = givenToRoot(revision, old, inputs, name);
  if (isUntracked(stated)) return undefined;
  const heir = newNameOf(name, old, module);
  if (heir !== undefined) {
    const given = givenToRoot(source, module, inputs, heir);
    return isUntracked(given) ? given?.value : undefined;
  }
  if (stated !== undefined) return undefined;
  return unknownValue("input", refTerm(`var.${name}`, { to: "variable", name }));
}

/** The one new variable that stands in its place in the most lines. */
function newNameOf(name: string, old: Module, module: Module): string | undefined {
  const isKept = (each: string): boolean => old.variables.has(each) && module.variables.has(each);
  const linesReading = ({ files }: Module, wanted: string): string[] =>
    files
      .flatMap(({ text }) => text.split("\n"))
      .filter((line) => [...line.matchAll(VARIABLE)].some(([, each]) => each === wanted))
      .map((line) =>
        line
          .replace(VARIABLE, (reference, each: string) =>
            isKept(each) ? reference : `var.${each === wanted}`,
          )
          .replace(/\s+/g, ""),
      );
  const olds = new Set(linesReading(old, name));
  const [best, second] = module.variables
    .keys()
    .filter((each) => !isKept(each))
    .map((each) => ({
      name: each,
      count: linesReading(module, each).filter((line) => olds.has(line)).length,
    }))
    .sort((a, b) => b.count - a.count);
  return best && best.count > (second?.count ?? 0) ? best.name : undefined;
}
