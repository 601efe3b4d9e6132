import { expect, it } from "vitest";
import { moduleCall, variable } from "../../support/fixtures";
import { fixedText, testerFor, titlesOf } from "../../support/rule-tester";

const check = testerFor("undeclared/input");
const CHILD = { "child/main.tf": variable("zones", "[]") };

it("offers a near variable, or removal", () => {
  const meta = ["count = 1", "providers = {}", "depends_on = []"];
  const [finding] = check({
    ...CHILD,
    "main.tf": moduleCall("a", "./child", ...meta, "«zone» = []"),
  });
  expect(titlesOf(finding)).toEqual(["Change to zones", "Remove zone"]);
  expect(fixedText(finding)).toMatch(/zones += \[\]/);
});

it("reports in the override file that brings the argument", () => {
  check({
    ...CHILD,
    "main.tf": moduleCall("a", "./child"),
    "override.tf": 'module "a" {\n«size» = 1\n}\n',
  });
});

it("reads an installed module, but not one that the call has outgrown", () => {
  const Modules = [
    {
      Key: "a",
      Source: "registry.terraform.io/acme/a/aws",
      Version: "1.0.0",
      Dir: ".terraform/modules/a",
    },
  ];
  const installed = {
    ".terraform/modules/modules.json": JSON.stringify({ Modules }),
    ".terraform/modules/a/main.tf": variable("zones", "[]"),
  };
  check({
    ...installed,
    "main.tf": moduleCall("a", "acme/a/aws", 'version = "1.0.0"', "«size» = 1"),
  });
  check({
    ...installed,
    "main.tf": moduleCall("a", "acme/a/aws", 'version = "2.0.0"', "size = 1"),
  });
});

it("is quiet while the called module does not parse", () => {
  const files = {
    "main.tf": moduleCall("a", "./child", "size = 1"),
    "child/main.tf": 'variable "size',
  };
  check(files, { settings: { severities: { syntax: "off" } } });
});
