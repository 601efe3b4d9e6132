import { expect, it } from "vitest";
import { type Source, testerFor } from "../../support/rule-tester";

const check = testerFor("language/missing-value");

const MODULE = 'variable "env" {}\nvariable "size" {}\n';
const DEV = { "main.tf": MODULE, "dev.tfvars": "env = 1\nsize = 1" };
const unit = (inputs: string, name = "inputs") =>
  `terraform {\nsource = "../m"\n}\n${name} = { ${inputs} }\n`;

it.each<[string, Source]>([
  ["file", { ...DEV, "prod.tfvars": "«env» = 2" }],
  [
    "unit",
    {
      "m/main.tf": MODULE,
      "dev/terragrunt.hcl": unit("env = 1, size = 1"),
      "prod/terragrunt.hcl": unit("env = 2", "«inputs»"),
    },
  ],
])("reports the %s of an environment that lacks what another sets", (_, source) => {
  expect(check(source)).toMatchObject([
    {
      severity: "warning",
      message: expect.stringMatching(/^var.size has no default.*as dev does/),
    },
  ]);
});

it.each<[string, Source]>([
  ["what no environment sets", { ...DEV, "dev.tfvars": "env = 1", "prod.tfvars": "env = 2" }],
  ["what a layer under it sets", { ...DEV, "prod.tfvars": "env = 2", "common.tfvars": "size = 2" }],
  [
    "what another layer may set",
    { ...DEV, "prod.tfvars": "env = 2", "secrets.tfvars": "size = 2" },
  ],
  [
    "a stage that has no file of the root's own",
    {
      "app/main.tf": MODULE,
      "vars/dev/common.tfvars": "env = 1",
      "vars/dev/app.tfvars": "size = 1",
      "vars/qa/common.tfvars": "env = 2",
    },
  ],
  ["what is misspelt", { ...DEV, "prod.tfvars": "env = 2\nsise = 2" }],
  [
    "a secret",
    {
      "main.tf": MODULE.replace("size", "api_token"),
      "dev.tfvars": "env = 1\napi_token = 1",
      "prod.tfvars": "env = 2",
    },
  ],
  ["a backend's settings", { ...DEV, "prod-backend.tfvars": "env = 2\nbucket = 2" }],
])("is quiet on %s", (_, source) => {
  check(source);
});

it("asks nothing of variables that Terragrunt only copies into its units", () => {
  check({
    ...DEV,
    "prod.tfvars": "env = 2",
    "terragrunt.hcl": "",
    "a/terragrunt.hcl": "include {\npath = find_in_parent_folders()\n}\n",
  });
});
