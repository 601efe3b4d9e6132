import { expect, it } from "vitest";
import type { RootInputs } from "../../server/src/modules/scenario";
import { DEFAULT_SETTINGS } from "../../server/src/workspace/settings";
import { entryFor } from "../../server/src/workspace/team/acceptance";
import { BaselineFile } from "../../server/src/workspace/team/baseline-file";
import { type Files, memoryWorkspace, ROOT } from "../support/memory-host";
import { BASELINE } from "./fixtures";

const QUEUES = `variable "names" {}
resource "aws_sqs_queue" "q" {
  count = length(var.names)
  name  = var.names[count.index]
}
`;
const [SAME, APART] = ['names = ["a", "a"]\n', 'names = ["a", "b"]\n'];
const IN_DEV = { "main.tf": QUEUES, "dev.tfvars": SAME, "prod.tfvars": APART };
const IN_PROD = { ...IN_DEV, "dev.tfvars": APART, "prod.tfvars": SAME };
const IN_BOTH = { ...IN_DEV, "prod.tfvars": SAME };

const withFile = (name: string) => ({ explicit: [{ varFile: `${ROOT}/${name}.tfvars` }] });

function verdictOn(files: Files, inputs?: RootInputs) {
  const workspace = memoryWorkspace(files);
  workspace.configure({ roots: [ROOT], settings: DEFAULT_SETTINGS, inputs: () => inputs });
  return workspace.verdict(ROOT);
}

/** Made in one run for each of the inputs. */
function baselineOf(files: Files, runs: (RootInputs | undefined)[] = [undefined]): Files {
  const entries = runs.flatMap((inputs) => verdictOn(files, inputs).findings.map(entryFor));
  return { [BASELINE]: new BaselineFile(`${ROOT}/${BASELINE}`, undefined).textWith(entries) };
}

it("accepts a finding only in the environments that had it", () => {
  const baseline = baselineOf(IN_DEV);
  expect(baseline[BASELINE]).toContain('"severity":"error","environments":["dev"]}');
  expect(verdictOn({ ...IN_DEV, ...baseline })).toMatchObject({ findings: [], stale: [] });
  expect(verdictOn({ ...IN_BOTH, ...baseline })).toMatchObject({ findings: [{}], stale: [] });
  expect(verdictOn({ ...IN_PROD, ...baseline })).toMatchObject({ findings: [{}], stale: [{}] });
});

it.each([{ environmentName: "dev" }, withFile("dev")])("does so if it was made with %j", (dev) => {
  const files = { ...IN_BOTH, ...baselineOf(IN_BOTH, [dev]) };
  expect(verdictOn(files, dev).findings).toEqual([]);
  expect(verdictOn(files, withFile("prod"))).toMatchObject({ findings: [{}], stale: [] });
  const both = baselineOf(IN_BOTH, [dev, withFile("prod")]);
  expect(verdictOn({ ...IN_BOTH, ...both })).toMatchObject({ findings: [], stale: [] });
});

it("accepts in a new environment what held in all, or rests on no input", () => {
  const more = { ...IN_BOTH, "qa.tfvars": SAME };
  expect(verdictOn({ ...more, ...baselineOf(IN_BOTH) }).findings).toEqual([]);
  const slip = { ...IN_DEV, "dev.tfvars": APART, "a.tf": "locals { a = var.nmaes }" };
  const baseline = baselineOf(slip, [withFile("dev")]);
  expect(verdictOn({ ...slip, ...baseline })).toMatchObject({ findings: [], accepted: [{}] });
});
