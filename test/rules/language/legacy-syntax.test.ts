import { expect, it } from "vitest";
import { local } from "../../support/fixtures";
import { pinned } from "../../support/hcl";
import { fixedText, testerFor } from "../../support/rule-tester";

const check = testerFor("language/legacy-syntax");

it.each([
  [">= 0.12", "warning"],
  [">= 1.0", "error"],
])("with required_version %s, a call of list() is a %s", (constraint, severity) => {
  expect(check(pinned(constraint) + local('«list»("a")'))).toMatchObject([{ severity }]);
});

it.each([
  ['list(map("a", 1), map(var.key, 2))', 'list(tomap({ "a" = 1 }), tomap({ (var.key) = 2 }))'],
  ['list(list("a"), var.key)', 'list(tolist(["a"]), var.key)'],
])("leaves the outer call of %s, as validation would refuse it as tolist()", (code, mended) => {
  const [finding] = check(`variable "key" {}\n${local(code.replace("list", "«list»"))}`);
  expect(fixedText(finding)).toContain(`= ${mended}\n`);
});
