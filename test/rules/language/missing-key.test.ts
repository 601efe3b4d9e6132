import { expect, it } from "vitest";
import { local, resource, typed, variable } from "../../support/fixtures";
import { pinned } from "../../support/hcl";
import { fixedText, testerFor } from "../../support/rule-tester";
import { filesWith, itReportsWhatIsRefused, loudRulesOn } from "./failing-expressions";

const check = testerFor("language/missing-key");

itReportsWhatIsRefused("language/missing-key");

it("names the switch that leads to the branch", () => {
  const [finding] = check(filesWith(local("var.off ? local.sizes«.staging» : 0")));
  expect(finding.severity).toBe("warning");
  expect(finding.message).toMatch(/^With off = true, local.sizes has no attribute staging/);
});

it("finds a value that a validation allows and a table lacks", () => {
  const allowed =
    'validation {\ncondition = contains(["dev", "qa"], var.env)\nerror_message = "No."\n}';
  const source = variable("env", '"dev"', allowed) + local("local.sizes«[var.env]»");
  expect(check(filesWith(source))[0].message).toMatch(/^With env = "qa", /);
});

it("judges a loop by its types where nobody gives it elements", () => {
  const source = typed("disks", "list(object({ size = number }))");
  const [finding] = check(source + local("[for disk in var.disks : disk«.sise»]"));
  expect(finding.severity).toBe("warning");
});

it.each([
  ["splat/absent-instance", "terraform_data.none[0].id"],
  ["splat/absent-instance", "element(terraform_data.none[*].id, 0)"],
  ["splat/missing-index", "var.disks.size"],
  ["splat/index-into-set", "toset(var.names)[0]"],
  ["splat/index-into-set", "element(toset(var.names), 0)"],
  ["splat/missing-instance-key", "terraform_data.none.id"],
])("leaves it to %s on %s", (rule, code) => {
  expect(loudRulesOn(resource("terraform_data.none", "count = 0") + local(code))).toEqual([
    `error ${rule}`,
  ]);
});

it("asks for no key for the default workspace", () => {
  check(filesWith(local("local.sizes[terraform.workspace]")));
});

it("is quiet on 0.11", () => {
  check(pinned("~> 0.11.0") + variable("m", "{}") + local('"${var.m["a"]}"'));
});

it.each([
  ["the type lacks it", "type = map(object({ port = number }))", "{ a = { port = 1 } }", false],
  ["only one value lacks it", "", "{ a = { port = 1 }, b = { prot = 1 } }", true],
])("knows who has slipped where %s", (_name, type, value, needsJudgement) => {
  const read = resource("terraform_data.a", "for_each = var.apps", "input = each.value«.prot»");
  const [finding] = check(filesWith(variable("apps", value, type) + read));
  expect(finding.fixes()).toMatchObject([{ title: "Change to port", needsJudgement }]);
});

it("neither quotes nor compares a key of any length", () => {
  const key = "a".repeat(50_000);
  const [finding] = check(local(`{ ${key} = 1 }«["${key}b"]»`));
  expect(finding.message).toContain("lacks this key");
});

it("reports a name that is read in many places once, and mends them all", () => {
  const source = `locals {
  sizes = { prod = 1 }
  a     = [local.sizes«.prd», local.sizes.prd]
  b     = local.sizes.prd
}
`;
  const [finding] = check(source);
  expect(finding.related).toHaveLength(2);
  expect(fixedText(finding)).not.toContain("prd");
});

it.each([
  ['startswith(var.env, "prod")', "var.env"],
  ['substr(var.env, 0, 4) == "prod"', "var.env"],
  ['endswith(terraform.workspace, "prod")', "tostring(terraform.workspace)"],
  ['replace(terraform.workspace, "/-.*/", "") == "prod"', "tostring(terraform.workspace)"],
])("does not take the part in %s for a whole name", (test, key) => {
  check(`variable "env" {}
provider "aws" {}
locals {
  sizes   = { prod-eu = 1, eu-prod = 2 }
  is_prod = ${test}
  size    = local.sizes[${key}]
}
`);
});

it("is quiet on an empty default that every environment replaces", () => {
  const main = variable("zones", "[]") + local("var.zones[0]");
  check({ "main.tf": main, "dev.tfvars": 'zones = ["a"]', "prod.tfvars": 'zones = ["b"]' });
});

it("does not look up a token that a variable file leaves to be filled in", () => {
  const root = (key: string): string =>
    `variable "stage" {}\nlocals {\nsizes = { dev = 1 }\nsize = local.sizes${key}\n}\n`;
  check({ "main.tf": root("[var.stage]"), "terraform.tfvars": 'stage = "<STAGE>"' });
  check({ "main.tf": root("«[var.stage]»"), "terraform.tfvars": 'stage = "qa"' });
});

it("says that an iterator holds its element in value", () => {
  const rule =
    'dynamic "ingress" {\nfor_each = [{ port = 1 }]\ncontent {\nto_port = ingress«.port»\n}\n}';
  const [{ message }] = check(resource("aws_security_group.a", rule));
  expect(message).toContain("Read it from the element: ingress.value.port.");
});

it("tries an environment's name only with its own variable file", () => {
  const filesFor = (table: string, key: string): Record<string, string> => ({
    "main.tf": `variable "env" {}
variable "tier" { default = "none" }
provider "aws" {}
locals {
  is_live = var.env == "prod" || var.env == "production"
  sizes   = ${table}
  size    = local.sizes${key}
}
`,
    "dev.tfvars": 'tier = "small"',
    "prod.tfvars": 'tier = "large"',
  });
  check(filesFor("{ dev = 1, prod = 2 }", "[var.env]"));
  const [{ message }] = check(filesFor("{ dev = 1, production = 2 }", "«[var.env]»"));
  expect(message).toContain('env = "prod"');
});
