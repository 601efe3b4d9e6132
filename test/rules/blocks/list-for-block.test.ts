import { expect, it } from "vitest";
import { resource, variable } from "../../support/fixtures";
import { pinned } from "../../support/hcl";
import { testerFor, titlesOf } from "../../support/rule-tester";

const check = testerFor("blocks/list-for-block");
const text = (line: string) => resource("azurerm_dns_txt_record.t", line);
const LEGACY = pinned("~> 0.11.0");

it.each([
  "«record» = var.records",
  '«records» = [{ value = "a" }]',
  "«record» = [for v in var.x : { value = v }]",
])("reports and fixes %s", (line) => {
  expect(titlesOf(check(text(line))[0])).toEqual(['Write "record" as blocks']);
});

it("points at the helper, and keeps one that has a provisioner", () => {
  const helper = resource(
    "null_resource.h",
    "count = 2",
    "triggers = { value = count.index }",
    'provisioner "local-exec" {\ncommand = "true"\n}',
  );
  const [finding] = check(helper + text("«record» = null_resource.h[*].triggers"));
  expect(finding.message).toContain("a list from null_resource.h");
  expect(finding.fixes()[0].changes[0].newText).toContain('resource "null_resource" "h"');
});

it("offers no fix for a list of things that are not objects", () => {
  expect(titlesOf(check(resource("azurerm_dns_mx_record.m", '«record» = ["a", "b"]'))[0])).toEqual(
    [],
  );
});

it("follows a local to the helper on 0.11", () => {
  const helper = resource(
    "null_resource.h",
    "count = 2",
    'triggers {\nvalue = "v${count.index}"\n}',
  );
  const local = 'locals {\nl = ["${null_resource.h.*.triggers}"]\n}\n';
  const [{ newText }] = check(
    LEGACY + helper + local + text('«record» = ["${local.l}"]'),
  )[0].fixes()[0].changes;
  expect(newText).toContain('value = "v1"');
  expect(newText).toContain('resource "null_resource" "h"');
});

it.each([
  [
    "a block that may be assigned",
    resource("azurerm_network_security_group.g", "security_rule = []"),
  ],
  [
    "an argument of the same name on another type",
    resource("azurerm_dns_cname_record.c", 'record = "a.test"'),
  ],
  [
    "0.11 with a list that validation knows",
    LEGACY + variable("l", '[{ value = "a" }]') + text('record = ["${var.l}"]'),
  ],
])("is quiet on %s", (_name, source) => {
  check(source);
});

it("reports an object, at any depth", () => {
  const [finding] = check(
    resource("google_compute_instance.i", "boot_disk {\n«initialize_params» = { size = 10 }\n}"),
  );
  expect(finding.message).toContain('Write "initialize_params" as a block, with no "=".');
});

it("has no fix that would drop a key", () => {
  expect(titlesOf(check(text('«record» = [{ value = "a", ttl = 1 }]'))[0])).toEqual([]);
});

it("takes JSON's objects and nulls for blocks", () => {
  const instance = { boot_disk: { initialize_params: { size: 10 } }, timeouts: null };
  check({
    "main.tf.json": JSON.stringify({ resource: { google_compute_instance: { i: instance } } }),
  });
});

it("reports one object where a list of them may be assigned", () => {
  const [finding] = check(resource("aws_route_table.t", '«route» = { cidr_block = "0.0.0.0/0" }'));
  expect(finding.message).toContain("assigning it one object fails validation");
  expect(titlesOf(finding)).toEqual(['Write "route" as blocks']);
});

it("judges a provider's block", () => {
  const required = 'azurerm = { source = "hashicorp/azurerm", version = "~> 4.0" }';
  const settings = `terraform {\nrequired_providers {\n${required}\n}\n}\n`;
  check(`${settings}provider "azurerm" {\n«features» = {}\n}\n`);
});
