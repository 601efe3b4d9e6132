import { expect, it } from "vitest";
import { dynamic, moduleCall, resource } from "../../support/fixtures";
import { fixedText, testerFor, titlesOf } from "../../support/rule-tester";

const check = testerFor("blocks/dynamic-on-argument");

it("reports it at any depth", () => {
  const variables = dynamic('«"variables"»', "var.env", "a = variables.value");
  const [finding] = check(resource("aws_lambda_function.f", `environment {\n${variables}\n}`));
  expect(finding.message).toBe(
    '"variables" is an argument of the "environment" block of aws_lambda_function.f, which no dynamic block can generate, so validation fails. Assign it a for expression.',
  );
});

it("gives a module's input a list of objects, with names that hide nothing", () => {
  const rules = dynamic(
    '«"rules"»',
    "var.ports",
    "all = [for value in var.x : value + rules.value]",
  );
  expect(fixedText(check(moduleCall("m", "x/y/z", rules))[0])).toContain(
    "rules = [for value_2 in var.ports : {\n    all = [for value in var.x : value + value_2]\n  }]",
  );
});

it("advises a conditional for a single value, and has no fix", () => {
  const [finding] = check(resource("aws_instance.i", dynamic('«"key_name"»', "[1]", 'a = "b"')));
  expect(finding.message).toContain("Assign it a conditional.");
  expect(titlesOf(finding)).toEqual([]);
});

it.each([
  resource("aws_security_group.g", dynamic('"ingress"', "var.x", "to_port = 1")),
  resource("aws_autoscaling_group.g", dynamic('"tag"', "var.x", "key = tag.key")),
  resource("acme_thing.t", dynamic('"labels"', "var.x", "a = 1")),
])("is quiet on a block, or on what may be one: %#", (source) => {
  check(source);
});
