import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { reviewPlan } from "../../server/src/features/plan-review";
import type { Review, Shown } from "../../server/src/plan/review";
import { REPOSITORY } from "../support/command-line";
import { type Files, memoryWorkspace, ROOT, type WorkspaceFixture } from "../support/memory-host";

export const PLANS_FOLDER = join(REPOSITORY, "test/plans");

/** Each is what `show -json` printed, with the configuration that was planned. */
export const PLAN_NAMES = readdirSync(PLANS_FOLDER).filter((name) => name !== "streams");

export function planText(name: string): string {
  return readFileSync(join(PLANS_FOLDER, name, "plan.json"), "utf8");
}

export function planSource(name: string): Files {
  const folder = join(PLANS_FOLDER, name);
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((path) =>
    path.endsWith(".tf"),
  );
  return Object.fromEntries(
    paths.map((path) => [path.replaceAll("\\", "/"), readFileSync(join(folder, path), "utf8")]),
  );
}

export function reviewOf(plan: string | object, files?: Files, fixture?: WorkspaceFixture): Review {
  const text = typeof plan === "string" ? plan : JSON.stringify(plan);
  const workspace = memoryWorkspace(files ?? {}, {
    host: fixture?.before ? {} : { openRevision: () => undefined },
    ...fixture,
  });
  return reviewPlan(text, { workspace, folder: files && ROOT });
}

export function findingsOf({ findings }: Review): string[] {
  return findings.map(({ severity, rule }) => `${severity} ${rule}`);
}

/** An entry of `resource_changes`. The provider goes by the type's prefix. */
export function entry(
  address: string,
  actions: string,
  change: object = {},
  more: object = {},
): object {
  const type =
    address
      .replace(/\[.*?\]/g, "")
      .split(".")
      .at(-2) ?? "";
  return {
    address,
    mode: "managed",
    type,
    provider_name: `registry.terraform.io/hashicorp/${type.split("_")[0]}`,
    change: { actions: actions.split(" "), before: null, after: null, ...change },
    ...more,
  };
}

export function unchanged(address: string, values: object): object {
  return entry(address, "no-op", { before: values, after: values });
}

export function planOf(changes: readonly object[], more: object = {}): object {
  return { format_version: "1.2", terraform_version: "1.15.5", resource_changes: changes, ...more };
}

export function shownAt(value: Shown | undefined, ...path: (string | number)[]): Shown | undefined {
  return path.reduce((holder: Shown | undefined, step) => {
    if (typeof holder !== "object" || holder === null) return undefined;
    if ("set" in holder) return holder.set[Number(step)];
    if (Array.isArray(holder)) return holder[Number(step)] as Shown;
    return new Map((holder as { entries: [string, Shown][] }).entries).get(String(step));
  }, value);
}
