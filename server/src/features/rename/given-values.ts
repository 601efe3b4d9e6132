/** A variable's entries in variable files and Terragrunt inputs, which may serve other modules too. */
import { basename, dirname, join } from "pathe";
import { groupBy } from "../../common/collections";
import { keepingColumns } from "../../edits/respelling";
import type { FileChange } from "../../edits/rewrite";
import { insertion, type Splice, splicedText, spliceOf } from "../../edits/splice";
import { UNIT_FILE } from "../../evaluation/terragrunt";
import { isValueFile } from "../../modules/files";
import { isWithin } from "../../modules/paths";
import type { Project } from "../../modules/project";
import { lineStartAt } from "../../syntax/lines";
import { literalText, nameOf } from "../../syntax/query";
import { SourceFile } from "../../syntax/source-file";
import type { Dialect, Span } from "../../syntax/tree";
import { contains } from "../../syntax/walk";
import { dialectOf } from "../navigation/entities";
import type { Mention } from "../navigation/mention";
import { isTerragruntFile, valueFilesOf } from "../navigation/module-files";
import { repositoryFiles } from "../navigation/reach";
import { inputsIn, terragruntFilesFor, unitsByFile } from "../navigation/terragrunt-mentions";
import { placeText } from "../refusal";
import type { Subject } from "./subject";

export function isGivenValue({ file, kind }: Mention): boolean {
  return kind === "variable" && (isValueFile(file.path) || isTerragruntFile(file.path));
}

/** An entry that another module may need stays, and gets a copy under the new name. */
export function renameGivenValues(
  project: Project,
  subject: Subject,
  mentions: readonly Mention[],
  newName: string,
): { changes: FileChange[]; notes: string[] } {
  const { folder } = subject.entity;
  const others = mentions.length > 0 ? othersDeclaring(project, subject) : [];
  const changes: FileChange[] = [];
  const shared: string[] = [];
  // A link and its target are one file, and take one edit.
  for (const [{ file }] of groupBy(mentions, (each) =>
    project.files.realPath(each.file.path),
  ).values()) {
    const dialect = dialectOf(project, { folder, file });
    const names = mentions.filter((each) => each.file === file).map(({ name }) => name);
    const kept = isValueFile(file.path)
      ? sharedValues(project, folder, file, others)
      : sharedInputs(project, subject, file, others);
    const entries = names.map((name) => ({
      name,
      kept: kept.find((entry) => contains(entry, name)),
    }));
    const renamed = entries.filter(
      ({ name, kept }) => !kept || !copyBefore(file, dialect, name, newName),
    );
    const text = renamedText(file, renamed, newName, dialect);
    if (renamed.length > 0)
      changes.push({
        file,
        newText: withoutCopies(new SourceFile(file.path, text), dialect, newName),
      });
    if (entries.some((entry) => entry.kept)) shared.push(placeText(project, folder, file));
  }
  const note = `${subject.name.text} stays beside ${newName} in ${shared.join(", ")}, as other code may need it.`;
  return { changes, notes: shared.length > 0 ? [note] : [] };
}

/** Whether the new name's entry is the copy that another module's rename has left above the old one. */
export function isCopy(project: Project, subject: Subject, mention: Mention): boolean {
  if (!isGivenValue(mention)) return false;
  const { file, name } = mention;
  const dialect = dialectOf(project, { folder: subject.entity.folder, file });
  const entries = entriesIn(file, dialect);
  const next = entries[entries.findIndex((entry) => contains(entry, name)) + 1];
  return (
    next?.name === subject.name.text && copyBefore(file, dialect, next, name.text) !== undefined
  );
}

interface Entry extends Span {
  readonly name: string | undefined;
  readonly code: string;
}

function entriesIn(file: SourceFile, dialect: Dialect): Entry[] {
  const entryOf = ({ start, end }: Span, name: string | undefined, value: Span): Entry => ({
    start,
    end,
    name,
    code: file.textOf(value),
  });
  if (isValueFile(file.path))
    return file
      .tree(dialect)
      .items.map((item) =>
        entryOf(item, nameOf(item), item.kind === "attribute" ? item.value : item),
      );
  return inputsIn(file).map(({ entry }) => entryOf(entry, literalText(entry.key), entry.value));
}

