import { expect, it } from "vitest";
import { dynamic, moduleCall, resource } from "../../support/fixtures";
import { testerFor } from "../../support/rule-tester";

const check = testerFor("blocks/dynamic-meta-block");

it.each(["lifecycle", "provisioner", "connection"])("reports %s", (type) => {
  const [finding] = check(resource("aws_instance.i", dynamic(`«"${type}"»`, "var.x")));
  expect(finding.message).toContain(`cannot generate the "${type}" block of aws_instance.i`);
});

it("reports it within Terraform's own blocks, and in a module call", () => {
  check(resource("acme_thing.t", `lifecycle {\n${dynamic('«"precondition"»', "var.x")}\n}`));
  check(resource("acme_thing.t", `provisioner "file" {\n${dynamic('«"connection"»', "var.x")}\n}`));
  check(moduleCall("m", "x/y/z", dynamic('«"lifecycle"»', "var.x")));
});

it("goes by the content where the provider is unknown", () => {
  check(resource("acme_thing.t", dynamic('«"lifecycle"»', "var.x", "prevent_destroy = true")));
  check(resource("acme_thing.t", dynamic('"connection"', "var.x", 'name = "a"')));
});

it("is quiet on a provider's nested block of the same name", () => {
  check(resource("aws_backup_plan.p", `rule {\n${dynamic('"lifecycle"', "var.x")}\n}`));
});
