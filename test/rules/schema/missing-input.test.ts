import { expect, it } from "vitest";
import { marked, moduleCall, variable } from "../../support/fixtures";
import { fixedText, testerFor } from "../../support/rule-tester";

const check = testerFor("schema/missing-input");
const CHILD = { "child/main.tf": `variable "zones" {}\n${variable("size", "null")}` };

it("names the variables that have no default, and adds them", () => {
  const [finding] = check({ ...CHILD, "main.tf": marked(moduleCall("a", "./child")) });
  expect(finding.message).toBe(
    "module.a lacks the required input zones, so validation fails. Set it.",
  );
  expect(fixedText(finding)).toBe('module "a" {\n  source = "./child"\n  zones  = null\n}\n');
});

it.each([
  ["a misspelling of it", "zone = []", {}],
  ["an override that sets it", "", { "override.tf": 'module "a" {\nzones = []\n}\n' }],
  ["an override that gives it a default", "", { "child/override.tf": variable("zones", "[]") }],
  ["a map that 0.11 writes as a block", "zones {\nA = 1\n}", {}],
  [
    "a default that 0.11 writes as a block",
    "",
    { "child/main.tf": 'variable "zones" {\ndefault {\na = 1\n}\n}\n' },
  ],
])("is quiet on %s", (_name, line, others) => {
  check({ ...CHILD, "main.tf": moduleCall("a", "./child", line), ...others });
});
