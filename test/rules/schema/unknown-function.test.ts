import { expect, it } from "vitest";
import { testerFor } from "../../support/rule-tester";

const check = testerFor("schema/unknown-function");

it("reports a near miss, even in a call that is never closed", () => {
  const [finding] = check('value = ["${«elements»(var.list, count.index}"]\n');
  expect(finding.message).toContain("Did you mean element?");
  expect(finding.fixes()[0].safe).toBe(true);
});

it.each([
  ["a function that may be newer than we are", "locals {\na = frobnicate(1)\n}\n"],
  ["a provider's function", "locals {\na = provider::acme::elements(1)\n}\n"],
  [
    "a type constraint",
    'variable "a" {\ntype = set(tuple([object({ a = optional(string) })]))\n}\n',
  ],
])("is quiet on %s", (_name, source) => {
  check(source);
});
