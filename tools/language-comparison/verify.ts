/** Holds `check` against real `validate`, on the test data of Terraform's and OpenTofu's repositories. */
import { execFileSync, spawnSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, relative } from "node:path";
import { groupBy } from "../../server/src/common/collections";
import { findModuleFolders } from "../../server/src/modules/call-graph";
import { isConfigurationFile } from "../../server/src/modules/files";
import { createNodeHost } from "../../server/src/node/host";
import { stopsThePlan } from "../../server/src/rules/rule";
import { itemsWithin } from "../../server/src/syntax/walk";
import type { Finding } from "../../server/src/workspace/findings";
import { DEFAULT_SETTINGS } from "../../server/src/workspace/settings";
import { Workspace } from "../../server/src/workspace/workspace";
import { terraformProgram } from "../../test/support/programs";
import { readFacts, readPack } from "../facts";
import { openProject } from "../open-project";
import { type Row, table, withTotal } from "../table";

const PROGRAMS = { terraform: "1.15.5", opentofu: "1.11.5" } as const;
const MOST_NESTED = 10;
type Program = keyof typeof PROGRAMS;

interface Options {
  /** Within each repository. */
  readonly data: string;
  /** Keeps the files and the real programs' answers from one run to the next. */
  readonly cache?: string;
}

/** An error of the real program. */
interface Refusal {
  readonly summary: string;
  readonly file?: string;
  readonly firstLine?: number;
  readonly lastLine?: number;
}

interface Diagnostic {
  readonly severity: string;
  readonly summary: string;
  readonly range?: { filename: string; start: { line: number }; end: { line: number } };
}

type Outcome = "caught" | "missed" | "valid" | "flagged" | "undecided";

/** What only a download would mend. The loader has then taken the code, and `validate` has said nothing of it. */
const NEEDS_DOWNLOAD =
  /^(Missing required (provider|provisioner plugin)$|Module not installed|Inconsistent dependency lock|.*no available releases|registry\.\w+\.\w+\/)/;

/** No provider is installed, so the real programs say nothing of what these find. */
const OF_PROVIDERS = /^(conflict|value)\/|^schema\/(?!unknown-function|missing-input)/;

export function verifyLanguage(
  terraform: string,
  opentofu: string,
  { data, cache }: Options,
): void {
  const scratch = cache ?? join(tmpdir(), `faultline-language-${process.pid}`);
  const rows = Object.entries({ terraform, opentofu }).flatMap(([name, clone]): Row[] => {
    const program = name as Program;
    const outcomes = casesIn(program, clone, data, join(scratch, program)).map((root) =>
      judge(program, root),
    );
    const counts = groupBy(outcomes, (outcome) => outcome);
    const countOf = (outcome: Outcome): number => counts.get(outcome)?.length ?? 0;
    return [
      [program, ...(["caught", "missed", "valid", "flagged", "undecided"] as const).map(countOf)],
    ];
  });
  console.log(
    `\n${table(["Program", "Refused, caught", "Refused, missed", "Taken, quiet", "Taken, flagged", "Loaded only, flagged"], withTotal(rows))}`,
  );
  if (cache === undefined) rmSync(scratch, { recursive: true, force: true });
  if (rows.some(([, , , , flagged]) => flagged !== 0)) process.exitCode = 1;
}

/** Each file of a folder named `*-files` is a case, and so is each other outermost folder that holds a module. */
function casesIn(program: Program, clone: string, data: string, scratch: string): string[] {
  const source = join(scratch, "source");
  if (!existsSync(join(source, data))) {
    mkdirSync(source, { recursive: true });
    const input = execFileSync("git", ["-C", clone, "archive", `v${PROGRAMS[program]}`, data], {
      maxBuffer: Infinity,
    });
    execFileSync("tar", ["-x", "-C", source], { input });
  }
  const find = (folder: string): string[] => {
    const entries = readdirSync(folder, { withFileTypes: true });
    const files = entries.filter((entry) => entry.isFile() && isConfigurationFile(entry.name));
    if (/(valid|error|warning|import)-files$/.test(folder))
      return files.map(({ name }) => join(folder, name));
    if (files.length > 0) return [folder];
    return entries
      .filter((entry) => entry.isDirectory())
      .flatMap(({ name }) => find(join(folder, name)));
  };
  return find(join(source, data)).map((path) => {
    const root = join(scratch, "cases", relative(source, path));
    const copy = isConfigurationFile(basename(path)) ? join(root, basename(path)) : root;
    if (!existsSync(root)) cpSync(path, copy, { recursive: true });
    return root;
  });
}

