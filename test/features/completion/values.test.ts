import { describe, expect, it } from "vitest";
import { dynamic, local, moduleCall, resource, typed, variable } from "../../support/fixtures";
import { labelsIn } from "./support";

const DECLARATIONS = [
  typed("servers", "map(object({ size = string, disks = list(object({ gb = number })) }))"),
  variable("ports", '{ http = { number = 80 }, "not a name" = {} }'),
  local("merge({ stage = 1 }, { team = 2 })", "labels"),
  resource("random_pet.one"),
  resource("random_pet.many", "count = 2"),
  'data "azurerm_client_config" "current" {}\n',
  moduleCall("network", "./network"),
  moduleCall("zones", "./network", "for_each = {}"),
  'provider "aws" {\nalias = "west"\n}\n',
].join("");

const within = (text: string, versions?: Record<string, string>) =>
  labelsIn(
    {
      "declarations.tf": DECLARATIONS,
      "network/main.tf": 'output "cidr" {\nvalue = 1\n}\n',
      "main.tf": text,
    },
    versions,
  );
const after = (code: string) => within(`locals {\n  read = ${code}`);

it.each([
  ["var.‸", ["servers", "ports"]],
  ["var.‸\n  other = 1\n}\n", ["servers", "ports"]],
  ['"a-${var.se‸', ["servers", "ports"]],
  ["<<EOT\nresult: ${upper(\nvar.‸", ["servers", "ports"]],
  ["true ? 1 : [-var.‸", ["servers", "ports"]],
  ["local.‸", ["labels"]],
  ["local.labels.‸", ["stage", "team"]],
  ["var.ports.‸", ["http"]],
  ['var.ports["‸', ["http", "not a name"]],
  ['var.servers["a"].disks[0].‸', ["gb"]],
  ["random_pet.‸", ["one", "many"]],
  ["data.‸", ["azurerm_client_config.current"]],
  ["module.‸", ["network", "zones"]],
  ["module.network.‸", ["cidr"]],
  ['module.zones["a"].‸', ["cidr"]],
  ["[for zone in module.zones : zone.‸", ["cidr"]],
  ["path.‸", ["module", "root", "cwd"]],
  ["terraform.‸", ["workspace"]],
  ["{ for name, server in var.servers : name => server.‸", ["disks", "size"]],
  ["[for port in var.ports : port.‸", ["number"]],
  ['"%{for server in var.servers}%{if true}${server.‸', ["disks", "size"]],
  ["random_pet.many.‸", []],
  ["each.‸", []],
])("after %j come %j", (code, labels) => {
  expect(after(code)).toEqual(labels);
});

it.each([
  "random_pet.one.‸",
  "random_pet.many[0].‸",
  "random_pet.many[*].‸",
  "random_pet.many.*.‸",
])("%s has the resource's attributes", (code) => {
  expect(after(code)).toEqual(expect.arrayContaining(["id", "keepers"]));
});

it("a reference starts with any declaration but its own, or with a function", () => {
  const labels = after("[for name in [] : ‸");
  expect(labels[0]).toBe("name");
  expect(labels).toEqual(expect.arrayContaining(["var.ports", "random_pet.one", "join", "null"]));
  expect(labels).not.toContain("local.read");
});

it("functions go by the tool and its version", () => {
  const has = (versions: Record<string, string>) =>
    within(local("‸"), versions).filter((label) =>
      ["list", "strcontains", "urldecode"].includes(label),
    );
  expect(has({ terraform: "0.14.11" })).toEqual(["list"]);
  expect(has({ terraform: "1.9.0" })).toEqual(["strcontains"]);
  expect(has({ opentofu: "1.9.0" })).toEqual(["strcontains", "urldecode"]);
});

describe("in a resource", () => {
  const inside = (...lines: string[]) => within(resource("azurerm_public_ip.a", ...lines));

  it.each([
    [
      ["name = each.‸", "for_each = var.servers"],
      ["key", "value"],
    ],
    [
      ["for_each = var.servers", "name = each.value.‸"],
      ["disks", "size"],
    ],
    [["for_each = var.ports", "name = each.value.‸"], ["number"]],
    [["for_each = each.‸"], []],
    [["count = 1", "name = count.‸"], ["index"]],
    [
      [dynamic("rule", "var.servers", dynamic("disk", "rule.value.disks", "gb = disk.value.‸"))],
      ["gb"],
    ],
    [[dynamic("rule", "rule.‸")], []],
    [['allocation_method = "‸'], ["Dynamic", "Static"]],
    [['allocation_method = true ? "Static" : "D‸"'], ["Dynamic", "Static"]],
    [["provider = aws.‸"], ["west"]],
    [
      ["depends_on = [‸"],
      [
        "random_pet.one",
        "random_pet.many",
        "data.azurerm_client_config.current",
        "module.network",
        "module.zones",
      ],
    ],
    [
      ["lifecycle {", "prevent_destroy = ‸"],
      ["true", "false"],
    ],
    [
      ['provisioner "file" {', "when = ‸"],
      ["create", "destroy"],
    ],
  ])("%j offers %j", (lines, labels) => {
    expect(inside(...lines).toSorted()).toEqual(labels.toSorted());
  });

  it("self and ignore_changes have its fields", () => {
    expect(inside("connection {", "host = self.‸")).toContain("ip_address");
    expect(inside("name = self.‸")).toEqual([]);
    expect(inside("lifecycle {", "ignore_changes = [‸")).toContain("tags");
  });

  it("values are offered on a version later than any known", () => {
    const text = resource("azurerm_public_ip.a", 'allocation_method = "‸"');
    expect(within(text, { azurerm: "4.999.0" })).toContain("Static");
  });
});

it("a type constraint has only types", () => {
  expect(within('variable "a" {\ntype = list(‸')).toEqual([
    "string",
    "number",
    "bool",
    "any",
    "list",
    "set",
    "map",
    "object",
    "tuple",
  ]);
  expect(within('variable "a" {\ntype = object({\nb = ‸')).toContain("optional");
  expect(within('variable "a" {\ntype = object({\nb = optional(string, ‸')).toEqual([]);
});

it("a source has the local modules", () => {
  const files = { "modules/dns/main.tf": "", "modules/net/main.tf": "", "docs/a.md": "" };
  const sources = (typed: string) =>
    labelsIn({ ...files, "live/main.tf": `module "a" {\nsource = "${typed}‸` });
  expect(sources("")).toEqual(["../modules/dns", "../modules/net"]);
  expect(sources("../modules/n")).toEqual(["../modules/dns", "../modules/net"]);
  expect(sources("hashicorp/")).toEqual([]);
});

it("0.11 has references only within an interpolation", () => {
  const legacy = (value: string) =>
    labelsIn(`variable "a" {}\noutput "b" {\nvalue = ${value}`, { terraform: "0.11.14" });
  expect(legacy('"${var.‸')).toEqual(["a"]);
  expect(legacy("‸")).toEqual([]);
});

it.each([
  "1 # var.‸",
  "1 // ‸\n}",
  "/* var.‸ */ 1\n}",
  "[\n/* a\n‸\n*/",
  '"var.‸',
  '"var.‸"\n}',
  '"$${var.‸',
  "<<EOT\n‸\nEOT\n}",
  "1‸",
  '"a"‸',
  "[for ‸",
  "1.‸",
])("nothing is offered in %j", (code) => {
  expect(after(code)).toEqual([]);
});
