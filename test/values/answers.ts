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
}

/** Holds the variables and files that the expressions use, the chosen cases, and the answers. */
export function fixtureDirectory(dialect: Dialect): string {
  return join(__dirname, dialect);
}

function answersFile(dialect: Dialect): string {
  return join(fixtureDirectory(dialect), "answers.json.gz");
}

export function readCases(dialect: Dialect): string[] {
  const lines = readFileSync(join(fixtureDirectory(dialect), "cases.txt"), "utf8").split("\n");
  return lines.filter((line) => line !== "" && !line.startsWith("#"));
}

export function readAnswers(dialect: Dialect): Answer[] {
  return JSON.parse(gunzipSync(readFileSync(answersFile(dialect))).toString()) as Answer[];
}

export function writeAnswers(dialect: Dialect, answers: readonly Answer[]): void {
  writeFileSync(answersFile(dialect), gzipSync(JSON.stringify(answers), { level: 9 }));
}