/** A refusal is caught by an error or a warning on its lines, or within the block that they open. One that names no place is caught by any. */
function judge(program: Program, root: string): Outcome {
  const all = refusalsOf(program, root);
  const refusals = all.filter(({ summary }) => !NEEDS_DOWNLOAD.test(summary));
  const findings = findingsIn(program, root);
  const isAt = ({ file, firstLine = 0, lastLine = 0 }: Refusal, finding: Finding): boolean =>
    [finding, ...(finding.related ?? [])].some((place) => {
      const line = place.file.lines.positionAt(place.span.start).line + 1;
      if (file === undefined) return true;
      const lineOf = (offset: number): number => place.file.lines.positionAt(offset).line + 1;
      const block = itemsWithin(place.file.tree("modern").items).find(
        ({ start }) => lineOf(start) === firstLine,
      );
      const end = Math.max(lastLine, block ? lineOf(block.end) : 0);
      return place.file.path === join(root, file) && line >= firstLine && line <= end;
    });
  const isCaught = refusals.some((refusal) => findings.some((finding) => isAt(refusal, finding)));
  const alarms = findings.filter(
    ({ message }) => /\b(validation|init) fails/.test(message) || !message.includes(" plan"),
  );
  const outcome = outcomeOf(refusals.length > 0, all.length > 0, isCaught, alarms.length > 0);
  if (outcome === "valid") return outcome;
  console.log(`${outcome}: ${program} ${root.replace(/.*\/testdata\//, "")}`);
  for (const summary of new Set(refusals.map((each) => each.summary)))
    console.log(`  theirs: ${summary}`);
  for (const { rule, message } of findings) console.log(`  ours: ${rule.id}: ${message}`);
  return outcome;
}

function outcomeOf(
  isRefused: boolean,
  isOnlyLoaded: boolean,
  isCaught: boolean,
  hasAlarm: boolean,
): Outcome {
  if (isRefused) return isCaught ? "caught" : "missed";
  if (!hasAlarm) return "valid";
  return isOnlyLoaded ? "undecided" : "flagged";
}

function findingsIn(program: Program, root: string): Finding[] {
  const host = { ...createNodeHost(console.error), readFacts, readPack };
  const settings = { ...DEFAULT_SETTINGS, versions: { [program]: PROGRAMS[program] } };
  const workspace = new Workspace(host, { roots: [root], settings });
  return findModuleFolders(workspace.files, root)
    .flatMap((folder) => workspace.check(folder))
    .filter(({ rule }) => !OF_PROVIDERS.test(rule.id))
    .filter(
      ({ rule, ownSeverity }) =>
        (ownSeverity === "error" || ownSeverity === "warning") &&
        stopsThePlan({ rule, ownSeverity: "error" }),
    );
}

/** Run on a copy, with no provider to find and a proxy that refuses, so that nothing is downloaded. */
function refusalsOf(program: Program, root: string): Refusal[] {
  const answer = `${root}.answer`;
  if (existsSync(answer)) return JSON.parse(readFileSync(answer, "utf8")) as Refusal[];
  const cwd = `${root}.run`;
  cpSync(root, cwd, { recursive: true });
  const proxy = "http://127.0.0.1:9";
  const env = { HOME: cwd, CHECKPOINT_DISABLE: "1", HTTPS_PROXY: proxy, HTTP_PROXY: proxy };
  const run = (...args: string[]): string =>
    spawnSync(terraformProgram(program, PROGRAMS[program]), args, { cwd, env, encoding: "utf8" })
      .stdout;
  writeManifest(cwd);
  const { diagnostics } = JSON.parse(run("validate", "-json", "-no-tests")) as {
    diagnostics: Diagnostic[];
  };
  const refusals = diagnostics
    .filter(({ severity }) => severity === "error")
    .map(({ summary, range }) => ({
      summary,
      file: range?.filename,
      firstLine: range?.start.line,
      lastLine: range?.end.line,
    }));
  rmSync(cwd, { recursive: true });
  writeFileSync(answer, JSON.stringify(refusals));
  return refusals;
}

/** Lists the local calls as `init` would. So no `init` runs, and no remote source in the test data is contacted. */
function writeManifest(root: string): void {
  const project = openProject(root);
  const Modules = [{ Key: "", Source: "", Dir: "." }];
  for (const { Key, Dir } of Modules) {
    for (const { name, folder } of project.module(join(root, Dir)).calls.values()) {
      if (folder === undefined || Key.split(".").length > MOST_NESTED) continue;
      const Source = relative(join(root, Dir), folder).replace(/^(?!\.\.\/)/, "./");
      Modules.push({
        Key: Key === "" ? name : `${Key}.${name}`,
        Source,
        Dir: relative(root, folder),
      });
    }
  }
  mkdirSync(join(root, ".terraform/modules"), { recursive: true });
  const manifest = join(root, ".terraform/modules/modules.json");
  if (!existsSync(manifest)) writeFileSync(manifest, JSON.stringify({ Modules }));
}
