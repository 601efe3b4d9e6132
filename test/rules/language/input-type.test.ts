import { expect, it } from "vitest";
import { pinned } from "../../support/hcl";
import { fixedText, type Source, testerFor } from "../../support/rule-tester";

const check = testerFor("language/input-type");

const typed = (type: string, more = "") => `variable "a" {\n  type = ${type}\n  ${more}\n}\n`;
const given = (type: string, value: string, more = "") => ({
  "main.tf": typed(type, more),
  "terraform.tfvars": `a = ${value}\n`,
});
const unit = (type: string, value: string) => ({
  "m/main.tf": typed(type),
  "live/terragrunt.hcl": `terraform {\n  source = "../m"\n}\ninputs = { a = ${value} }\n`,
});
const LEGACY = pinned("0.11.14");

it.each<[string, Source]>([
  ["var.a must be a number", given("number", '«"large"»')],
  [
    "var.a[1].port must be a number",
    given("list(object({ port = number }))", "[{ port = 1 }, { port = «[]» }]"),
  ],
  [
    "var.a.x lacks the required attribute b",
    given("map(object({ b = bool }))", "{\n«x» = {\n}\n}"),
  ],
  ["var.a[*] must be a bool", given("map(bool)", "«{ key = 2 }»", "sensitive = true")],
  ["var.a has nullable = false", given("string", "«null»", "nullable = false")],
  ["var.a must be a bool", { "main.tf": typed("bool"), "envs/prod.tfvars.json": '{"a": «"yes"»}' }],
  ["var.a must be a list", unit("list(string)", '«"x"»')],
  [
    'so run "r" fails',
    {
      "main.tf": typed("number"),
      "tests/a.tftest.hcl": 'run "r" {\nvariables { a = «true» }\nexpect_failures = [var.a]\n}\n',
    },
  ],
  ["The default of var.a must be a map", typed("map(string)", "default = «[]»")],
  ["The default of var.a is null", typed("string", "default = «null»\nnullable = false")],
  [
    "var.a must be a string, but is a list",
    { "main.tf": `${LEGACY}variable "a" {}`, "terraform.tfvars": 'a = «["x"]»' },
  ],
  ["The default of var.a must be a list", LEGACY + typed('"list"', 'default = «"x"»')],
])("says that %s", (text, source) => {
  expect(check(source)).toMatchObject([
    { severity: "error", message: expect.stringContaining(text) },
  ]);
});

it.each<[string, Source]>([
  ["what converts", given("map(number)", '{ a = "1" }')],
  ["null where a default takes over", given("string", "null", 'nullable = false\ndefault = "x"')],
  ["an optional attribute that is left out", given("object({ a = optional(string) })", "{}")],
  ["a value that another file overrides", { ...given("number", '"x"'), "z.auto.tfvars": "a = 1" }],
  ["a value that a pipeline replaces", given("number", '"__SIZE__"')],
  [
    "a type that an override file changes",
    { ...given("number", '"x"'), "override.tf": typed("string") },
  ],
  ["JSON that Terragrunt hands over", unit("list(string)", 'jsonencode(["x"])')],
  ["a list that Terragrunt hands over as text", unit("string", '["x"]')],
  ["a sample", { "main.tf": typed("number"), "example.tfvars": 'a = "a number"' }],
  [
    "a map of 0.11",
    { "main.tf": `${LEGACY}variable "a" {\ndefault {}\n}`, "terraform.tfvars": "a {\nb = 1\n}" },
  ],
])("is quiet on %s", (_, source) => {
  check(source);
});

it("leaves a misspelt optional attribute to language/dropped-attribute", () => {
  const source = given("list(object({ port = optional(number) }))", "[{ «prot» = 1 }]");
  const [finding] = testerFor("language/dropped-attribute")(source);
  expect(fixedText(finding)).toBe("a = [{ port = 1 }]\n");
});

it("judges a shared file by each root that reads it", () => {
  const [{ message }] = check({
    "one/main.tf": typed("string"),
    "two/main.tf": typed("number"),
    "envs/prod.tfvars": 'a = «"x"»',
  });
  expect(message).toMatch(/^In prod of two, var.a must be a number/);
});

it("finds the other roots of a file that lies in a module with all its names", () => {
  const module = { "vars/main.tf": typed("string"), "app/main.tf": typed("number") };
  expect(check({ ...module, "vars/prod/common.tfvars": 'a = «"x"»' })).toHaveLength(1);
  expect(check({ ...module, "vars/prod/app.tfvars": 'a = «"x"»' })).toHaveLength(1);
});

it.each([
  ["list(string)", '«"x"»', 'a = ["x"]\n'],
  ["object({ port = number })", "{ «prot» = 1 }", "a = { port = 1 }\n"],
])("mends a value for %s", (type, value, fixed) => {
  expect(fixedText(check(given(type, value))[0])).toBe(fixed);
});
