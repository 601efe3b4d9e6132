import { expect, it } from "vitest";
import { dynamic, resource, variable } from "../../support/fixtures";
import { testerFor } from "../../support/rule-tester";
import { lambda, PLANNED } from "./aws";

const check = testerFor("conflict/block-count");

const environments = (label: string, collection: string) =>
  lambda('filename = "f"', dynamic(label, collection, "variables = { a = environment.value }"));
const interfaces = (label: string, collection: string) =>
  resource("azurerm_network_interface.n", dynamic(label, collection, 'name = "a"'));

it("is an error where a dynamic block makes too many", () => {
  const [finding] = check(environments('«"environment"»', '["a", "b"]'));
  expect(finding).toMatchObject({
    severity: "error",
    message:
      'aws_lambda_function.f has 2 "environment" blocks, but the provider takes at most 1. Write one block, and move the loop into its arguments.',
  });
});

it("counts static and dynamic blocks together, at any depth", () => {
  const inner = `backup_configuration {}\n${dynamic('«"backup_configuration"»', "var.on ? [1] : []")}`;
  const [finding] = check(
    variable("on", "false") + resource("google_sql_database_instance.d", `settings {\n${inner}\n}`),
  );
  expect(finding.severity).toBe("warning");
  expect(finding.message).toContain(
    'With on = true, google_sql_database_instance.d has 2 "settings.backup_configuration" blocks',
  );
});

it("is an error where a required block runs over nothing", () => {
  const [finding] = check(
    PLANNED + variable("all", "[]") + interfaces('«"ip_configuration"»', "var.all"),
  );
  expect(finding.message).toContain('has no "ip_configuration" block, which the provider requires');
});

it("counts the elements of a list", () => {
  const [finding] = check(lambda('filename = "f"', '«architectures» = ["arm64", "x86_64"]'));
  expect(finding.message).toContain('2 elements in "architectures"');
});

it.each([
  ["one block", environments('"environment"', '["a"]')],
  ["none of an optional block", environments('"environment"', "[]")],
  [
    "a number that is not known",
    environments('"environment"', "var.all") + interfaces('"ip_configuration"', "var.all"),
  ],
  [
    "equal elements of a set",
    resource("azurerm_virtual_machine.m", dynamic('"os_profile"', "[1, 2]", 'computer_name = "m"')),
  ],
])("is quiet on %s", (_name, source) => {
  check(PLANNED + source);
});
