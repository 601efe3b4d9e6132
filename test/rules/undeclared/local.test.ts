import { expect, it } from "vitest";
import { local, variable } from "../../support/fixtures";
import { fixedText, testerFor } from "../../support/rule-tester";

const check = testerFor("undeclared/local");

it("suggests the variable of that name", () => {
  const [finding] = check(variable("stage", "1") + local("«local.stage»"));
  expect(finding.message).toContain("Did you mean var.stage?");
});

it("opens up a one-line block to declare it", () => {
  const [finding] = check("locals { a = «local.bb» }\n");
  expect(fixedText(finding)).toBe("locals {\n  a  = local.bb\n  bb = null\n}\n");
});

it("adds a block where there is none", () => {
  const [finding] = check('output "a" {\n  value = «local.b»\n}\n');
  expect(fixedText(finding)).toContain("}\n\nlocals {\n  b = null\n}\n");
});

it("knows a map that 0.11 writes as a block", () => {
  check('locals {\ntags {\nName = "a"\n}\nall = "${local.tags}"\n}\n');
});
