import type { FileChange } from "../edits/rewrite";
import type { Fix } from "../rules/rule";
import type { Dialect } from "../syntax/tree";
import type { Finding } from "./findings";
import type { Host } from "./host";
import type { Workspace } from "./workspace";

/** Each fix removes its finding, so only a fault of ours could take this many more than were found. */
const MAX_EXTRA_ROUNDS = 1000;

export interface FixOptions {
  readonly unsafe: boolean;
  /** Only findings in these files; a fix may still reach into their siblings. */
  readonly accepts?: (path: string) => boolean;
}

export interface AppliedFix {
  readonly finding: Finding;
  readonly fix: Fix;
}

export interface FixOutcome {
  readonly applied: readonly AppliedFix[];
  /** From each file as it was, to its text after all the fixes. */
  readonly changes: readonly FileChange[];
}

/** The fix that is applied when the user picks none. Hints are left alone. */
export function preferredFix(finding: Finding, among?: readonly Fix[]): Fix | undefined {
  if (finding.severity === "hint") return undefined;
  return (among ?? finding.fixes()).find((fix) => !fix.needsJudgement);
}

/** The preferred fix, unless it touches a file with a syntax error: nobody is there to look it over. */
export function bulkFix(finding: Finding, among?: readonly Fix[]): Fix | undefined {
  const fix = preferredFix(finding, among);
  return fix?.changes.every(({ file }) => file.isReadable(finding.dialect)) ? fix : undefined;
}

/** Applies fixes to the workspace's buffers, one at a time, until none is left. Writes nothing. */
export function fixModule(workspace: Workspace, folder: string, options: FixOptions): FixOutcome {
  const applied: AppliedFix[] = [];
  const changes = new Map<string, FileChange>();
  const maxRounds = workspace.check(folder).length + MAX_EXTRA_ROUNDS;
  for (
    let next = nextFix(workspace, folder, options);
    next;
    next = nextFix(workspace, folder, options)
  ) {
    if (applied.push(next) > maxRounds)
      throw new Error(`The fixes in ${folder} do not come to an end.`);
    for (const { file, newText } of next.fix.changes) {
      changes.set(file.path, { file: changes.get(file.path)?.file ?? file, newText });
      workspace.setBuffer(file.path, newText);
    }
  }
  return { applied, changes: [...changes.values()] };
}

function nextFix(
  workspace: Workspace,
  folder: string,
  { unsafe, accepts }: FixOptions,
): AppliedFix | undefined {
  for (const finding of workspace.check(folder)) {
    if (accepts?.(finding.file.path) === false) continue;
    // Writing a fix out takes a parse of its file, which is wasted on one that is not wanted.
    if (!unsafe && !finding.proposedFixes().some(({ safe }) => safe)) continue;
    const fix = bulkFix(finding);
    if (fix && (fix.safe || unsafe)) return { finding, fix };
  }
  return undefined;
}

/** What HashiCorp's parser has against a change, if anything. It does not read 0.11. */
export async function objectionTo(
  host: Host,
  changes: readonly FileChange[],
  dialect: Dialect,
): Promise<string | undefined> {
  if (dialect === "legacy") return undefined;
  for (const { file, newText } of changes) {
    if (file.isJson || !file.isReadable(dialect)) continue;
    const problem = await host.checkSyntax(newText);
    if (problem)
      return `${file.path} would not parse at line ${problem.line + 1}: ${problem.message}`;
  }
  return undefined;
}
