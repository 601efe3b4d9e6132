import { describe, expect, it } from "vitest";
import { hcl } from "../support/hcl";
import { type Files, memoryWorkspace, ROOT } from "../support/memory-host";
import { lacks } from "../support/programs";
import { findingsIn } from "../support/rule-tester";
import { terraformProject } from "../support/terraform";

const MODULE = hcl`
  variable "size" {
    type    = number
    default = 1
    validation {
      condition     = var.size > 0
      error_message = "Must be positive."
    }
  }
  variable "rules" {
    type     = list(object({ port = number, note = optional(string) }))
    default  = []
    nullable = false
  }
  output "size" {
    value = var.size
    precondition {
      condition     = length(var.rules) < 2
      error_message = "Too many rules."
    }
  }
`;

const VALUES = [
  'size = "2"\nrules = null',
  'size = "large"',
  "size = 0",
  "size = null",
  "size = 1\nother = var.size",
  "size = max(1, 2)",
  'rules = [{ note = "" }]',
  "rules = [for port in [1, 2] : { port = port }]",
];

const asserting = (condition: string) =>
  `assert {\ncondition = ${condition}\nerror_message = "No."\n}`;
const RUNS = [
  "variables { size = 0 }",
  "variables { size = 0 }\nexpect_failures = [var.size]",
  'variables { size = "x" }\nexpect_failures = [var.size]',
  "variables { other = 1 }",
  `variables { other = 1 }\n${asserting("var.other == output.size")}`,
  asserting("!can(output.other)"),
  asserting("run.other.size == var.size"),
];

function refusedAmong(files: Files): string[] {
  const errors = findingsIn(memoryWorkspace(files)).filter(({ severity }) => severity === "error");
  return [...new Set(errors.map(({ file }) => file.path.slice(ROOT.length + 1)))];
}

describe.skipIf(lacks("micromamba", "install Terraform"))("Terraform", () => {
  it("refuses exactly the variable files that have an error", async () => {
    const project = terraformProject({ terraform: "1.15.5", files: { "main.tf": MODULE } });
    for (const text of VALUES) {
      project.write({ "terraform.tfvars": text });
      const { exitCode } = await project.run("plan");
      const refused = refusedAmong({ "main.tf": MODULE, "terraform.tfvars": text });
      expect(refused, text).toEqual(exitCode === 0 ? [] : ["terraform.tfvars"]);
    }
  });

  it("fails exactly the tests that have an error", async () => {
    const tests = RUNS.map((body, index) => [
      `tests/${index}.tftest.hcl`,
      `run "a" {\ncommand = plan\n${body}\n}\n`,
    ]);
    const files = { "main.tf": MODULE, ...Object.fromEntries(tests) };
    const { stdout } = await terraformProject({ terraform: "1.15.5", files }).run(
      "test",
      "-no-color",
    );
    const failed = [...stdout.matchAll(/^(tests\S+hcl)\.\.\. fail/gm)].map(([, name]) => name);
    expect(failed).toHaveLength(4);
    expect(refusedAmong(files)).toEqual(failed);
  });
});
