import { createTwoFilesPatch, FILE_HEADERS_ONLY } from "diff";
import { counted } from "../common/counted";
import type { FileChange } from "../edits/rewrite";
import { type AppliedFix, bulkFix, fixModule, preferredFix } from "../workspace/fixing";
import { objectionTo } from "../workspace/reference-syntax";
import { baselineNotes } from "./baseline-status";
import { summarise } from "./formats/text";
import type { AnalysisFlags } from "./opening";
import { displayPath, exitCodeFor, printable } from "./output";
import { Targets } from "./targets";
import { assertIsFile } from "./team-files";
import { writeChanges } from "./write-changes";

interface FixFlags extends AnalysisFlags {
  readonly unsafe?: boolean;
  readonly diff?: boolean;
}

export async function fix(paths: readonly string[], flags: FixFlags): Promise<void> {
  if (flags.baseline) assertIsFile(flags.baseline);
  const targets = new Targets(paths, flags);
  const { workspace } = targets;
  const options = {
    unsafe: flags.unsafe ?? false,
    accepts: (path: string) => targets.includes(path),
  };
  // With --diff, standard output is a patch and nothing else.
  const say = flags.diff ? console.error : console.log;
  const exitCodeBefore = exitCodeFor(targets.findings());
  let fixCount = 0;

  for (const folder of targets.folders) {
    const { applied, changes } = fixModule(workspace, folder, options);
    if (applied.length === 0) continue;
    const objection = await objectionTo(
      workspace.host,
      changes,
      workspace.project.module(folder).dialect,
    );
    if (objection !== undefined)
      throw new Error(`nothing was written in ${displayPath(folder)}, as ${objection}`);
    if (flags.diff) process.stdout.write(changes.map(patchOf).join(""));
    else writeChanges(changes);
    for (const line of applied.flatMap(describe)) say(printable(line));
    fixCount += applied.length;
  }

  const left = targets.findings();
  const unparsed = left.filter((finding) => preferredFix(finding) && !bulkFix(finding));
  for (const path of new Set(unparsed.map(({ file }) => displayPath(file.path)))) {
    say(`${printable(path)}: left as it is, since it has a syntax error.`);
  }
  const done = `${flags.diff ? "Would apply" : "Applied"} ${counted(fixCount, "fix", "fixes")}.`;
  say(`${done} ${left.length > 0 ? "Left: " : ""}${summarise(left, targets.folders.length)}`);
  for (const note of baselineNotes(targets)) console.error(note);
  process.exitCode = flags.diff ? exitCodeBefore : exitCodeFor(left);
}

function describe({ finding, fix }: AppliedFix): string[] {
  const notes = (fix.notes ?? []).map((note) => `  ${note}`);
  return [`${displayPath(finding.file.path)}: ${fix.title} (${finding.rule.id})`, ...notes];
}

function patchOf({ file, newText }: FileChange): string {
  const path = displayPath(file.path);
  return createTwoFilesPatch(`a/${path}`, `b/${path}`, file.text, newText, undefined, undefined, {
    headerOptions: FILE_HEADERS_ONLY,
  });
}
