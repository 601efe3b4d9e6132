/**
 * Previews every module of every repository in a directory, and says what went wrong or took long.
 * Fails on a crash or a syntax error.
 */
import { relative } from "pathe";
import { noteLine } from "../../server/src/cli/formats/preview";
import { formatPreviewJson } from "../../server/src/cli/formats/preview-json";
import { previewOf } from "../../server/src/features/plan-preview/listing";
import { findModuleFolders } from "../../server/src/modules/call-graph";
import type { Project } from "../../server/src/modules/project";
import { openProject } from "../open-project";
import { type Row, table, withTotal } from "../table";
import { repositoriesIn } from "./repositories";

const SLOWEST_SHOWN = 10;
const SYNTAX_NOTE = /What this touches is unknown|was not read/;
const LIMIT_NOTE = /^(This|The rest) is unknown, as /;

interface Outcome {
  readonly folder: string;
  readonly files: number;
  readonly instances: number;
  readonly crashes: readonly string[];
  readonly syntaxErrors: readonly string[];
  readonly limits: readonly string[];
  readonly milliseconds: number;
}

function previewModule(project: Project, folder: string): Outcome {
  const start = performance.now();
  const finish = (found: Partial<Outcome>): Outcome => ({
    folder,
    files: 0,
    instances: 0,
    crashes: [],
    syntaxErrors: [],
    limits: [],
    milliseconds: Math.round(performance.now() - start),
    ...found,
  });
  try {
    const module = project.module(folder);
    const preview = previewOf(project, folder);
    // Printing can crash too.
    formatPreviewJson(preview);
    const notes = (kind: RegExp): string[] =>
      preview.notes.filter(({ message }) => kind.test(message)).map(noteLine);
    return finish({
      files: module.files.length,
      instances: preview.instances.length,
      syntaxErrors: notes(SYNTAX_NOTE),
      limits: notes(LIMIT_NOTE),
    });
  } catch (error) {
    return finish({
      crashes: [`${folder}: ${error instanceof Error ? error.stack : String(error)}`],
    });
  }
}

function previewRepository(root: string): Outcome[] {
  const project = openProject(root);
  return findModuleFolders(project.files, root).map((folder) => previewModule(project, folder));
}

function summaryOf(name: string, outcomes: readonly Outcome[]): Row {
  const sum = (count: (outcome: Outcome) => number): number =>
    outcomes.reduce((total, outcome) => total + count(outcome), 0);
  return [
    name,
    outcomes.length,
    sum(({ files }) => files),
    sum(({ instances }) => instances),
    sum(({ crashes }) => crashes.length),
    sum(({ syntaxErrors }) => syntaxErrors.length),
    sum(({ limits }) => limits.length),
    sum(({ milliseconds }) => milliseconds),
  ];
}

export function verifyPreviews(corpus: string): void {
  const repositories = repositoriesIn(corpus).map(({ name, root }) => ({
    name,
    outcomes: previewRepository(root),
  }));
  const all = repositories.flatMap(({ outcomes }) => outcomes);
  if (all.length === 0) throw new Error(`No folder of ${corpus} holds a module.`);

  const failures = all.flatMap(({ crashes, syntaxErrors }) => [...crashes, ...syntaxErrors]);
  const limits = new Set(all.flatMap((outcome) => outcome.limits));
  for (const line of [...failures, ...limits]) console.log(line);

  const columns = ["Modules", "Files", "Instances", "Crashes", "Syntax errors", "Limits", "ms"];
  const summaries = repositories.map(({ name, outcomes }) => summaryOf(name, outcomes));
  console.log(`\n${table(["Repository", ...columns], withTotal(summaries))}`);

  const slowest = all
    .toSorted((left, right) => right.milliseconds - left.milliseconds)
    .slice(0, SLOWEST_SHOWN)
    .map(({ folder, instances, milliseconds }) => [
      relative(corpus, folder),
      instances,
      milliseconds,
    ]);
  console.log(`\n${table(["Slowest modules", "Instances", "ms"], slowest)}`);
  if (failures.length > 0) process.exitCode = 1;
}
