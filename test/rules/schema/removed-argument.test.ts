import { expect, it } from "vitest";
import { local, moduleCall, pinnedProvider, resource } from "../../support/fixtures";
import { pinned } from "../../support/hcl";
import { testerFor, titlesOf } from "../../support/rule-tester";

const check = testerFor("schema/removed-argument");
const POOLS = "load_balancer_backend_address_pools_ids";
const nic = (line: string, ...lines: string[]) =>
  resource("azurerm_network_interface.n", ...lines, `ip_configuration {\nname = "a"\n${line}\n}`);

it("says which version removed it, and prefers the fix that imports", () => {
  const [finding] = check(nic(`«${POOLS}» = [var.id]`));
  expect(finding.message).toMatch(/^azurerm 2.0.0 removed/);
  expect(finding.fixes().map((fix) => fix.needsJudgement ?? false)).toEqual([false, true]);
});

it("gives the association the parent's provider", () => {
  const [fix] = check(nic(`«${POOLS}» = [var.id]`, "provider = azurerm.west"))[0].fixes();
  expect(fix.changes[0].newText.match(/provider = azurerm.west/g)).toHaveLength(2);
});

it("gives a called module the command, as it cannot hold an import block", () => {
  const [fix] = check({
    "main.tf": moduleCall("net", "./net"),
    "net/main.tf": nic(`«${POOLS}» = [var.id]`),
  })[0].fixes();
  expect(fix.changes[0].newText).not.toContain("import {");
  expect(fix.notes![0]).toContain("terraform import 'module.net.azurerm_network_interface_backend");
});

it("just removes an empty list", () => {
  expect(titlesOf(check(nic(`«${POOLS}» = []`))[0])).toEqual([`Remove ${POOLS}`]);
});

it.each([pinnedProvider("azurerm", "~> 1.44"), pinned("~> 0.11.0")])(
  "is quiet where it still exists",
  (pin) => {
    check(pin + nic(`${POOLS} = ["\${var.id}"]`));
  },
);

it("reports any removed name, whether it is set, read or ignored", () => {
  const address = resource("aws_eip.e", "«vpc» = true", "lifecycle {\nignore_changes = [«vpc»]\n}");
  const findings = check(pinnedProvider("aws", "~> 6.0") + address + local("aws_eip.e.«vpc»"));
  expect(findings[0]).toMatchObject({
    severity: "error",
    message:
      "aws 6.0.0 removed vpc from aws_eip.e, so validation fails. The provider's upgrade guide says what takes its place.",
  });
  check(pinnedProvider("aws", "~> 5.0") + resource("aws_eip.e", "vpc = true"));
});

it("gives one warning, and no fix in bulk, where the version is assumed", () => {
  const account = (name: string, argument: string) =>
    resource(`azurerm_storage_account.${name}`, `${argument} = true`);
  const [finding] = check(
    pinnedProvider("azurerm", ">= 3.0") +
      account("a", "«enable_https_traffic_only»") +
      account("b", "enable_https_traffic_only"),
  );
  expect(finding.severity).toBe("warning");
  expect(finding.message).toContain(
    'the newest within ">= 3.0". Use https_traffic_only_enabled, or require a version below 4.0.0.',
  );
  expect(finding.fixes()).toMatchObject([{ needsJudgement: true }]);
});
