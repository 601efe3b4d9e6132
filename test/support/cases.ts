import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import type { Files } from "./memory-host";

const FOLDER = join(import.meta.dirname, "../cases");
const MARK = /[ \t]*# expect: ([\w|]+)/g;

/** A folder of test/cases. Its README explains the format. */
export interface Case {
  readonly name: string;
  /** Without their marks. */
  readonly files: Files;
  readonly marks: readonly Mark[];
  readonly fixed: Files | undefined;
  readonly before: Files | undefined;
  readonly quickFix: boolean;
  readonly afterFix: readonly RegExp[];
}

/** A finding of one of `families` belongs in the top-level block between these offsets. */
export interface Mark {
  readonly path: string;
  readonly families: readonly string[];
  readonly start: number;
  readonly end: number;
}

export const CASES: Case[] = readdirSync(FOLDER, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => readCase(name));

function readCase(name: string): Case {
  const all = readConfigurations(join(FOLDER, name));
  const own = all.filter(([path]) => !/^(fixed|before)\//.test(path));
  const { quickFix = false, afterFix = [] } = JSON.parse(
    readFileSync(join(FOLDER, name, "case.json"), "utf8"),
  ) as { quickFix?: boolean; afterFix?: string[] };
  return {
    name,
    files: Object.fromEntries(own.map(([path, text]) => [path, unmarked(text)])),
    marks: own.flatMap(([path, text]) => marksIn(path, text)),
    fixed: filesUnder("fixed/", all),
    before: filesUnder("before/", all),
    quickFix,
    afterFix: afterFix.map((pattern) => new RegExp(pattern)),
  };
}

type Entry = readonly [path: string, text: string];

function readConfigurations(folder: string): Entry[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && entry.name !== "case.json")
    .map((entry) => join(entry.parentPath, entry.name))
    .map((path) => [relative(folder, path).replaceAll("\\", "/"), readFileSync(path, "utf8")]);
}

function filesUnder(prefix: string, entries: readonly Entry[]): Files | undefined {
  const inside = entries
    .filter(([path]) => path.startsWith(prefix))
    .map(([path, text]): Entry => [path.slice(prefix.length), unmarked(text)]);
  return inside.length > 0 ? Object.fromEntries(inside) : undefined;
}

/** Goes by the layout that `terraform fmt` gives, so that the parser under test has no say. */
function marksIn(path: string, text: string): Mark[] {
  return [...text.matchAll(/^\w.*?^\}[^\n]*/gms)].flatMap(({ 0: block, index }) => {
    const start = unmarked(text.slice(0, index)).length;
    const end = start + unmarked(block).length;
    return [...block.matchAll(MARK)].map(([, families]) => ({
      path,
      families: families.split("|"),
      start,
      end,
    }));
  });
}

function unmarked(text: string): string {
  return text.replace(MARK, "");
}
