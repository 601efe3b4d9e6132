import { expect, it } from "vitest";
import { pinned } from "../../support/hcl";
import { fixedText, type Source, testerFor, titlesOf, unmarked } from "../../support/rule-tester";

const check = testerFor("language/unused-value");

const declaring = (...names: string[]) =>
  names.map((name) => `variable "${name}" {\n  default = 1\n}\n`).join("");
const MODULE = declaring("size", "region");

it.each<[string, Source, string]>([
  ["a slip", { "main.tf": MODULE, "terraform.tfvars": "«sise» = 1" }, "Did you mean size?"],
  ["a name that is gone", { "main.tf": MODULE, "prod.tfvars": "size = 1\n«old» = 1" }, "Remove it"],
  [
    "a slip that is all of a file",
    { "main.tf": MODULE, "envs/prod.tfvars": "«sise» = 1" },
    "size?",
  ],
  [
    "JSON",
    { "main.tf": MODULE, "terraform.tfvars.json": '{"//": "", «"old"»: 1}' },
    "variable old",
  ],
  [
    "many names as one",
    { "main.tf": MODULE, "terraform.tfvars": "«a» = 1\nb = 1\nc = 1\nd = 1" },
    "a, b, c or d",
  ],
  [
    "what no root of a shared file has",
    {
      "one/main.tf": declaring("size", "region"),
      "two/main.tf": declaring("zone", "region"),
      "envs/common.tfvars": "region = 1\nsize = 1\nzone = 1\n«old» = 1",
    },
    "No root that reads this file has a variable old",
  ],
  [
    "only a slip on 0.11",
    { "main.tf": pinned("0.11.14") + MODULE, "terraform.tfvars": "«sise» = 1\nold = 1" },
    "size?",
  ],
  [
    "only a slip in a unit",
    {
      "m/main.tf": MODULE,
      "live/terragrunt.hcl": 'terraform {\nsource = "../m"\n}\ninputs = { «sise» = 1, other = 1 }',
    },
    "size?",
  ],
  [
    "a run's variable",
    { "main.tf": MODULE, "tests/a.tftest.hcl": 'run "a" {\nvariables { «sise» = 1 }\n}' },
    "size?",
  ],
])("reports %s", (_, source, text) => {
  expect(check(source)).toMatchObject([
    { severity: "warning", message: expect.stringContaining(text) },
  ]);
});

it.each<[string, Source]>([
  ["a file that belongs to no root", { "main.tf": MODULE, "other.tfvars": "colour = 1" }],
  [
    "a backend's settings",
    {
      "main.tf": `${MODULE}terraform {\nbackend "s3" {}\n}`,
      "state/prod.tfvars": "region = 1\nbucket = 1",
    },
  ],
  [
    "a module that is half-typed",
    { "main.tf": MODULE, "a.tf": "variable {}", "terraform.tfvars": "old = 1" },
  ],
  [
    "a module with generated files",
    { "main.tf": MODULE, "more.tf.j2": "variable", "terraform.tfvars": "old = 1" },
  ],
  [
    "what a test uses itself, or gives another module",
    {
      "main.tf": MODULE,
      "setup/main.tf": declaring("seed"),
      "a.tftest.hcl": `variables {\nseed = 1\nwanted = 1\n}
        run "a" {\nmodule { source = "./setup" }\n}
        run "b" {\nvariables { size = var.wanted }\n}`,
    },
  ],
  [
    "a run of a module from a registry",
    {
      "main.tf": MODULE,
      "a.tftest.hcl": 'run "a" {\nmodule { source = "a/b/c" }\nvariables { other = 1 }\n}',
    },
  ],
])("is quiet on %s", (_, source) => {
  check(source);
});

it("changes the name, or removes the value", () => {
  const [finding] = check({ "main.tf": MODULE, "envs/prod.tfvars": "region = 1\n«sise» = 2\n" });
  expect(titlesOf(finding)).toEqual(["Change to size", "Remove sise"]);
  expect(fixedText(finding)).toBe("region = 1\nsize = 2\n");
});

it("withholds the change where it would destroy what is deployed", () => {
  const files = {
    "main.tf": `${MODULE}resource "terraform_data" "a" {\n  count = var.size\n}\n`,
    "envs/prod.tfvars": "region = 1\n«sise» = 0\n",
  };
  const [finding] = check(files);
  expect(titlesOf(finding)).toEqual(["Remove sise"]);
  expect(finding.withheldFixes?.()[0].reason).toMatch(
    /^In prod, it would destroy terraform_data.a/,
  );
});

it("heeds a suppression in such a file, and tells of one that is idle", () => {
  const text = `# faultline-ignore language -- for another stack\nold = 1
    size = 1 # faultline-ignore «language/unused-value»\n`;
  const files = { "main.tf": MODULE, "envs/prod.tfvars": text };
  testerFor("meta/unused-suppression")(files);
  check(unmarked(files));
});
