import { dirname } from "pathe";
import type { Fix } from "../../../server/src/edits/rewrite";
import { declarationsInFile } from "../../../server/src/features/navigation/configuration-mentions";
import { proven, refactoringsAt } from "../../../server/src/features/refactorings";
import { Refusal } from "../../../server/src/features/refusal";
import { renameAt } from "../../../server/src/features/rename";
import { attributeOf, isDynamic } from "../../../server/src/syntax/query";
import type { SourceFile } from "../../../server/src/syntax/source-file";
import type { Block } from "../../../server/src/syntax/tree";
import { itemsWithin } from "../../../server/src/syntax/walk";
import type { Workspace } from "../../../server/src/workspace/workspace";
import { faultsOf } from "./faults";

/** No real name ends in this. */
const SUFFIX = "_zq9";

export interface Trial {
  readonly kind: "rename" | "count" | "dynamic";
  readonly file: SourceFile;
  readonly offset: number;
  /** Of what is renamed. */
  readonly name?: string;
}

export interface Outcome {
  readonly fix?: Fix;
  readonly refusal?: string;
  readonly faults: readonly string[];
}

/** Every rename and refactoring that a user could ask for in a module. */
export function trialsIn({ project }: Workspace, folder: string): Trial[] {
  const module = project.module(folder);
  return module.files.flatMap((file) => {
    const renames = declarationsInFile(file, module.dialect)
      .filter(({ kind }) => kind !== "provider")
      .map(({ name }): Trial => ({ kind: "rename", file, offset: name.start, name: name.text }));
    if (module.dialect === "legacy" || file.isJson) return renames;
    const refactorings = itemsWithin(module.itemsOf(file)).flatMap((item): Trial[] => {
      const kind = item.kind === "block" ? refactoringOf(item) : undefined;
      return kind ? [{ kind, file, offset: item.start }] : [];
    });
    return [...renames, ...refactorings];
  });
}

function refactoringOf(block: Block): Trial["kind"] | undefined {
  if (isDynamic(block)) return "dynamic";
  const hasState = block.type.text === "resource" || block.type.text === "module";
  return hasState && attributeOf(block, "count") ? "count" : undefined;
}

export function attempt(workspace: Workspace, trial: Trial): Outcome {
  const fix = fixFor(workspace, trial);
  if (typeof fix === "string") return { refusal: fix, faults: [] };
  const asBefore = trial.kind === "count" ? indexesFor(fix) : withoutSuffix;
  const freezesInputs = trial.kind === "dynamic" && !fix.safe;
  const folder = dirname(trial.file.path);
  return { fix, faults: faultsOf(workspace, folder, fix, asBefore, { freezesInputs }) };
}

/** Or else why there is none. */
function fixFor(workspace: Workspace, { file, offset, name }: Trial): Fix | string {
  if (name === undefined) {
    const module = workspace.project.module(dirname(file.path));
    const offer = refactoringsAt(workspace, module, file, { start: offset, end: offset }).at(-1);
    if (offer === undefined) return "Nothing is offered.";
    const tried = proven(workspace, offer);
    return "reason" in tried ? tried.reason : tried;
  }
  try {
    return renameAt(workspace, file, offset, name + SUFFIX) ?? "Nothing is named here.";
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}

function withoutSuffix(text: string): string {
  return text.replaceAll(SUFFIX, "");
}

/** Reads the new `moved` blocks backwards. */
function indexesFor({ changes }: Fix): (text: string) => string {
  const moves = changes.flatMap(({ file, newText }) =>
    [...newText.matchAll(/from = (.*\[\d+\])\s+to +?= (.*"\])/g)].filter(
      ([move]) => !file.text.includes(move),
    ),
  );
  return (text) => moves.reduce((old, [, from = "", to = ""]) => old.replaceAll(to, from), text);
}
