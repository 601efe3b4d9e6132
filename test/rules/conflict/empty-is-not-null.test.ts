import { expect, it } from "vitest";
import { resource, variable } from "../../support/fixtures";
import { testerFor } from "../../support/rule-tester";
import { groupRule } from "./aws";

const check = testerFor("conflict/empty-is-not-null");

const RANGES = 'cidr_blocks = ["10.0.0.0/8"]';

it.each([
  ["false", RANGES, "self"],
  ['""', RANGES, "source_security_group_id"],
  ["[]", "self = true", "cidr_blocks"],
])("reports %s where it conflicts", (empty, other, name) => {
  const [finding] = check(variable("x", empty) + groupRule(other, `«${name}» = var.x`));
  expect(finding.severity).toBe("error");
  expect(finding.message).toContain(`sets "${name}" to ${empty}, which counts as set`);
});

it("gives one finding for a value that conflicts with two others", () => {
  check(groupRule(RANGES, 'ipv6_cidr_blocks = ["::/0"]', "«self» = false"));
});

it('reports "" for an argument that takes only some words', () => {
  const [finding] = check(
    variable("tier", '""') + resource("azurerm_storage_account.s", "«access_tier» = var.tier"),
  );
  expect(finding.message).toContain("none of the values that the provider allows");
});

it("does not apply its fix in bulk where null means something else", () => {
  const [finding] = check(resource("azurerm_storage_account.s", '«account_kind» = ""'));
  expect(finding.fixes()[0]).toMatchObject({
    needsJudgement: true,
    notes: ['Left out, "account_kind" is "StorageV2".'],
  });
});

it.each([
  ["an empty value that conflicts with nothing", groupRule(RANGES, 'description = ""')],
  [
    "one that is turned into null",
    variable("x", "false") +
      groupRule("self = var.x ? true : null", 'cidr_blocks = var.x ? null : ["10.0.0.0/8"]'),
  ],
])("is quiet on %s", (_name, source) => {
  check(source);
});
