import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "pathe";
import { findModuleFolders, reachable } from "../../server/src/modules/call-graph";
import type { Module } from "../../server/src/modules/module";
import type { Files } from "../../test/support/memory-host";
import { openProject } from "../open-project";

const REPOSITORY = join(__dirname, "../..");

/** A larger module takes the time of hundreds of trials, and shows no more. */
const MAX_CHARACTERS = 100_000;

/** A module with those that it calls. */
export interface ModuleSample {
  readonly name: string;
  readonly files: Files;
  /** The module's own folder among the files. */
  readonly folder: string;
}

export interface PlanSample extends ModuleSample {
  readonly plan: string;
}

export interface Samples {
  /** One list for each origin, so that a large corpus does not crowd out the files that have findings. */
  readonly modules: readonly (readonly ModuleSample[])[];
  readonly plans: readonly PlanSample[];
}

/** The project's own files, and the repositories in `corpus`. */
export function readSamples(corpus?: string): Samples {
  const ownModules = (folder: string): ModuleSample[] => modulesUnder(join(REPOSITORY, folder));
  const planned = ownModules("test/plans");
  const modules = [
    ownModules("test/cases"),
    singleFilesUnder(join(REPOSITORY, "test/fixes")),
    [...ownModules("examples"), ...planned],
  ];
  if (corpus !== undefined) {
    const real = modulesUnder(corpus);
    if (real.length === 0) throw new Error(`There is no module in ${corpus}.`);
    modules.push(real);
  }
  return { modules, plans: planned.flatMap(withPlan) };
}

function modulesUnder(root: string): ModuleSample[] {
  const project = openProject(root);
  const moduleAt = (folder: string): Module => project.moduleIn(folder, "modern");
  const calleesOf = (folder: string): string[] =>
    [...moduleAt(folder).calls.values()].flatMap((call) => call.folder ?? []);
  return findModuleFolders(project.files, root).flatMap((folder) => {
    const files = reachable(folder, calleesOf)
      .map(moduleAt)
      .flatMap(({ sources }) => [...sources.configuration, ...sources.values]);
    if (files.reduce((size, { text }) => size + text.length, 0) > MAX_CHARACTERS) return [];
    const entries = files.map(({ path, text }) => [relative(root, path), text] as const);
    return { name: folder, files: Object.fromEntries(entries), folder: relative(root, folder) };
  });
}

function singleFilesUnder(root: string): ModuleSample[] {
  return readdirSync(root, { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".tf"))
    .sort()
    .map((path) => ({
      name: join(root, path),
      files: { [join(dirname(path), "main.tf")]: readFileSync(join(root, path), "utf8") },
      folder: dirname(path),
    }));
}

function withPlan(module: ModuleSample): PlanSample[] {
  const path = join(module.name, "plan.json");
  return existsSync(path) ? [{ ...module, plan: readFileSync(path, "utf8") }] : [];
}
