/**
 * Compares the preview of each root in `roots/` with a real, offline plan. It runs under Vitest, as
 * the stand-ins and scratch projects are the tests' own. `CORPUS` names the directory of repositories,
 * and `DETAILS` a file that gets every value that is not simply equal.
 */
import { writeFileSync } from "node:fs";
import { afterAll, expect, it } from "vitest";
import { formatPreviewJson } from "../../server/src/cli/formats/preview-json";
import { previewOf } from "../../server/src/features/preview";
import { localAzure } from "../../test/support/local-azure";
import { localCloud } from "../../test/support/local-cloud";
import { terraformProject } from "../../test/support/terraform";
import { openProject } from "../open-project";
import { CASES, PROVIDER_VERSIONS, TERRAFORM_VERSION } from "./cases";
import { comparePlans, describeObservation, realPlan } from "./compare-plans";
import type { PlanJson } from "./planned-value";
import { report, type Result } from "./report";
import { filesOf } from "./upstream";

const { CORPUS, DETAILS } = process.env;
if (CORPUS === undefined)
  throw new Error("Set CORPUS to the directory that holds the repositories.");

const results: Result[] = [];

it.for(CASES.map((each) => [each.name, each] as const))("%s", async ([, testCase]) => {
  const { name, providers } = testCase;
  const azure = providers.includes("azurerm") ? await localAzure() : undefined;
  const project = terraformProject({
    terraform: TERRAFORM_VERSION,
    providers: Object.fromEntries(providers.map((each) => [each, PROVIDER_VERSIONS[each]])),
    files: filesOf(CORPUS, testCase),
    env: { ...(await localCloud()), ...azure?.env },
  });
  // Before init, as a user would see it.
  const preview = previewOf(openProject(project.dir), project.dir);
  await project.init();
  const real = await realPlan(project);
  const comparison = comparePlans(JSON.parse(formatPreviewJson(preview)) as PlanJson, real);
  results.push({ name, preview, comparison });

  const wrong = comparison.observations.filter(({ verdict }) => verdict === "wrong");
  expect([...comparison.unmatched, ...wrong.map(describeObservation)]).toEqual([]);
  expect(preview.notes.map(({ message }) => message)).toEqual([]);
});

afterAll(() => {
  process.stdout.write(`\n${report(results)}\n\n`);
  if (DETAILS === undefined) return;
  const lines = results.flatMap(({ comparison: { unknownCounts, observations } }) => [
    ...unknownCounts.map((address) => `unknown count: ${address}`),
    ...observations.filter(({ verdict }) => verdict !== "equal").map(describeObservation),
  ]);
  writeFileSync(DETAILS, `${lines.join("\n")}\n`);
});
