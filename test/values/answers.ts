import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import type { Dialect } from "../../server/src/syntax/tree";

/** What the real Terraform made of an expression. */
export interface Answer {
  readonly expression: string;
  /** `unknown` also covers infinity, which has no JSON. */
  readonly outcome: "value" | "error" | "unknown";
  /** As `jsonencode` gives it, which keeps every digit. */
  readonly json?: string;
  /** In the notation of Terraform's JSON plans. 0.11 has none. */
  readonly type?: unknown;
  /** Whether any part is sensitive. */
  readonly sensitive?: boolean;
  /** How much of the value the plan knew. `shape` is its keys or length, but not all inside. */
  readonly planned?: "all" | "shape" | "nothing";
}

/** `planned` is the modern dialect over values that are known only after apply. */
export type Suite = Dialect | "planned";

/** Holds the variables and files that the expressions use, the chosen cases, and the answers. */
export function fixtureDirectory(suite: Suite): string {
  return join(__dirname, suite);
}

/** Set `ANSWERS` to a folder to record and test a fresh seed while the committed one stays. */
function answersFile(suite: Suite): string {
  const folder = process.env.ANSWERS;
  return folder
    ? join(folder, `${suite}.json.gz`)
    : join(fixtureDirectory(suite), "answers.json.gz");
}

/** The names of the built-in functions of Terraform 1.15.5, one a line. */
export const FUNCTIONS_FILE = join(fixtureDirectory("modern"), "functions.txt");

export function readLines(path: string): string[] {
  const lines = readFileSync(path, "utf8").split("\n");
  return lines.filter((line) => line !== "" && !line.startsWith("#"));
}

export function readCases(suite: Suite): string[] {
  return readLines(join(fixtureDirectory(suite), "cases.txt"));
}

export function readAnswers(suite: Suite): Answer[] {
  return JSON.parse(gunzipSync(readFileSync(answersFile(suite))).toString()) as Answer[];
}

export function writeAnswers(suite: Suite, answers: readonly Answer[]): void {
  writeFileSync(answersFile(suite), gzipSync(JSON.stringify(answers), { level: 9 }));
}
