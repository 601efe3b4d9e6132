import { applyEdits, modify, parse } from "jsonc-parser";
import { commandText, MOVED_SINCE, movedText } from "../../edits/migration";
import type { FileChange, Rewrite } from "../../edits/rewrite";
import { requireTerraform } from "../../edits/version-bounds";
import { isOverrideFile } from "../../modules/files";
import type { Declaration, Module } from "../../modules/module";
import type { Project } from "../../modules/project";
import { attributeOf } from "../../syntax/query";
import type { SourceFile } from "../../syntax/source-file";
import { contains } from "../../syntax/walk";
import type { Workspace } from "../../workspace/workspace";
import { impliedMoves } from "../implied-moves";
import { declarationsOf } from "../navigation/entities";
import { editsForEarlierName } from "./history";
import { renamedAddress } from "./new-name";
import { guardOldName } from "./state-commands";
import type { NameEdit, Subject } from "./subject";

/** What a rename needs besides new names, so that the state follows it. */
export interface Migration {
  readonly edits: readonly NameEdit[];
  /** The user moves the state, and until then the plan is meant to fail. */
  readonly isManual?: boolean;
  /** Adds its blocks to the rename. Gives the changes, and what the user must know or do. */
  finish(rewrite: Rewrite): { changes: FileChange[]; notes: string[] };
}

export function keepState(workspace: Workspace, subject: Subject, newName: string): Migration {
  const { project } = workspace;
  const { entity } = subject;
  if (entity.kind !== "resource" && entity.kind !== "call")
    return { edits: [], finish: (rewrite) => ({ changes: rewrite.finish(), notes: [] }) };

  const versions = project.versions(entity.folder);
  const address = renamedAddress(subject, newName);
  const earlierName = editsForEarlierName(project, subject, newName);
  const initNote = `Run ${commandText({ project, versions }, "init")}, as modules are installed by the name of their call.`;

  const isManual = !versions.atLeast(MOVED_SINCE);
  const finish: Migration["finish"] = (rewrite) => {
    if (isManual) {
      const notes = guardOldName(rewrite, project, subject, address);
      return { changes: rewrite.finish(), notes };
    }
    const notes = [
      ...requireTerraform(rewrite, versions, MOVED_SINCE),
      ...(entity.kind === "call" ? [initNote] : []),
    ];
    for (const { resource, text } of impliedMoves(workspace, entity))
      rewrite.insertBelow(resource.file, resource.block, text);
    const changes = earlierName ? rewrite.finish() : withMove(rewrite, project, subject, address);
    return { changes, notes };
  };
  return { edits: earlierName ?? [], isManual, finish };
}

function withMove(rewrite: Rewrite, project: Project, subject: Subject, to: string): FileChange[] {
  const { folder, address: from } = subject.entity;
  const module = project.module(folder);
  // A `.tf` file and its `.tofu` twin each need the block.
  const homes = declarationsOf(project, subject.entity).filter(
    ({ file }) => !isOverrideFile(file.path),
  );
  const earlierMove = homes.length === 1 ? lastMoveTo(module, from) : undefined;
  for (const { file, name } of homes) {
    const block = module.itemsOf(file).find((item) => contains(item, name));
    if (earlierMove) rewrite.insertBelow(earlierMove.file, earlierMove.block, movedText(from, to));
    else if (block && !file.isJson) rewrite.insertBelow(file, block, movedText(from, to));
  }
  const needsJson = (file: SourceFile): boolean =>
    file.isJson && !earlierMove && homes.some((home) => home.file === file);
  return rewrite.finish().map(({ file, newText }) => ({
    file,
    newText: needsJson(file) ? withJsonMove(newText, from, to) : newText,
  }));
}

/** A chain reads best in one place. */
function lastMoveTo(module: Module, address: string): Declaration | undefined {
  return module.blocks("moved").findLast(({ file, block }) => {
    const to = attributeOf(block, "to")?.value;
    return !file.isJson && to !== undefined && file.textOf(to).split("[")[0] === address;
  });
}

function withJsonMove(text: string, from: string, to: string): string {
  const { moved = [] } = parse(text) as { moved?: unknown };
  const indent = /\n([ \t]+)/.exec(text)?.[1];
  const formattingOptions = indent
    ? { insertSpaces: indent !== "\t", tabSize: indent.length }
    : undefined;
  const moves = [moved, { from, to }].flat();
  return applyEdits(text, modify(text, ["moved"], moves, { formattingOptions }));
}
