import { existsSync, mkdirSync } from "node:fs";
import { dirname, join } from "pathe";
import { absolutePath } from "../node/disk";
import { sync as writeAtomically } from "write-file-atomic";
import { repositoryOf } from "../modules/pins";
import { isWithin } from "../modules/project";
import { entryFor } from "../workspace/team/acceptance";
import {
  type AcceptedFinding,
  BASELINE_FILE_NAME,
  BaselineFile,
} from "../workspace/team/baseline-file";
import { counted, displayPath, printable } from "./output";
import { type AnalysisFlags, Targets } from "./targets";

const MOST_STALE_LISTED = 10;

interface BaselineFlags extends AnalysisFlags {
  readonly prune?: boolean;
}

/** Brings the entries of the named modules up to date. Those of other modules stay as they are. */
export function writeBaseline(paths: readonly string[], flags: BaselineFlags): void {
  const targets = new Targets(paths, flags);
  const { team } = targets.workspace;
  targets.findings();
  const stale = new Set(staleEntries(targets));
  const files = new Map(baselineFilesOf(targets).map((file) => [file.path, file]));
  const additions: { path: string; entry: AcceptedFinding }[] = [];
  for (const folder of flags.prune ? [] : targets.folders) {
    const file = team.baselineFileOf(folder) ?? newBaselineFile(targets, folder);
    files.set(file.path, file);
    for (const finding of targets.workspace.check(folder)) {
      if (finding.severity !== "hint" && targets.includes(finding.file.path))
        additions.push({ path: file.path, entry: entryFor(finding) });
    }
  }

  if (files.size === 0) throw new Error("there is no baseline file to prune");
  for (const [path, file] of files) {
    const kept = file.entries.filter((entry) => !stale.has(entry));
    const added = additions.filter((each) => each.path === path).map(({ entry }) => entry);
    write(file, [...kept, ...added]);
    const total = counted(kept.length + added.length, "finding");
    const changes = `${added.length} added, ${file.entries.length - kept.length} removed`;
    console.log(printable(`${displayPath(path)} accepts ${total}: ${changes}.`));
  }
}

/** What a check says besides its findings, so that nobody forgets what it leaves out. */
export function baselineNotes(targets: Targets): string[] {
  const accepted = targets.folders
    .flatMap((folder) => targets.workspace.verdict(folder).accepted)
    .filter(({ file }) => targets.includes(file.path));
  const stale = staleEntries(targets);
  const notes: string[] = [];
  if (accepted.length > 0)
    notes.push(
      `The baseline accepts ${counted(accepted.length, "finding")}; --no-baseline shows all.`,
    );
  if (stale.length === 0) return notes;
  const listed = stale.slice(0, MOST_STALE_LISTED);
  return [
    ...notes,
    `The baseline has ${counted(stale.length, "stale entry", "stale entries")}, which faultline baseline --prune removes:`,
    ...listed.map(({ folder, at, rule }) => printable(`  ${displayPath(folder)}: ${at} (${rule})`)),
    ...(stale.length > listed.length ? [`  and ${stale.length - listed.length} more`] : []),
  ];
}

function staleEntries(targets: Targets): AcceptedFinding[] {
  const { workspace } = targets;
  const checked = new Set(targets.folders);
  // A module under a named path that was not checked may be ignored, or gone.
  const isLeftBehind = (folder: string): boolean =>
    !checked.has(folder) && targets.includes(folder) && !targets.isLiveModule(folder);
  return [
    ...targets.folders.flatMap((folder) => workspace.verdict(folder).stale),
    ...baselineFilesOf(targets)
      .flatMap(({ entries }) => entries)
      .filter(({ folder }) => isLeftBehind(folder)),
  ];
}

function baselineFilesOf({ workspace, roots, folders }: Targets): BaselineFile[] {
  const files = [...roots, ...folders].flatMap((each) => workspace.team.baselineFileOf(each) ?? []);
  return [...new Set(files)].filter(({ file }) => file !== undefined);
}

/** Where the search from the module will find it. */
function newBaselineFile(
  { workspace: { team, files }, roots }: Targets,
  folder: string,
): BaselineFile {
  const places = [
    team.configurationOf(folder)?.folder,
    repositoryOf(files, folder),
    absolutePath(),
    ...roots,
  ];
  const home = places.find((place) => place !== undefined && isWithin(place, folder)) ?? folder;
  return new BaselineFile(join(home, BASELINE_FILE_NAME), undefined);
}

function write(baseline: BaselineFile, entries: readonly AcceptedFinding[]): void {
  const { path, file } = baseline;
  if (file === undefined && existsSync(path)) throw new Error(`${displayPath(path)} is not a file`);
  // Git on Windows may have checked it out with CRLF.
  const lineEnd = file?.text.includes("\r\n") ? "\r\n" : "\n";
  const text = baseline.textWith(entries).replaceAll("\n", lineEnd);
  if (text === file?.text) return;
  mkdirSync(dirname(path), { recursive: true });
  writeAtomically(path, text);
}
