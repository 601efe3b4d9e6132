import { expect, it } from "vitest";
import {
  dynamic,
  local,
  moduleCall,
  pinnedProvider,
  resource,
  typed,
} from "../../support/fixtures";
import { pinned } from "../../support/hcl";
import { fixedText, testerFor, titlesOf } from "../../support/rule-tester";

const check = testerFor("splat/index-into-set");
const FIREWALL = resource("google_compute_firewall.f", 'allow {\nprotocol = "tcp"\n}');
const SET = typed("s", "set(string)");
const NESTED = typed("m", "map(object({ ids = set(string) }))");

it("says that validation fails on a resource's set, even within try", () => {
  const source = FIREWALL + local("try(google_compute_firewall.f.allow«[0]».protocol, null)");
  expect(check(source)[0].message).toBe(
    "google_compute_firewall.f.allow is a set, which has no index and no key, so validation fails. Take its one element with one().",
  );
});

it.each([
  ["an attribute", FIREWALL + local("google_compute_firewall.f.source_ranges«.0»")],
  ["a member", FIREWALL + local("google_compute_firewall.f.allow«.protocol»")],
  ["element", FIREWALL + local("element(«google_compute_firewall.f.allow», 0)")],
  ["a function", local("toset(var.x)", "s") + local("local.s«[0]»")],
  ["each", NESTED + resource("a_b.c", "for_each = var.m", "id = each.value.ids«[0]»")],
  ["an iterator", NESTED + resource("a_b.c", dynamic('"d"', "var.m", "id = d.value.ids«[0]»"))],
  ["a loop", NESTED + local("[for item in var.m : item.ids«[0]»]")],
  ["a directive", NESTED + local('"%{for item in var.m}${item.ids«[0]»}%{endfor}"')],
  ["self", resource("aws_instance.i", "connection {\nhost = self.security_groups«[0]»\n}")],
  [
    "a module's output",
    {
      "main.tf": moduleCall("m", "./m") + local("module.m.ids«[0]»"),
      "m/main.tf": `${SET}output "ids" {\nvalue = var.s\n}\n`,
    },
  ],
])("finds a set through %s", (_name, source) => {
  check(source);
});

it("follows the provider's version", () => {
  const gateway = resource("azurerm_application_gateway.g");
  const read = (index: string) =>
    local(`azurerm_application_gateway.g.backend_address_pool${index}.id`);
  check(pinnedProvider("azurerm", "~> 2.0") + gateway + read("[0]"));
  check(pinnedProvider("azurerm", "~> 3.0") + gateway + read("«[0]»"));
});

it("does without one() where Terraform lacks it", () => {
  const read = local("azurerm_dns_txt_record.t.record«[0]».value");
  const record = resource("azurerm_dns_txt_record.t", 'record {\nvalue = "a"\n}');
  expect(
    fixedText(check(pinned("~> 0.13.0") + pinnedProvider("azurerm", "~> 4.0") + record + read)[0]),
  ).toContain("tolist(");
});

it("has no fix for a key", () => {
  expect(titlesOf(check(SET + local('var.s«["a"]»'))[0])).toEqual([]);
});

it.each([
  ["a list made of it", SET + local("[tolist(var.s)[0], sort(var.s)[0]]")],
  [
    "an index after an older splat",
    FIREWALL + local("google_compute_firewall.f.allow.*.protocol[0]"),
  ],
  ["a try that takes the error", SET + local("try(var.s[0], null)")],
  ["a loop variable that hides a name", SET + local("[for var in local.x : var.s[0]]")],
  ["a conditional, which may make a list", SET + local("(var.a ? var.s : var.l)[0]")],
  ["locals in a cycle", local("local.b", "a") + local("local.a", "b") + local("local.a[0]")],
])("is quiet on %s", (_name, source) => {
  check(source);
});
