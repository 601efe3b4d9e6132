/** A file that links make part of several modules is changed only in a way that mends them all. */
import { dirname, relative } from "pathe";
import type { FileChange, Fix } from "../edits/rewrite";
import { generatedIn, isLentToOthers } from "../modules/declared-elsewhere";
import { declares } from "../modules/interface";
import { namesUsedIn } from "../modules/names-used";
import type { Project } from "../modules/project";
import { unitsIn } from "../modules/units";
import type { Finding } from "./findings";

/** The findings of a module with the fixes that it would have alone, whatever a team accepts or ignores. */
type FindingsIn = (folder: string) => readonly Finding[];

export function withLinkedFixes(
  finding: Finding,
  project: Project,
  findingsIn: FindingsIn,
): Finding {
  const join = (fix: Fix): Fix | string => joinedFix(fix, finding, project, findingsIn);
  const joinAll = (fixes: readonly Fix[]): Fix[] =>
    fixes.map(join).filter((outcome) => typeof outcome !== "string");
  return {
    ...finding,
    fixes: () => joinAll(finding.fixes()),
    proposedFixes: () => joinAll(finding.proposedFixes()),
    withheldFixes: () =>
      finding.proposedFixes().flatMap((fix) => {
        const link = join(fix);
        if (typeof link !== "string") return [];
        const place = relative(project.boundaryOf(dirname(link)), link);
        return {
          title: fix.title,
          reason: `A link would take it to ${place} too, where it does not hold.`,
        };
      }),
  };
}

/** The fix, with what each other module needs for it; or the path of a link whose module has no such fix. */
function joinedFix(
  fix: Fix,
  finding: Finding,
  project: Project,
  findingsIn: FindingsIn,
): Fix | string {
  const { files } = project;
  const changes = new Map(fix.changes.map((change) => [files.realPath(change.file.path), change]));
  const agrees = ({ file, newText }: FileChange): boolean =>
    (changes.get(files.realPath(file.path))?.newText ?? newText) === newText;
  const isSameFinding = ({ rule, file, span }: Finding): boolean =>
    rule === finding.rule &&
    span.start === finding.span.start &&
    files.realPath(file.path) === files.realPath(finding.file.path);

  const parts = new Map([[dirname(finding.file.path), fix]]);
  for (const [real, { file }] of changes) {
    for (const alias of project.aliasesOf(file.path)) {
      const folder = dirname(alias);
      if (isOnlyLent(project, folder)) continue;
      const candidates = parts.has(folder)
        ? [parts.get(folder)]
        : findingsIn(folder).find(isSameFinding)?.fixes();
      const theirs = candidates?.find(
        (other) =>
          other?.changes.every(agrees) &&
          other.changes.some((change) => files.realPath(change.file.path) === real),
      );
      if (theirs === undefined) return alias;
      parts.set(folder, theirs);
      for (const change of theirs.changes) {
        const path = files.realPath(change.file.path);
        if (!changes.has(path)) changes.set(path, change);
      }
    }
  }
  if (parts.size === 1) return fix;
  const all = [...parts.values()];
  return {
    ...fix,
    safe: all.every(({ safe }) => safe),
    needsJudgement: all.some(({ needsJudgement }) => needsJudgement),
    changes: [...changes.values()],
    destroys: all.flatMap(({ destroys = [] }) => destroys),
    notes: [...new Set(all.flatMap(({ notes = [] }) => notes))],
  };
}

/** Such a folder holds nothing but parts of other modules, and Terraform cannot run it by itself. */
export function isOnlyLent(project: Project, folder: string): boolean {
  const module = project.module(folder);
  if (!module.files.every(({ path }) => isLentToOthers(project, path))) return false;
  const { addresses, openEnded } = generatedIn(project.files, folder);
  const isLacking = (address: string): boolean =>
    !declares(module, address) && !addresses.has(address);
  return (
    module.isEmpty ||
    (openEnded === undefined && namesUsedIn(unitsIn(module), isLacking).length > 0)
  );
}
