/**
 * Times the instant preview after a keystroke, in each module under a folder of a git repository,
 * beside the check of the same module. It counts processor time, so other programs do not disturb it.
 *
 *   npm run corpus:trial -- FOLDER
 */
import { relative, resolve } from "pathe";
import { previewTrial, trialSteps } from "../server/src/features/trial";
import { findModuleFolders, MAX_FOLDERS_SEARCHED } from "../server/src/modules/call-graph";
import { createNodeHost } from "../server/src/node/host";
import { DEFAULT_SETTINGS } from "../server/src/workspace/settings";
import { Workspace } from "../server/src/workspace/workspace";
import { readFacts, readPack } from "./facts";

const KEYSTROKES = 15;

const root = resolve(process.argv[2] ?? ".");
const host = { ...createNodeHost(console.error), readFacts, readPack };
const workspace = new Workspace(host, { roots: [root], settings: DEFAULT_SETTINGS, since: "HEAD" });

/** The median, in milliseconds. */
function afterKeystroke(folder: string, work: () => unknown): number {
  const { files } = workspace.project.module(folder);
  const [largest] = files.toSorted((a, b) => b.text.length - a.text.length);
  if (largest === undefined) return 0;
  const times = Array.from({ length: KEYSTROKES }, (_, count) => {
    const start = process.cpuUsage();
    workspace.setBuffer(largest.path, `${largest.text}\nlocals { typed = ${count} }\n`);
    work();
    return millisecondsSince(start);
  });
  workspace.setBuffer(largest.path, undefined);
  return Math.round(times.sort((a, b) => a - b)[Math.floor(KEYSTROKES / 2)] ?? 0);
}

/** For how long the server answers nothing else, at worst, in milliseconds. */
function longestStep(folder: string): number {
  const steps = trialSteps(workspace, folder, { variables: [] }, { isSinceHead: false });
  let longest = 0;
  for (let isDone = false; !isDone;) {
    const start = process.cpuUsage();
    isDone = steps.next().done === true;
    longest = Math.max(longest, millisecondsSince(start));
  }
  return Math.round(longest);
}

function millisecondsSince(start: NodeJS.CpuUsage): number {
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

const rows = findModuleFolders(workspace.files, root, MAX_FOLDERS_SEARCHED).map((folder) => {
  const preview = (isSinceHead: boolean): number =>
    previewTrial(workspace, folder, { variables: [] }, { isSinceHead }).review.changes.length;
  return {
    module: relative(root, folder) || ".",
    instances: preview(false),
    check: afterKeystroke(folder, () => workspace.check(folder)),
    preview: afterKeystroke(folder, () => preview(false)),
    "since HEAD": afterKeystroke(folder, () => preview(true)),
    "longest step": longestStep(folder),
  };
});
console.table(rows);
