import { openCommit } from "../node/commit";
import { absolutePath } from "../node/disk";
import { isInRepository, stagedFiles } from "../node/git";
import { baselineNotes } from "./baseline-status";
import { modulesAffectedBy } from "./changed-modules";
import { formatGitHub } from "./formats/github";
import { formatJson } from "./formats/json";
import { formatSarif } from "./formats/sarif";
import { formatText } from "./formats/text";
import type { AnalysisFlags } from "./opening";
import type { Outcome } from "./outcome";
import { EXIT, exitCodeFor } from "./output";
import { withoutRepeats } from "./repeats";
import { Targets } from "./targets";
import { assertIsFile } from "./team-files";
import { unsearchedNotes } from "./unsearched";

export const FORMATS = {
  text: formatText,
  json: formatJson,
  sarif: formatSarif,
  github: formatGitHub,
};

interface CheckFlags extends AnalysisFlags {
  readonly format: keyof typeof FORMATS;
  readonly exitZero?: boolean;
  readonly changed?: boolean;
}

export function check(paths: readonly string[], flags: CheckFlags): Outcome {
  if (flags.baseline) assertIsFile(flags.baseline);
  const targets = flags.changed ? changedTargets(paths, flags) : new Targets(paths, flags);
  const findings = withoutRepeats(targets.findings());
  return {
    output: FORMATS[flags.format](findings, targets),
    notes: [
      ...(flags.changed ? [] : unsearchedNotes(targets)),
      ...targets.unreadNotes(),
      ...baselineNotes(targets),
    ],
    exitCode: flags.exitZero ? EXIT.clean : exitCodeFor(findings),
  };
}

/** For a hook before a commit. Git is asked too, since pre-commit names no file that was deleted. */
function changedTargets(named: readonly string[], flags: CheckFlags): Targets {
  const top = absolutePath();
  if (!isInRepository(top) && named.every((path) => absolutePath(path) === top))
    throw new Error("--changed needs a git repository, or the names of the changed files");
  const head = openCommit(top, "HEAD", (failure) => {
    throw failure;
  });
  const paths = [...named.map((path) => absolutePath(path)), ...stagedFiles(top)];
  const folders = modulesAffectedBy(paths, top, flags);
  const since = flags.since ?? (head && "HEAD");
  return new Targets(["."], { ...flags, since }, new Set(folders));
}
