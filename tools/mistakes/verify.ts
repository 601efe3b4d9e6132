/** Makes one mistake in each of many working configurations, and asks who notices: `terraform validate`, or we. */
import { isLoud } from "../../server/src/rules/rule";
import type { Place } from "../../server/src/syntax/source-file";
import type { Finding } from "../../server/src/workspace/findings";
import type { Workspace } from "../../server/src/workspace/workspace";
import { withCleanup } from "../../test/support/cleanup";
import { moduleCall } from "../../test/support/fixtures";
import { type Files, memoryWorkspace, ROOT } from "../../test/support/memory-host";
import {
  type Diagnostic,
  type TerraformProject,
  terraformProject,
} from "../../test/support/terraform";
import { cachedAsync } from "../miner/cache";
import { table, withTotal } from "../table";
import { KINDS } from "./kinds";
import { type Mutant, mutantsOf } from "./mutants";

const TERRAFORM = "1.15.5";
const LEAST_CAUGHT = 0.95;
const ACCEPTED = "";

interface Options {
  readonly seed: string;
  readonly count: number;
  readonly providerVersion?: string;
}

type Grade = "caught" | "elsewhere" | "missed" | "only ours" | "accepted";

export async function verifyMistakes(folder: string, options: Options): Promise<void> {
  const mutants = mutantsOf(folder, options.seed, options.count, options.providerVersion);
  const key = JSON.stringify([TERRAFORM, mutants.map(({ text }) => text)]);
  const name = `mistakes-${Object.keys(mutants[0]?.providers ?? {}).join()}-${options.seed}`;
  const refusals = await cachedAsync(name, key, () => withCleanup(() => refusalsOf(mutants)));

  const workspace = memoryWorkspace({
    ...filesOf(mutants, "original", "o"),
    ...filesOf(mutants, "text"),
  });
  const graded = mutants.flatMap((mutant, index) => {
    const refusal = refusals[index];
    if (typeof refusal !== "string") return [];
    const findings = findingsGained(workspace, index);
    const grade = gradeOf(mutant, refusal, findings);
    if (grade !== "caught" && grade !== "accepted") {
      const code = mutant.places.map(({ start, end }) => mutant.text.slice(start, end).trim());
      const said = findings.map(({ rule, message }) => `${rule.id}: ${message}`);
      const parts = [code.join(" in "), refusal, ...said].filter(Boolean);
      const shown = parts.map((part) => part.replace(/\s+/g, " ").slice(0, 160));
      console.log(`${grade} (${mutant.kind}): ${shown.join(" | ")}`);
    }
    return { kind: mutant.kind, grade };
  });

  const count = (kind: string | undefined, ...grades: Grade[]): number =>
    graded.filter((each) => each.kind === (kind ?? each.kind) && grades.includes(each.grade))
      .length;
  const rows = Object.keys(KINDS).map((kind) => [
    kind,
    count(kind, "caught", "elsewhere", "missed"),
    ...(["caught", "elsewhere", "only ours"] as const).map((grade) => count(kind, grade)),
  ]);
  const header = ["Mistake", "Refused", "Found there", "Found elsewhere", "Only ours"];
  console.log(`\n${table(header, withTotal(rows))}`);
  const refused = count(undefined, "caught", "elsewhere", "missed");
  if (count(undefined, "caught") < LEAST_CAUGHT * refused) process.exitCode = 1;
}

function filesOf(mutants: readonly Mutant[], form: "original" | "text", prefix = "m"): Files {
  return Object.fromEntries(
    mutants.map((each, index) => [`${prefix}${index}/main.tf`, each[form]]),
  );
}

/** The errors and warnings that the original lacks. */
function findingsGained(workspace: Workspace, index: number): Finding[] {
  const findingsIn = (prefix: string): Finding[] =>
    workspace.check(`${ROOT}/${prefix}${index}`).filter(isLoud);
  const known = new Set(findingsIn("o").map(({ message }) => message));
  return findingsIn("m").filter(({ message }) => !known.has(message));
}

function gradeOf({ places }: Mutant, refusal: string, findings: readonly Finding[]): Grade {
  if (refusal === ACCEPTED) return findings.length > 0 ? "only ours" : "accepted";
  const isThere = ({ span }: Place): boolean =>
    places.some(({ start, end }) => span.start <= end && span.end >= start);
  if (findings.some(isThere)) return "caught";
  return findings.length > 0 ? "elsewhere" : "missed";
}

/** For each, Terraform's first error. Null where it refuses the original too. */
async function refusalsOf(mutants: readonly Mutant[]): Promise<(string | null)[]> {
  const project = terraformProject({ terraform: TERRAFORM, providers: mutants[0]?.providers });
  const all = [...mutants.keys()];
  project.write(filesOf(mutants, "original"));
  project.write(callsOf(all));
  await project.init();
  const broken = await errorsAmong(project, all);
  project.write(filesOf(mutants, "text"));
  const errors = await errorsAmong(
    project,
    all.filter((index) => !broken.has(index)),
  );
  return all.map((index) => (broken.has(index) ? null : (errors.get(index) ?? ACCEPTED)));
}

function callsOf(indexes: readonly number[]): Record<string, string> {
  return { "main.tf": indexes.map((index) => moduleCall(`m${index}`, `./m${index}`)).join("") };
}

/** An error in loading, or a cycle, hides all others. So it asks again about the rest, until they pass. */
async function errorsAmong(
  project: TerraformProject,
  indexes: readonly number[],
): Promise<Map<number, string>> {
  project.write(callsOf(indexes));
  const { stdout } = await project.run("validate", "-json");
  const { diagnostics } = JSON.parse(stdout) as { diagnostics: Diagnostic[] };
  const errors = new Map<number, string>();
  for (const { severity, summary, detail, range } of diagnostics.toReversed()) {
    if (severity !== "error") continue;
    const name = /(?:^|module\.)m(\d+)\b/.exec(`${range?.filename ?? ""} ${summary} ${detail}`);
    if (name === null) throw new Error(`Terraform refuses no one module: ${summary}. ${detail}`);
    errors.set(Number(name[1]), summary);
  }
  const rest = indexes.filter((index) => !errors.has(index));
  return errors.size === 0 ? errors : new Map([...errors, ...(await errorsAmong(project, rest))]);
}
