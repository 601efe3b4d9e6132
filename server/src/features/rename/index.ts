import { groupBy } from "../../common/collections";
import { keepingColumns } from "../../edits/respelling";
import { type Fix, Rewrite } from "../../edits/rewrite";
import { spliceOf } from "../../edits/splice";
import type { Project } from "../../modules/project";
import type { SourceFile } from "../../syntax/source-file";
import { harmOf } from "../../workspace/gate";
import type { Workspace } from "../../workspace/workspace";
import { refuseShared } from "../edit-guards";
import { dialectOf, mentionsOf } from "../navigation/entities";
import { Refusal } from "../refusal";
import { isGivenValue, renameGivenValues } from "./given-values";
import { checkNewName } from "./new-name";
import { keepState } from "./state";
import { type NameEdit, type Subject, subjectAt } from "./subject";
import { checkUsers } from "./users";

/** Undefined where there is nothing to rename. Throws a `Refusal` where it would break something. */
export function renameAt(
  workspace: Workspace,
  file: SourceFile,
  offset: number,
  newName: string,
): Fix | undefined {
  const { project } = workspace;
  const subject = subjectAt(project, file, offset);
  if (subject === undefined) return undefined;
  const { entity, name, reach } = subject;
  const title = `Rename ${name.text} to ${newName}`;
  if (newName === name.text) return { title, safe: true, changes: [] };
  checkNewName(project, subject, newName);
  const onUsers = checkUsers(project, subject);

  const migration = keepState(workspace, subject, newName);
  const mentions = mentionsOf(project, entity, reach);
  const edits = mentions
    // A moved block tells what happened, in the names of that time.
    .filter(({ role }) => role !== "moved-from" && role !== "moved-to")
    .filter((mention) => !isGivenValue(mention))
    .map((mention) => ({ mention, text: newName }));
  const code = migration.finish(respelt(project, subject, [...edits, ...migration.edits]));
  refuseShared(project, entity.folder, code.changes);
  const values = renameGivenValues(project, subject, mentions.filter(isGivenValue), newName);
  const changes = [...code.changes, ...values.changes];
  const harm = migration.isManual ? undefined : harmOf(workspace, changes);
  if (harm !== undefined) throw new Refusal(harm);
  return { title, safe: true, changes, notes: [...code.notes, ...values.notes, ...onUsers] };
}

function respelt(project: Project, { entity }: Subject, edits: readonly NameEdit[]): Rewrite {
  const { dialect } = project.module(entity.folder);
  const rewrite = new Rewrite(dialect);
  for (const [file, inFile] of groupBy(edits, ({ mention }) => mention.file)) {
    // A name that is reached in two ways is still written once.
    const splices = new Map(
      inFile.map(({ mention: { name }, text }) => [name.start, spliceOf(name, text)]),
    );
    const ofFile = dialectOf(project, { folder: entity.folder, file });
    rewrite.splice(file, keepingColumns(file, [...splices.values()], ofFile));
  }
  return rewrite;
}
