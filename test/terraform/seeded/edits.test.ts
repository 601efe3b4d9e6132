import { rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { groupBy } from "../../../server/src/common/collections";
import type { Files } from "../../support/memory-host";
import { lacks } from "../../support/programs";
import { type TerraformProject, terraformProject } from "../../support/terraform";
import { type Attempt, Editor, type Wish } from "./editor";
import { Random } from "./random";
import { ENVIRONMENTS, repositoryOf } from "./repository";

/** `FAULTLINE_SEEDS=10-40` tries others. */
const [FIRST = 1, LAST = FIRST] = (process.env.FAULTLINE_SEEDS ?? "2").split("-").map(Number);
const SEEDS = Array.from({ length: LAST - FIRST + 1 }, (_, index) => FIRST + index);
/** Each takes a share of the edits, and costs a plan of every environment. */
const ROUNDS = 2;
const ROOTS = ["app", "edge"];
const PROVIDERS = { null: "3.3.0", random: "3.9.0" };
const ARGUMENTS = ["input", "triggers_replace", "triggers", "length"];

type Values = Record<string, unknown>;

interface Plan {
  readonly resource_changes?: {
    address: string;
    previous_address?: string;
    mode: string;
    change: { actions: string[]; before: unknown; after: Values | null; after_sensitive: Values };
  }[];
  readonly output_changes: Record<string, { after: unknown }>;
}

/** A plan, with no address but those of the state. */
interface Outcome {
  readonly destroyed: string[];
  readonly changed: string[];
  /** Every object and output that there will be. */
  readonly values: string[];
}

class Deployment {
  private written: Files = {};

  constructor(private readonly project: TerraformProject) {}

  async install(files: Files, command: "init" | "get"): Promise<void> {
    for (const name of Object.keys(this.written)) rmSync(join(this.project.dir, name));
    this.project.write((this.written = files));
    await Promise.all(ROOTS.map((root) => this.run(root, command)));
  }

  async apply(): Promise<void> {
    await this.inEach(async (root, flags) => {
      // A count that reads the password needs it first.
      const [, secret] =
        /"random_password" "(\w+)"/.exec(this.written[`${root}/main.tf`] ?? "") ?? [];
      if (secret)
        await this.run(
          root,
          "apply",
          "-auto-approve",
          `-target=random_password.${secret}`,
          ...flags,
        );
      await this.run(root, "apply", "-auto-approve", ...flags);
    });
  }

  async plan(): Promise<Map<string, Outcome>> {
    return this.inEach(async (root, flags) => {
      const output = await this.run(root, "plan", "-refresh=false", "-out=plan", ...flags);
      expect(output).not.toContain("Unresolved resource instance address changes");
      return outcomeOf(await this.project.json<Plan>(`-chdir=${root}`, "show", "-json", "plan"));
    });
  }

  private async inEach<Result>(
    work: (root: string, flags: string[]) => Promise<Result>,
  ): Promise<Map<string, Result>> {
    const results = new Map<string, Result>();
    const byRoot = groupBy(Object.entries(ENVIRONMENTS), ([, { root }]) => root);
    await Promise.all(
      [...byRoot.values()].map(async (environments) => {
        for (const [name, { root, workspace, varFiles }] of environments) {
          if (workspace) await this.run(root, "workspace", "select", "-or-create", workspace);
          const state = workspace ? [] : [`-state=${name}.tfstate`];
          results.set(
            name,
            await work(root, [...state, ...varFiles.map((file) => `-var-file=${file}`)]),
          );
        }
      }),
    );
    return results;
  }

  private async run(root: string, ...args: string[]): Promise<string> {
    const { exitCode, output } = await this.project.run(`-chdir=${root}`, ...args);
    if (exitCode !== 0)
      throw new Error(`${args.join(" ")} failed in ${root}:\n${output.slice(-3000)}`);
    return output;
  }
}

function outcomeOf({ resource_changes: all = [], output_changes: outputs }: Plan): Outcome {
  const changes = all.filter(({ mode }) => mode === "managed");
  const deployedWith = (...actions: string[]): string[] =>
    changes
      .filter(
        ({ change }) => change.before && change.actions.some((each) => actions.includes(each)),
      )
      .map(({ address, previous_address = address }) => previous_address);
  const objects = changes.flatMap(({ change: { after, after_sensitive: marks } }) =>
    after
      ? [
          ARGUMENTS.map((name) => [
            after[name] ?? null,
            JSON.stringify(marks[name] ?? false).includes("true"),
          ]),
        ]
      : [],
  );
  const values = [
    ...objects,
    ...Object.values(outputs).flatMap(({ after }) => (after === null ? [] : [after])),
  ];
  return {
    destroyed: deployedWith("delete", "forget"),
    changed: deployedWith("delete", "forget", "update"),
    values: values.map((value) => JSON.stringify(value)).sort(),
  };
}

function expectNoHarm(before: Map<string, Outcome>, after: Map<string, Outcome>): void {
  for (const [name, { destroyed, changed, values }] of before) {
    const now = after.get(name);
    expect(
      now?.destroyed.filter((each) => !destroyed.includes(each)),
      `destroyed in ${name}`,
    ).toEqual([]);
    expect(
      now?.changed.filter((each) => !changed.includes(each)),
      `changed in ${name}`,
    ).toEqual([]);
    expect(now?.values, `the values in ${name}`).toEqual(values);
  }
}

/** The others are the same in every repository, so one in three will do. */
function isOfInterest({ address }: Wish, index: number): boolean {
  return /\.[as]\d/.test(address) || (index % 3 === 0 && !address.includes("slip"));
}

function lineOf({ kind, subject, refusal }: Attempt): string {
  return `${kind} ${subject}${refusal ? ` is refused: ${refusal}` : ""}`;
}

describe.skipIf(lacks("micromamba", "install Terraform"))(
  "every fix, rename and refactoring",
  () => {
    it.each(SEEDS)("harms no environment of repository %i", async (seed) => {
      const random = new Random(seed);
      // With null and random, a seed takes twice as long.
      const hasProviders = seed % 4 === 1;
      const { deployed, edited, mistakes } = repositoryOf(random, hasProviders);
      const deployment = new Deployment(
        terraformProject({ terraform: "1.15.5", providers: hasProviders ? PROVIDERS : {} }),
      );
      await deployment.install(deployed, "init");
      await deployment.apply();
      await deployment.install(edited, "get");
      const intended = await deployment.plan();

      const wishes = random
        .shuffled(new Editor(edited, deployed, random).wishes())
        .filter(isOfInterest);
      const attempts: Attempt[] = [];
      for (let round = 0; round < ROUNDS; round += 1) {
        const editor = new Editor(
          round === 0 ? { ...edited, ...mistakes } : edited,
          deployed,
          random,
        );
        // In later rounds the edits meet what a fix would have moved.
        if (round === 0) editor.fix();
        const unfixed = Object.keys(mistakes).filter(
          (name) => editor.files[name] === mistakes[name],
        );
        editor.write(Object.fromEntries(unfixed.map((name) => [name, edited[name]])));
        for (const wish of wishes.filter((_, index) => index % ROUNDS === round))
          editor.grant(wish);
        attempts.push(...editor.attempts);

        try {
          await deployment.install(editor.files, "get");
          expectNoHarm(intended, await deployment.plan());
        } catch (error) {
          console.log(editor.attempts.map(lineOf).join("\n"));
          throw error;
        }
      }

      const made = groupBy(attempts, ({ kind, refusal }) => (refusal ? "refused" : kind));
      const count = (kind: Attempt["kind"] | "refused"): number => made.get(kind)?.length ?? 0;
      if (process.env.FAULTLINE_SEEDS) {
        const counts = [...made].map(([kind, { length }]) => `${kind} ${length}`);
        console.log(
          [
            `Seed ${seed}: ${counts.sort().join(", ")}`,
            ...attempts.filter(({ kind, refusal }) => refusal ?? kind === "fix").map(lineOf),
          ].join("\n"),
        );
      }
      expect(count("rename")).toBeGreaterThan(10);
      expect(count("extract")).toBeGreaterThan(3);
      expect(count("convert")).toBeGreaterThan(0);
      expect(count("fix")).toBeGreaterThan(4);
    });
  },
);
