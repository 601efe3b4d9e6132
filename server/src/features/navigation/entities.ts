import { dirname } from "pathe";
import { getOrCompute } from "../../common/memo";
import { isValueFile } from "../../modules/files";
import type { Module } from "../../modules/module";
import type { Project } from "../../modules/project";
import { isTestFile } from "../../modules/var-files";
import type { SourceFile } from "../../syntax/source-file";
import type { Dialect } from "../../syntax/tree";
import { calledFolder, withCallers } from "./callees";
import { assignedName, configurationMentions, readsIn } from "./configuration-mentions";
import { assignmentOf, type EntityKind, type Mention } from "./mention";
import {
  configurationIn,
  foldersAbove,
  isTerragruntFile,
  moduleFolderOf,
  testFilesOf,
  valueFilesOf,
} from "./module-files";
import { outputReads } from "./output-reads";
import { terragruntFilesFor, terragruntMentions } from "./terragrunt-mentions";
import { testMentions } from "./test-mentions";

/** Something that has a name, in the module that declares it. */
export interface Entity {
  readonly folder: string;
  readonly kind: EntityKind;
  readonly address: string;
}

/** A file, with the folder of the module that it belongs to. */
export interface Member {
  readonly folder: string;
  readonly file: SourceFile;
}

const outputReadsByModule = new WeakMap<Module, Mention[]>();

export function memberOf(project: Project, file: SourceFile): Member {
  return { file, folder: moduleFolderOf(project, file.path) };
}

/** 0.11 reads no `.hcl` file. */
export function dialectOf(project: Project, { folder, file }: Member): Dialect {
  return file.path.endsWith(".hcl") ? "modern" : project.module(folder).dialect;
}

export function mentionsIn(project: Project, { folder, file }: Member): readonly Mention[] {
  if (isTestFile(file.path)) return file.isJson ? [] : testMentions(project, folder, file);
  if (isTerragruntFile(file.path)) return terragruntMentions(project, folder, file);
  const module = project.module(folder);
  const { dialect } = module;
  if (isValueFile(file.path)) {
    const { items } = file.tree(dialect);
    return items.map((item) => assignmentOf(file, assignedName(file, item), folder));
  }
  const reads = getOrCompute(outputReadsByModule, module, () => {
    const uses = configurationIn(project, folder).flatMap((each) => readsIn(each, dialect));
    return outputReads(module, uses);
  });
  return [...configurationMentions(file, dialect), ...reads.filter((read) => read.file === file)];
}

/** Undefined where a call on the way leads nowhere that we can see. */
export function entityOf(project: Project, mention: Mention): Entity | undefined {
  const { kind, address } = mention;
  let folder = mention.origin;
  for (const name of mention.calls) {
    const call = project.module(folder).calls.get(name);
    const next = call && calledFolder(project, folder, call);
    if (next === undefined) return undefined;
    folder = next;
  }
  return { folder, kind, address };
}

/** Several where an override file declares it again. */
export function declarationsOf(project: Project, { folder, address }: Entity): Mention[] {
  const { dialect } = project.module(folder);
  return configurationIn(project, folder)
    .flatMap((file) => configurationMentions(file, dialect))
    .filter((mention) => mention.role === "declaration" && mention.address === address);
}

/** The files that can name an entity. */
export function reachOf(
  project: Project,
  { folder, kind }: Pick<Entity, "folder" | "kind">,
): Member[] {
  const isPrivate = kind === "local" || kind === "binding";
  const folders = isPrivate ? [folder] : withCallers(project, folder);
  // A test may run any module under its own.
  const tested = new Set(folders.flatMap((each) => foldersAbove(project, each)));
  const values = kind === "variable" ? valueFilesOf(project, folder) : [];
  const units = kind === "variable" || kind === "output" ? terragruntFilesFor(project, folder) : [];
  return [
    ...folders
      .flatMap((each) => configurationIn(project, each))
      .map((file) => ({ folder: dirname(file.path), file })),
    ...[...values, ...units].map((file) => ({ folder, file })),
    ...[...tested].flatMap((each) =>
      testFilesOf(project, each).map((file) => ({ folder: each, file })),
    ),
  ];
}

/** Where an entity is named, in all the files that can name it or in those given. */
export function mentionsOf(
  project: Project,
  entity: Entity,
  members: readonly Member[] = reachOf(project, entity),
): Mention[] {
  return members.flatMap((member) =>
    mentionsIn(project, member)
      .filter(({ address }) => address === entity.address)
      .filter((mention) => entityOf(project, mention)?.folder === entity.folder)
      .sort((a, b) => a.name.start - b.name.start),
  );
}
