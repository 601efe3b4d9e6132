/** What joins a module before Terraform runs: the output of Terragrunt, Terramate, CDKTF or a template, and lent files. */
import { basename, dirname, join, relative } from "pathe";
import { parseFile } from "../syntax/parse";
import {
  asCall,
  attributeOf,
  blocksOf,
  fieldsOf,
  literalText,
  nameOf,
  unwrap,
} from "../syntax/query";
import type { SourceFile } from "../syntax/source-file";
import type { Block, Expression, Item } from "../syntax/tree";
import { type Files, isConfigurationFile } from "./files";
import { isGitIgnored } from "./git-ignored";
import { addressesOf, declaredAddresses } from "./interface";
import type { Module } from "./module";
import { pathFrom } from "./paths";
import { ancestorsOf } from "./pins";
import type { Project } from "./project";

const TERRAGRUNT = /^terragrunt(\.\w+)?\.hcl(\.json)?$/;
const TERRAMATE = /\.tm(\.hcl)?$/;
const TEMPLATE = /\.tmgen$|\.(tf|tofu)\.(j2|jinja2?|erb|tm?pl|template|in|gotmpl)$/;
/** A template with none of these words writes a backend or a provider, and no name. */
const DECLARES =
  /\b(variable|locals|resource|data|module|output|ephemeral|include|import|template|render)\b/;