/** An entry of that name and the same value, directly before the one at `place`, up to that one. */
function copyBefore(
  file: SourceFile,
  dialect: Dialect,
  place: Span,
  name: string,
): Span | undefined {
  const entries = entriesIn(file, dialect);
  const index = entries.findIndex((entry) => contains(entry, place));
  const [copy, entry] = [entries[index - 1], entries[index]];
  if (copy?.name !== name || copy.code !== entry?.code) return undefined;
  const isAdjacent = /^[\s,]*$/.test(file.text.slice(copy.end, entry.start));
  return isAdjacent ? { start: copy.start, end: entry.start } : undefined;
}

/** Once the last module is renamed too, an entry and its copy are the same. */
function withoutCopies(file: SourceFile, dialect: Dialect, name: string): string {
  const copies = entriesIn(file, dialect)
    .filter((entry) => entry.name === name)
    .flatMap((entry) => copyBefore(file, dialect, entry, name) ?? []);
  return splicedText(
    file.text,
    copies.map((copy) => spliceOf(copy, "")),
  );
}

/** The other modules that have a variable of the same name. */
function othersDeclaring(project: Project, { entity, name }: Subject): string[] {
  const folders = repositoryFiles(project, entity.folder)
    .filter(({ path, text }) => !isValueFile(path) && text.includes(name.text))
    .map(({ path }) => dirname(path));
  return [...new Set(folders)].filter(
    (folder) => folder !== entity.folder && project.module(folder).variables.has(name.text),
  );
}

function sharedValues(
  project: Project,
  folder: string,
  file: SourceFile,
  others: readonly string[],
): readonly Span[] {
  const real = project.files.realPath(file.path);
  const isFound = (other: string): boolean =>
    valueFilesOf(project, other).some(({ path }) => project.files.realPath(path) === real);
  // Any root may be given a file whose place does not tie it to one.
  const isLoose =
    !isWithin(folder, file.path) &&
    !file.path.slice(project.boundaryOf(folder).length).includes(basename(folder));
  const isRoot = (other: string): boolean => project.callersOf(other).length === 0;
  const isOfUnit = unitsByFile(project, folder).has(join(dirname(file.path), UNIT_FILE));
  const isShared = others.some(
    (other) => isFound(other) || (isLoose && !isOfUnit && isRoot(other)),
  );
  return isShared ? file.tree(project.module(folder).dialect).items : [];
}

function sharedInputs(
  project: Project,
  { entity, name }: Subject,
  file: SourceFile,
  others: readonly string[],
): Span[] {
  const { folder } = entity;
  const units = unitsByFile(project, folder).get(file.path) ?? [];
  const isShared =
    units.some(({ root }) => root === undefined || others.includes(root)) ||
    terragruntFilesFor(project, folder).some(({ text }) => text.includes(`inputs.${name.text}`));
  return inputsIn(file).flatMap(({ entry, isInLocal }) => (isShared || isInLocal ? entry : []));
}

/** The copies come first, so that they take part in their paragraph's columns. */
function renamedText(
  file: SourceFile,
  entries: readonly { name: Span; kept: Span | undefined }[],
  newName: string,
  dialect: Dialect,
): string {
  const [copies, renames]: [Splice[], Splice[]] = [[], []];
  let shift = 0;
  for (const { name, kept } of entries) {
    renames.push(spliceOf({ start: name.start + shift, end: name.end + shift }, newName));
    if (kept === undefined) continue;
    const copy = file.textOf(kept) + separatorAfter(file, kept);
    copies.push(insertion(kept.start, copy));
    shift += copy.length;
  }
  const doubled = new SourceFile(file.path, splicedText(file.text, copies));
  return splicedText(doubled.text, keepingColumns(doubled, renames, dialect));
}

function separatorAfter({ text, isJson }: SourceFile, entry: Span): string {
  const before = text.slice(lineStartAt(text, entry.start), entry.start);
  if (before.trim() !== "") return ", ";
  return `${isJson ? "," : ""}${/\r?\n/.exec(text)?.[0] ?? "\n"}${before}`;
}
