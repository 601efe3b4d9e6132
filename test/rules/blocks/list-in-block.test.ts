import { expect, it } from "vitest";
import { resource, variable } from "../../support/fixtures";
import { testerFor } from "../../support/rule-tester";

const check = testerFor("blocks/list-in-block");

it.each([
  ["a plural field", resource("azurerm_dns_mx_record.m", 'record {\n«exchanges» = ["a", "b"]\n}')],
  [
    "a plural field whose value is unknown",
    resource("azurerm_private_dns_srv_record.s", "records {\n«targets» = var.hosts\n}"),
  ],
  [
    "a list for one value",
    variable("texts", '["a"]') +
      resource("azurerm_dns_txt_record.t", "record {\n«value» = var.texts\n}"),
  ],
])("reports %s", (_name, source) => {
  expect(check(source)[0].severity).toBe("error");
});

it("renames a block that is only misspelt, safely", () => {
  const [fix] = check(
    resource("azurerm_dns_txt_record.t", '«records» {\nvalue = "a"\n}'),
  )[0].fixes();
  expect(fix).toMatchObject({ title: 'Rename to "record"', safe: true });
});

it.each([
  [
    "a record type that takes a list",
    resource("azurerm_dns_a_record.a", 'records = ["192.0.2.1"]'),
  ],
  [
    "a value of unknown type",
    resource("azurerm_dns_txt_record.t", "record {\nvalue = var.text\n}"),
  ],
  [
    "a field that is a list",
    resource("azurerm_network_security_group.g", 'security_rule {\nsource_port_ranges = ["1"]\n}'),
  ],
])("is quiet on %s", (_name, source) => {
  check(source);
});

it("reports a list in any block that can be repeated", () => {
  check(resource("aws_security_group.g", "ingress {\n«from_port» = [80, 443]\n}"));
  check(resource("aws_security_group.g", 'ingress {\n«protocols» = split(",", var.x)\n}'));
  check(resource("aws_security_group.g", 'ingress {\ncidr_blocks = ["10.0.0.0/8"]\n}'));
});
