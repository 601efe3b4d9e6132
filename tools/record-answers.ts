/** Asks the real Terraform for the answers that test/values/differential.test.ts compares with. */
import { spawnSync, type SpawnSyncReturns } from "node:child_process";
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Dialect } from "../server/src/syntax/tree";
import { condaPrefix } from "../test/support/programs";
import { type Answer, fixtureDirectory, readCases, writeAnswers } from "../test/values/answers";
import { generate, LEGACY_GRAMMAR, MODERN_GRAMMAR } from "../test/values/grammars";

/** Set `SEED` to look for mistakes among fresh expressions. */
const SEED = Number(process.env.SEED ?? 1);
const BATCH_SIZE = 1000;

type Terraform = (args: string[], input?: string) => SpawnSyncReturns<string>;

interface Plan {
  readonly planned_values: { outputs: { types: { type: ["tuple", unknown[]] } } };
  readonly output_changes: {
    answers: { after: { succeeds?: boolean; json?: string | null; sensitive?: boolean }[] };
  };
}

function terraformIn(directory: string, version: string): Terraform {
  const program = join(condaPrefix("terraform", version), "bin", "terraform");
  const env = { CHECKPOINT_DISABLE: "1", HOME: directory };
  return (args, input) =>
    spawnSync(program, args, { cwd: directory, env, input, encoding: "utf8", maxBuffer: 2 ** 30 });
}

/** A null that is unified with a value has that value's type, and a plan shows it. */
function outputsFor(expressions: readonly string[]): string {
  const answers = expressions.map((expression) => {
    const json = `try(jsonencode(${expression}), null)`;
    return `{ succeeds = can(${expression}), json = ${json}, sensitive = issensitive(${json}) }`;
  });
  const types = expressions.map((expression) => `false ? try(${expression}, null) : null`);
  return Object.entries({ answers, types })
    .map(
      ([name, items]) =>
        `output "${name}" {\nsensitive = true\nvalue = [${items.join(",\n")}]\n}\n`,
    )
    .join("");
}

function askBatch(expressions: readonly string[], directory: string): Answer[] {
  const terraform = terraformIn(directory, "1.15.5");
  writeFileSync(join(directory, "outputs.tf"), outputsFor(expressions));
  const planning = terraform(["plan", "-no-color", "-out=plan"]);
  if (planning.status !== 0) throw new Error(planning.stderr);

  const plan = JSON.parse(terraform(["show", "-json", "plan"]).stdout) as Plan;
  const [, types] = plan.planned_values.outputs.types.type;
  return expressions.map((expression, i) => {
    const { succeeds, json, sensitive } = plan.output_changes.answers.after[i] ?? {};
    if (succeeds === false) return { expression, outcome: "error" };
    if (typeof json !== "string") return { expression, outcome: "unknown" };
    return { expression, outcome: "value", json, type: types[i], sensitive };
  });
}

function askModern(directory: string): Answer[] {
  const expressions = [...readCases("modern"), ...generate(MODERN_GRAMMAR, 8000, SEED)];
  const answers: Answer[] = [];
  while (expressions.length > 0) {
    answers.push(...askBatch(expressions.splice(0, BATCH_SIZE), directory));
  }
  return answers;
}

/** 0.11 has no `try`, so each expression takes a run of its own. */
function askLegacy(directory: string): Answer[] {
  const terraform = terraformIn(directory, "0.11.14");
  return [...readCases("legacy"), ...generate(LEGACY_GRAMMAR, 700, SEED)].map((expression) => {
    const { stdout } = terraform(["console"], `jsonencode("\${${expression}}")\n`);
    // The console exits with zero even after an error.
    if (stdout.trim() === "") return { expression, outcome: "error" };
    return { expression, outcome: "value", json: stdout.trim() };
  });
}

function record(dialect: Dialect, ask: (directory: string) => Answer[]): void {
  const directory = mkdtempSync(join(tmpdir(), "faultline-answers-"));
  try {
    cpSync(fixtureDirectory(dialect), directory, { recursive: true });
    const answers = ask(directory);
    writeAnswers(dialect, answers);
    console.log(`Recorded ${answers.length} answers in the ${dialect} dialect.`);
  } finally {
    rmSync(directory, { recursive: true });
  }
}

const [only] = process.argv.slice(2);
if (only !== "legacy") record("modern", askModern);
if (only !== "modern") record("legacy", askLegacy);
