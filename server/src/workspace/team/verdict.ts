import { join } from "pathe";
import { type Files, isConfigurationFile } from "../../modules/files";
import type { Finding, RuleRun } from "../findings";
import { sortOut } from "./acceptance";
import type { AcceptedFinding } from "./baseline-file";
import type { Team } from "./team";

/** The findings in one module, as the team's files have them reported. */
export interface Verdict extends Pick<RuleRun, "sampled"> {
  /** In the order of the module's files and lines. */
  readonly findings: readonly Finding[];
  /** The findings that the baseline file holds. */
  readonly accepted: readonly Finding[];
  /** Its entries whose finding is gone for sure: their rule ran, and every file parses. */
  readonly stale: readonly AcceptedFinding[];
}

export function isIgnoredModule(team: Team, files: Files, folder: string): boolean {
  if (team.configurationOf(folder) === undefined) return false;
  const names = files.list(folder).files.filter(isConfigurationFile);
  return names.length > 0 && names.every((name) => team.ignores(join(folder, name)));
}

/** `run` is undefined for a module that is ignored. */
export function verdictOn(team: Team, folder: string, run: RuleRun | undefined): Verdict {
  const entries = team.baselineFileOf(folder)?.entriesIn(folder) ?? [];
  if (run === undefined) return { findings: [], accepted: [], stale: entries };
  const reported = run.findings.filter(({ file }) => !team.ignores(file.path));
  const { fresh, accepted, unmatched } = sortOut(reported, entries);
  const wasChecked = ({ environments = [] }: AcceptedFinding): boolean =>
    environments.every((name) => run.pickedEnvironments?.()?.includes(name) ?? true);
  return {
    findings: fresh,
    accepted,
    sampled: run.sampled,
    stale: unmatched.filter((entry) => run.foundAllOf(entry.rule) && wasChecked(entry)),
  };
}
