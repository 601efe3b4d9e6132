import { join } from "pathe";
import { getOrCompute } from "../../common/memo";
import { TerragruntUnit, UNIT_FILE } from "../../evaluation/terragrunt";
import { foldersUnder, holdsUsersCode, MAX_FOLDERS_SEARCHED } from "../../modules/call-graph";
import type { Files } from "../../modules/files";
import type { Project } from "../../modules/project";
import {
  asCall,
  attributeOf,
  attributesOf,
  keyOfStep,
  leadingNames,
  unwrap,
} from "../../syntax/query";
import type { SourceFile } from "../../syntax/source-file";
import type { Block, Expression, ObjectEntry } from "../../syntax/tree";
import { assignmentOf, EVERY_OUTPUT, type Mention, outputMention } from "./mention";
import { literalName, stepName } from "./names";
import { scopesOf } from "./scopes";

/** Any Terragrunt unit, also one with a remote source. */
interface Unit {
  readonly folder: string;
  /** The folder of the module that it runs, if that is local. */
  readonly root: string | undefined;
  readonly dependencies: ReadonlyMap<string, string>;
  /** Its own file, then those that it includes. */
  readonly paths: readonly string[];
}

/** By the path of a Terragrunt file, the units that it is part of. */
export function unitsByFile(
  project: Project,
  folder: string,
): ReadonlyMap<string, readonly Unit[]> {
  return project.survey(project.boundaryOf(folder), findUnits);
}

function findUnits(files: Files, top: string): Map<string, Unit[]> {
  const units = foldersUnder(files, top, MAX_FOLDERS_SEARCHED, holdsUsersCode)
    .filter((folder) => files.list(folder).files.includes(UNIT_FILE))
    .map((folder) => {
      const path = join(folder, UNIT_FILE);
      const { root, includedPaths, dependencies } = new TerragruntUnit(files, path, top);
      return { folder, root, dependencies, paths: [path, ...includedPaths] };
    });
  const included = new Set(units.flatMap(({ paths }) => paths.slice(1)));
  const byFile = new Map<string, Unit[]>();
  for (const unit of units.filter(({ folder }) => !included.has(join(folder, UNIT_FILE))))
    for (const path of unit.paths) getOrCompute(byFile, path, () => []).push(unit);
  return byFile;
}

/** None unless a unit runs the module. Then all, as any unit may depend on that one. */
export function terragruntFilesFor(project: Project, folder: string): SourceFile[] {
  const byFile = unitsByFile(project, folder);
  const isRun = [...byFile.values()].some((units) => units.some(({ root }) => root === folder));
  return isRun ? [...byFile.keys()].flatMap((path) => project.files.read(path) ?? []) : [];
}

/** The inputs that a file gives to the module in `folder`, and the outputs that it reads of any. */
export function terragruntMentions(project: Project, folder: string, file: SourceFile): Mention[] {
  const byFile = unitsByFile(project, folder);
  const units = byFile.get(file.path) ?? [];
  const given = units.some(({ root }) => root === folder) ? inputsIn(file) : [];
  const rootsOf = (label: string): string[] => {
    const roots = units.flatMap((unit) => {
      const target = unit.dependencies.get(label) ?? "";
      const [dependency] = byFile.get(target) ?? byFile.get(join(target, UNIT_FILE)) ?? [];
      return dependency?.root ?? [];
    });
    return [...new Set(roots)];
  };
  return [
    ...given
      .flatMap(({ entry }) => literalName(file, entry.key) ?? [])
      .map((name) => assignmentOf(file, name, folder)),
    ...outputsNamedIn(file).flatMap(({ label, mention }) =>
      rootsOf(label).map((origin) => ({ ...mention, origin })),
    ),
  ];
}

export interface InputEntry {
  readonly entry: ObjectEntry;
  /** It stands in a local, which other code may read too. */
  readonly isInLocal: boolean;
}

/** As far as `inputs` is written out, through `merge`, conditions and the file's own locals. */
export function inputsIn(file: SourceFile): InputEntry[] {
  const locals = blocksIn(file, "locals").flatMap(attributesOf);
  const seen = new Set<Expression>();
  const entriesOf = (written: Expression | undefined, isInLocal: boolean): InputEntry[] => {
    if (written === undefined || seen.has(written)) return [];
    seen.add(written);
    const value = unwrap(written);
    if (value.kind === "object") return value.entries.map((entry) => ({ entry, isInLocal }));
    const [root, name, ...rest] = leadingNames(value);
    if (root === "local" && rest.length === 0)
      return entriesOf(locals.find((local) => local.name.text === name)?.value, true);
    const parts =
      value.kind === "conditional"
        ? [value.whenTrue, value.whenFalse]
        : asCall(value, "merge")?.args;
    return parts?.flatMap((part) => entriesOf(part, isInLocal)) ?? [];
  };
  return file
    .tree("modern")
    .items.flatMap((item) =>
      item.kind === "attribute" && item.name.text === "inputs" ? entriesOf(item.value, false) : [],
    );
}

/** `dependency.x.outputs.y` and the keys of `mock_outputs`, each with its dependency's label. */
function outputsNamedIn(file: SourceFile): { label: string; mention: Mention }[] {
  const reads = scopesOf(file, "modern").free.flatMap(({ expression }) => {
    const [first, second, third] = expression.kind === "traversal" ? expression.steps : [];
    const label = leadingNames(expression)[0] === "dependency" ? keyOfStep(first) : undefined;
    if (label === undefined || (second && keyOfStep(second) !== "outputs")) return [];
    const name = stepName(file, third);
    if (name) return { label, mention: outputMention(file, name, "") };
    const whole = outputMention(file, { ...expression, text: file.textOf(expression) }, "");
    return { label, mention: { ...whole, role: "escape" as const, address: EVERY_OUTPUT } };
  });
  const mocks = blocksIn(file, "dependency").flatMap((block) => {
    const mocked = attributeOf(block, "mock_outputs")?.value;
    return (mocked?.kind === "object" ? mocked.entries : [])
      .flatMap(({ key }) => literalName(file, key) ?? [])
      .map((name) => ({
        label: block.labels[0]?.text ?? "",
        mention: outputMention(file, name, ""),
      }));
  });
  return [...reads, ...mocks];
}

function blocksIn(file: SourceFile, type: string): Block[] {
  const blocks = file.tree("modern").items.filter((item) => item.kind === "block");
  return blocks.filter((block) => block.type.text === type);
}