/** Any other hook may put files in place. */
const WRITES_NOTHING =
  /\bexecute\s*=\s*\[\s*"(echo|tflint|tfsec|trivy|checkov|infracost|terraform|tofu)"/;
/** Stands for an interpolation in generated code. */
const UNKNOWN_PART = "faultline_unknown";

export interface Generated {
  /** What the generated files are known to declare. */
  readonly addresses: ReadonlySet<string>;
  /** The name of a file that may generate anything else. */
  readonly openEnded: string | undefined;
}

export function generatedIn(files: Files, folder: string): Generated {
  const addresses = new Set<string>();
  let openEnded: string | undefined;
  for (const name of files.list(folder).files) {
    const declared = declaredBy(files, folder, name);
    if (declared === undefined) openEnded ??= name;
    for (const address of declared ?? []) addresses.add(address);
  }
  return { addresses, openEnded };
}

/** What a Terragrunt unit adds to the module that its source names: generated files, and its folder's own. */
export function addedByUnit(project: Project, path: string): string[] | undefined {
  const generated = declaredByUnit(project.files, project.files.read(path), true);
  return generated && [...generated, ...declaredAddresses(project.module(dirname(path)))];
}

/** Undefined where that cannot be told. So it is for each function below. */
function declaredBy(files: Files, folder: string, name: string): string[] | undefined {
  const read = (): SourceFile | undefined => files.read(join(folder, name));
  if (name === "cdktf.json") return undefined;
  if (TEMPLATE.test(name)) return DECLARES.test(read()?.text ?? "") ? undefined : [];
  if (TERRAMATE.test(name)) return terramateGenerates(files, folder) ? undefined : [];
  return TERRAGRUNT.test(name) ? declaredByUnit(files, read()) : [];
}

/** A stack inherits from the folders above it. */
function terramateGenerates(files: Files, stack: string): boolean {
  return ancestorsOf(stack).some((folder) =>
    files
      .list(folder)
      .files.filter((name) => TERRAMATE.test(name))
      .some((name) => /\b(generate_\w+|import)\b/.test(files.read(join(folder, name))?.text ?? "")),
  );
}

/** The program that a Terragrunt file in the folder, or one of its includes, says to run. */
export function terragruntProgram(files: Files, folder: string): string | undefined {
  const names = files.list(folder).files.filter((name) => TERRAGRUNT.test(name));
  const setting = names
    .flatMap((name) => withIncludes(files, files.read(join(folder, name))))
    .flatMap((file) => file?.tree("modern").items ?? [])
    .find((item) => nameOf(item) === "terraform_binary");
  return setting?.kind === "attribute" ? literalText(setting.value) : undefined;
}

/** Terragrunt refuses an include within an include. */
function withIncludes(files: Files, unit: SourceFile | undefined): (SourceFile | undefined)[] {
  if (unit === undefined) return [undefined];
  const includes = unit
    .tree("modern")
    .items.filter((item) => item.kind === "block")
    .filter(({ type }) => type.text === "include")
    .map((include) => includedFile(files, dirname(unit.path), include));
  return [unit, ...includes];
}

function declaredByUnit(
  files: Files,
  unit: SourceFile | undefined,
  isSourceSeen = false,
): string[] | undefined {
  return allOf(withIncludes(files, unit), (file) => {
    if (file === undefined || file.isJson || !file.isReadable("modern")) return undefined;
    return allOf(file.tree("modern").items, (item) => declaredByItem(file, item, isSourceSeen));
  });
}

function includedFile(files: Files, unit: string, include: Block): SourceFile | undefined {
  const path = attributeOf(include, "path")?.value;
  const literal = literalText(path);
  if (literal !== undefined) return files.read(pathFrom(unit, literal));
  const search = path && asCall(unwrap(path), "find_in_parent_folders");
  const name = search?.args[0] ? literalText(search.args[0]) : "terragrunt.hcl";
  if (search === undefined || name === undefined) return undefined;
  const holder = ancestorsOf(dirname(unit)).find((folder) =>
    files.list(dirname(join(folder, name))).files.includes(basename(name)),
  );
  return holder === undefined ? undefined : files.read(join(holder, name));
}

function declaredByItem(file: SourceFile, item: Item, isSourceSeen: boolean): string[] | undefined {
  if (item.kind === "attribute")
    return item.name.text === "generate" ? declaredByMap(item.value) : [];
  if (item.type.text === "generate")
    return declaredByContents((name) => attributeOf(item, name)?.value);
  if (item.type.text !== "terraform") return [];
  // The unit's files are copied in among those of its source.
  const source = attributeOf(item, "source");
  const hasOtherSource =
    !isSourceSeen && source !== undefined && !/^\.\/*\.?$/.test(literalText(source.value) ?? "");
  const hasWritingHook = blocksOf(item).some(
    (block) => block.type.text.endsWith("_hook") && !WRITES_NOTHING.test(file.textOf(block)),
  );
  return hasOtherSource || hasWritingHook ? undefined : [];
}

function declaredByMap(map: Expression): string[] | undefined {
  if (map.kind !== "object") return undefined;
  return allOf(map.entries, ({ value }) => {
    const fields = value.kind === "object" ? fieldsOf(value) : undefined;
    return fields && declaredByContents((name) => fields.get(name));
  });
}

function declaredByContents(
  argument: (name: string) => Expression | undefined,
): string[] | undefined {
  const disable = argument("disable");
  if (disable?.kind === "keyword" && disable.value === true) return [];
  const path = literalText(argument("path"));
  if (path !== undefined && !isConfigurationFile(basename(path))) return [];
  const contents = argument("contents");
  if (contents?.kind !== "template") return undefined;
  const code = contents.parts.map((part) => (part.kind === "text" ? part.text : UNKNOWN_PART));
  const { items, problems } = parseFile(code.join(""), "modern");
  const addresses = items.flatMap((item) => (item.kind === "block" ? addressesOf(item) : []));
  const isSure = problems.length === 0 && !addresses.some((each) => each.includes(UNKNOWN_PART));
  const mayBeDisabled = disable !== undefined && disable.kind !== "keyword" && addresses.length > 0;
  return isSure && !mayBeDisabled ? addresses : undefined;
}

function allOf<T>(
  items: readonly T[],
  declared: (item: T) => string[] | undefined,
): string[] | undefined {
  const each = items.map(declared);
  return each.every((addresses) => addresses !== undefined) ? each.flat() : undefined;
}

/** By convention, files to be copied into other modules. */
const MIXINS = /(^|\/)_?(mixins?(\/|$)|(templates|fixtures|snippets|partials)$)/;
/** Such a name may also be a module's, which makes templates. That one has variables or settings. */
const PERHAPS_MIXINS = /[-_](templates?|snippets|partials)$/;

/** Whether the file is only a part of other modules, which link to it or copy it. */
export function isLentToOthers(project: Project, path: string): boolean {
  const { files } = project;
  const folder = dirname(path);
  if (project.callersOf(folder).length > 0) return false;
  if (MIXINS.test(relative(project.boundaryOf(folder), folder))) return true;
  const isBare = (module: Module): boolean =>
    ["variable", "terraform", "provider"].every((type) => module.blocks(type).length === 0);
  if (PERHAPS_MIXINS.test(folder) && isBare(project.module(folder))) return true;
  const isOriginal = dirname(files.realPath(path)) === files.realPath(folder);
  return isOriginal && project.aliasesOf(path).length > 0;
}

/** Whether a called folder that is not there is one that git ignores, and so one that a script or Terrafile fills before init. */
export function isFetched(project: Project, caller: Module, folder: string): boolean {
  return isGitIgnored(project.files, project.boundaryOf(caller.folder), `${folder}/`);
}

/** The usual file of variables or locals, where the folder lacks it and git ignores it: a script writes it. */
export function ignoredDeclarationsOf(project: Project, { folder }: Module): string | undefined {
  const { files } = project;
  const isIgnored = (name: string): boolean =>
    isGitIgnored(files, project.boundaryOf(folder), join(folder, name));
  const present = files.list(folder).files;
  // Where git ignores the module's own files too, it says nothing of a further one.
  if (present.filter(isConfigurationFile).every(isIgnored)) return undefined;
  return ["variables.tf", "locals.tf"].find((name) => !present.includes(name) && isIgnored(name));
}

/** `mayBeJoined`, as far as the folder and its surroundings show. */
export function isJoinedInPlace(project: Project, module: Module, { path }: SourceFile): boolean {
  const isGenerator = (name: string): boolean =>
    name === "cdktf.json" || [TEMPLATE, TERRAMATE, TERRAGRUNT].some((kind) => kind.test(name));
  return (
    project.files.list(module.folder).files.some(isGenerator) ||
    isLentToOthers(project, path) ||
    addressesFromAbove(project, module).size > 0
  );
}

/**
 * The variables and locals of a parent folder that holds nothing else. A script joins such a folder's
 * files with each of the root modules below it.
 */
export function addressesFromAbove(
  project: Project,
  { folder, dialect }: Module,
): ReadonlySet<string> {
  if (folder === project.boundaryOf(folder) || project.callersOf(folder).length > 0)
    return new Set();
  const parent = project.moduleIn(dirname(folder), dialect);
  const doesNothing = parent.resources.size + parent.calls.size + parent.outputs.size === 0;
  return doesNothing ? declaredAddresses(parent) : new Set();
}
