import { describe, expect, it } from "vitest";
import { labelsIn, suggestionsIn } from "./support";

const validated = (name: string, type: string, condition: string) =>
  `variable "${name}" {\ntype = ${type}\nvalidation {\ncondition = ${condition}\nerror_message = "No."\n}\n}\n`;

const MODULE = `
${validated("stage", "string", 'contains(["dev", "prod"], var.stage)')}
${validated(
  "rules",
  "map(object({ protocol = string, log = optional(object({ level = string, days = optional(number) })) }))",
  'alltrue([for rule in values(var.rules) : contains(["tcp", "udp"], rule.protocol)])',
)}
locals {\nname = var.stage\n}
resource "random_pet" "p" {}
data "azurerm_client_config" "c" {}
module "child" {\nsource = "./setup"\n}
output "name" {\nvalue = local.name\n}
`;
const SETUP = 'variable "seed" {}\noutput "bucket" {\nvalue = 1\n}\n';
const beside = (name: string, text: string) => ({
  "app/main.tf": MODULE,
  "app/setup/main.tf": SETUP,
  [name]: text,
});

describe("a variable file", () => {
  it.each([
    ['stage = "dev"\n‸', ["rules"]],
    ['stage = "‸"', ["dev", "prod"]],
    ["rules = {\na = {\n‸\n}\n}", ["protocol", "log"]],
    ['rules = { a = { protocol = "‸" } }', ["tcp", "udp"]],
    ["rules = { a = { log = { days = 1, ‸ } } }", ["level"]],
  ])("%s", (text, expected) => {
    expect(labelsIn(beside("app/env/prod.tfvars", text))).toEqual(expected);
  });

  it("may lie beside its module", () => {
    expect(labelsIn(beside("envs/prod.tfvars", 'stage = "dev"\n‸'))).toEqual(["rules"]);
  });

  it.each([
    ['{\n  "‸"\n}', ["stage", "rules"]],
    ['{\n  "r‸": {},\n  "stage": "dev"\n}', ["rules"]],
    ['\uFEFF{"stage": "‸"}', ["dev", "prod"]],
    ['{"rules": {"a": {"protocol": "tcp", "‸"}}}', ["log"]],
    ['{"stage": ‸}', []],
  ])("in JSON: %s", (text, expected) => {
    expect(labelsIn(beside("app/terraform.tfvars.json", text))).toEqual(expected);
  });
});

it.each([
  ['var.v == null ? true : contains(toset(["a", "b"]), lower(var.v))', ["a", "b"]],
  ['var.v == null || var.v == "a" || var.v == "b"', ["a", "b"]],
  ['can(regex("^(a|b)$", var.v))', ["a", "b"]],
  ['!contains(["a"], var.v)', []],
  ['contains(["a"], var.v) == false', []],
  ['contains(["a"], var.v) ? false : true', []],
  ['var.v == "a" || length(var.v) > 3', []],
  ['contains(["a"], var.other)', []],
])("offers what %s lists", (condition, expected) => {
  const files = { "main.tf": validated("v", "string", condition), "a.auto.tfvars": 'v = "‸"' };
  expect(labelsIn(files)).toEqual(expected);
});

describe("a test", () => {
  const inTest = (text: string) => beside("app/tests/a.tftest.hcl", text);
  const run = (text: string) => `run "r" {\n${text}\n}\n`;
  const asserting = (text: string) => run(`assert {\ncondition = ${text}\n}`);
  const SETS_UP = 'run "setup" {\nmodule {\nsource = "./setup"\n}\n}\n';

  it.each([
    [run("command = ‸"), ["plan", "apply"]],
    [run("assert {\n‸\n}"), ["condition", "error_message"]],
    ['variables {\nstage = "dev"\n‸\n}', ["rules"]],
    [run('variables {\nstage = "‸"\n}'), ["dev", "prod"]],
    [run('variables {\n‸\n}\nmodule {\nsource = "./setup"\n}'), ["seed"]],
    [run('module {\nsource = "a/b/c"\n}\nvariables {\n‸\n}'), []],
    [run('module {\nsource = "./‸"\n}'), ["./setup"]],
    [asserting("output.‸"), ["name"]],
    [asserting("random_pet.‸"), ["p"]],
    [asserting("module.child.‸"), ["bucket"]],
    [`${SETS_UP}${asserting("run.setup.‸")}`, ["bucket"]],
    [`${SETS_UP}${run("variables {\nstage = run.‸\n}")}run "later" {}`, ["setup", "setup.bucket"]],
    [`variables {\nextra = 1\n}\n${run("variables {\nstage = var.‸\n}")}`, ["extra"]],
    [run("expect_failures = [var.‸]"), ["stage", "rules"]],
    ["override_resource {\ntarget = ‸\n}", ["random_pet.p", "module.child"]],
    ["override_module {\ntarget = module.child\noutputs = {\n‸\n}\n}", ["bucket"]],
  ])("%s", (text, expected) => {
    expect(labelsIn(inTest(text))).toEqual(expected);
  });

  it.each([
    ["‸", "mock_provider", "resource"],
    [run("‸"), "expect_failures", "count"],
    [asserting("‸"), "local.name", "run.r"],
    [asserting("random_pet.p.‸"), "id", "p"],
    [run("variables {\nstage = ‸\n}"), "upper", "local.name"],
    ['mock_provider "‸" {}', "random", "run"],
    ['mock_provider "random" {\nmock_resource "random_‸" {}\n}', "random_id", "aws_vpc"],
    [
      'mock_provider "random" {\nmock_resource "random_pet" {\ndefaults = { ‸ }\n}\n}',
      "id",
      "prefix",
    ],
    [
      "override_data {\ntarget = data.azurerm_client_config.c\nvalues = { ‸ }\n}",
      "tenant_id",
      "timeouts",
    ],
  ])("%s offers %s and not %s", (text, offered, other) => {
    const labels = labelsIn(inTest(text));
    expect(labels).toContain(offered);
    expect(labels).not.toContain(other);
  });

  it("goes by the tool and its version", () => {
    expect(labelsIn(inTest("‸"), { terraform: "1.6.0" })).toEqual(["run", "variables", "provider"]);
    expect(labelsIn(inTest(run("‸")), { opentofu: "1.11.5" })).not.toContain("state_key");
  });

  it("requires of a run only what the file does not set", () => {
    const offered = suggestionsIn(
      inTest(`variables {\nstage = "dev"\n}\n${run("variables {\n‸\n}")}`),
    );
    expect(offered.map(({ detail }) => detail)).toEqual(["required, map(object)", "string"]);
  });
});
