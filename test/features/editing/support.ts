import { dirname } from "pathe";
import type { FileChange, Fix } from "../../../server/src/edits/rewrite";
import {
  extractionAt,
  proven,
  refactoringsAt,
  type Unavailable,
} from "../../../server/src/features/refactorings";
import { renameAt } from "../../../server/src/features/rename";
import type { Project } from "../../../server/src/modules/project";
import type { SourceFile } from "../../../server/src/syntax/source-file";
import type { Workspace } from "../../../server/src/workspace/workspace";
import { type Files, memoryWorkspace, ROOT } from "../../support/memory-host";

export interface Cursor {
  readonly workspace: Workspace;
  readonly project: Project;
  readonly file: SourceFile;
  readonly offset: number;
}

export interface Edited {
  readonly files: Files;
  readonly notes: string;
}

export function withoutMarks(files: Files): Files {
  const entries = Object.entries(files).map(([name, text]) => [name, text.replace(/[«»‸]/g, "")]);
  return Object.fromEntries(entries) as Files;
}

/** The cursor stands at `‸`, or else at the first `«`. `before` is what is deployed. */
export function cursorIn(files: Files, before?: Files): Cursor {
  const mark = Object.values(files).some((text) => text.includes("‸")) ? "‸" : "«";
  const [name, text = ""] = Object.entries(files).find(([, each]) => each.includes(mark)) ?? [];
  const workspace = memoryWorkspace(withoutMarks(files), { before });
  const { project } = workspace;
  const file = project.files.read(`${ROOT}/${name}`);
  if (file === undefined) throw new Error("No file has a cursor.");
  return {
    workspace,
    project,
    file,
    offset: text.slice(0, text.indexOf(mark)).replace(/[«»]/g, "").length,
  };
}

/** Puts the cursor after the first `text` in a file. */
export function after(files: Files, name: string, text: string): Files {
  if (!files[name]?.includes(text)) throw new Error(`${name} does not contain ${text}`);
  return { ...files, [name]: files[name].replace(text, () => `${text}‸`) };
}

export function renamed(files: Files, newName: string, before?: Files): Edited {
  const { workspace, file, offset } = cursorIn(files, before);
  const fix = renameAt(workspace, file, offset, newName);
  if (fix === undefined) throw new Error("There is nothing to rename.");
  return edited(files, fix);
}

export function offersIn(files: Files, before?: Files): (Fix | Unavailable)[] {
  const { workspace, project, file, offset } = cursorIn(files, before);
  const module = project.module(dirname(file.path));
  const offers = refactoringsAt(workspace, module, file, { start: offset, end: offset });
  return offers.map((offer) => proven(workspace, offer));
}

/** Throws the reason of a refactoring that is not available. */
export function refactored(files: Files, before?: Files): Edited {
  return edited(files, offersIn(files, before)[0]);
}

/** Moves what stands between `«` and `»`, or the block at `‸`, into a new module. */
export function extracted(files: Files, before?: Files): Edited {
  const { workspace, project, file, offset } = cursorIn(files, before);
  const marked = files[file.path.slice(ROOT.length + 1)] ?? "";
  const selection = { start: offset, end: Math.max(offset, marked.indexOf("»") - 1) };
  const offer = extractionAt(workspace, project.module(dirname(file.path)), file, selection);
  return edited(files, offer && proven(workspace, offer));
}

function edited(files: Files, offer: Fix | Unavailable | undefined): Edited {
  if (offer === undefined) throw new Error("Nothing is offered.");
  if ("reason" in offer) throw new Error(offer.reason);
  const { changes, notes = [] } = offer;
  return { files: withChanges(withoutMarks(files), changes), notes: notes.join(" ") };
}

export function withChanges(files: Files, changes: readonly FileChange[]): Files {
  const entries = changes.map(({ file, newText }) => [file.path.slice(ROOT.length + 1), newText]);
  return { ...files, ...(Object.fromEntries(entries) as Files) };
}

export function moved(from: string, to: string): string {
  return `\nmoved {\n  from = ${from}\n  to   = ${to}\n}\n`;
}
