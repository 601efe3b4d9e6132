import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fieldOf, type Fields } from "../../server/src/knowledge/schema";
import {
  type Diagnostic,
  diagnosticsIn,
  type TerraformProject,
} from "../../test/support/terraform";
import type { Sample } from "./sample";

const PLAN_FILE = "samples.plan";
/** What a provider's crash gives the resources that were still to come. */
const CANCELLED = "Request cancelled";

interface Plan {
  readonly resource_changes?: {
    readonly type: string;
    readonly change: { readonly after: unknown; readonly after_unknown: unknown };
  }[];
}

/** By type, the computed attributes that a real plan knew. A type that would not plan is left out. */
export async function measure(
  project: TerraformProject,
  samples: readonly Sample[],
): Promise<Map<string, string[]>> {
  const early = new Map<string, string[]>();
  let pending = samples;
  while (pending.length > 0) {
    const { errors, plan } = await planOf(project, pending);
    for (const { type, change } of plan?.resource_changes ?? []) {
      const sample = pending.find((each) => each.type === type);
      if (sample === undefined) continue;
      const known = knownPaths(sample.fields, change.after, change.after_unknown);
      const computed = known.filter((path) => !sample.sets(path));
      early.set(type, computed);
    }
    const left = pending.filter(({ type }) => !early.has(type));
    const verdicts = left.map((sample) => mend(sample, errors));
    if (left.length > 0 && verdicts.every((verdict) => verdict === undefined)) {
      if (!errors.some(({ summary }) => summary === CANCELLED)) {
        throw new Error(errors.map(({ summary, detail }) => `${summary}: ${detail}`).join("\n"));
      }
      return new Map([...early, ...(await measureHalves(project, left))]);
    }
    // An error in validation stops the faultless ones too.
    pending = left.filter((_, position) => verdicts[position] ?? true);
  }
  return early;
}

/** For a crash that Terraform blames on no resource. */
async function measureHalves(
  project: TerraformProject,
  samples: readonly Sample[],
): Promise<Map<string, string[]>> {
  if (samples.length < 2) return new Map();
  const middle = Math.floor(samples.length / 2);
  const firstHalf = await measure(project, samples.slice(0, middle));
  return new Map([...firstHalf, ...(await measure(project, samples.slice(middle)))]);
}

function errorsOf({ type }: Sample, errors: readonly Diagnostic[]): Diagnostic[] {
  return errors.filter(
    ({ range, summary }) => range?.filename === `${type}.tf` && summary !== CANCELLED,
  );
}

/** Whether the sample's errors could be answered; undefined if it has none. */
function mend(sample: Sample, errors: readonly Diagnostic[]): boolean | undefined {
  const own = errorsOf(sample, errors);
  if (own.length === 0) return undefined;
  const lines = sample.lines();
  const changes = own.map(({ range, summary, detail }) =>
    sample.mend(lines[(range?.start.line ?? 0) - 1], `${summary} ${detail}`),
  );
  return changes.includes(true);
}

async function planOf(
  project: TerraformProject,
  samples: readonly Sample[],
): Promise<{ errors: Diagnostic[]; plan: Plan | undefined }> {
  const textOf = (sample: Sample): string =>
    sample
      .lines()
      .map(({ text }) => `${text}\n`)
      .join("");
  const files = samples.map((sample) => [`${sample.type}.tf`, textOf(sample)] as const);
  project.write(Object.fromEntries(files));
  // A crash costs the samples that are being planned at that moment.
  const { stdout } = await project.run("plan", "-json", "-parallelism=2", `-out=${PLAN_FILE}`);
  const errors = diagnosticsIn(stdout).filter(({ severity }) => severity === "error");
  // Terraform saves a plan that failed for some resources, with the others in it.
  const isSaved = existsSync(join(project.dir, PLAN_FILE));
  const plan = isSaved ? await project.json<Plan>("show", "-json", PLAN_FILE) : undefined;
  for (const name of [PLAN_FILE, ...files.map(([file]) => file)]) {
    rmSync(join(project.dir, name), { force: true });
  }
  return { errors, plan };
}

function knownPaths(fields: Fields | undefined, after: unknown, unknown: unknown): string[] {
  if (Array.isArray(after))
    return knownPaths(fields, after[0], (unknown as unknown[] | undefined)?.[0]);
  const unknowns = new Map(Object.entries(unknown ?? {}));
  return Object.entries(after ?? {}).flatMap(([name, value]) => {
    const field = fieldOf(fields, name);
    if (field === undefined || unknowns.get(name) === true) return [];
    if (field.computed) return [name];
    return knownPaths(field.fields, value, unknowns.get(name)).map((path) => `${name}.${path}`);
  });
}
