/** Compares the preview of each root in `roots/` with a real, offline plan. */
import { writeFileSync } from "node:fs";
import { formatPreviewJson } from "../../server/src/cli/formats/preview-json";
import { messageOf } from "../../server/src/common/wording";
import { previewOf } from "../../server/src/features/plan-preview/listing";
import { withCleanup } from "../../test/support/cleanup";
import { localAzure } from "../../test/support/local-azure";
import { localCloud } from "../../test/support/local-cloud";
import { terraformProject } from "../../test/support/terraform";
import { chosen } from "../chosen";
import { openProject } from "../open-project";
import { type Case, CASES, PROVIDER_VERSIONS, TERRAFORM_VERSION } from "./cases";
import { comparePlans, describeObservation, realPlan } from "./compare-plans";
import type { PlanJson } from "./planned-value";
import { report, type Result } from "./report";
import { filesOf } from "./upstream";

interface Options {
  /** A file that gets every value that is not simply equal. */
  readonly details?: string;
}

export async function verifyPlans(
  corpus: string,
  roots: readonly string[],
  { details }: Options,
): Promise<void> {
  const results: Result[] = [];
  for (const each of chosen(CASES, roots, ({ name }) => name)) {
    try {
      const result = await withCleanup(() => compare(corpus, each));
      results.push(result);
      for (const fault of faultsOf(result)) fail(each.name, fault);
    } catch (error) {
      fail(each.name, messageOf(error));
    }
  }
  console.log(report(results));
  if (details !== undefined) writeFileSync(details, `${results.flatMap(detailsOf).join("\n")}\n`);
}

async function compare(corpus: string, testCase: Case): Promise<Result> {
  const { name, providers } = testCase;
  const azure = providers.includes("azurerm") ? await localAzure() : undefined;
  const project = terraformProject({
    terraform: TERRAFORM_VERSION,
    providers: Object.fromEntries(providers.map((each) => [each, PROVIDER_VERSIONS[each]])),
    files: filesOf(corpus, testCase),
    env: { ...(await localCloud()), ...azure?.env },
  });
  // Before init, as a user would see it.
  const preview = previewOf(openProject(project.dir), project.dir);
  await project.init();
  const real = await realPlan(project);
  const comparison = comparePlans(JSON.parse(formatPreviewJson(preview)) as PlanJson, real);
  return { name, preview, comparison };
}

function faultsOf({ preview, comparison }: Result): string[] {
  const wrong = comparison.observations.filter(({ verdict }) => verdict === "wrong");
  const notes = preview.notes.map(({ message }) => message);
  return [...comparison.unmatched, ...wrong.map(describeObservation), ...notes];
}

function fail(root: string, fault: string): void {
  console.log(`FAULT in ${root}: ${fault}`);
  process.exitCode = 1;
}

function detailsOf({ comparison: { unknownCounts, observations } }: Result): string[] {
  return [
    ...unknownCounts.map((address) => `unknown count: ${address}`),
    ...observations.filter(({ verdict }) => verdict !== "equal").map(describeObservation),
  ];
}
