import { expect, it } from "vitest";
import { local, moduleCall, resource } from "../../support/fixtures";
import { testerFor } from "../../support/rule-tester";

const check = testerFor("splat/needless-instance-key");
const VPC = resource("aws_vpc.v");

it("says to remove the key", () => {
  expect(check(VPC + local("aws_vpc.v«[0]».id"))[0].message).toBe(
    "aws_vpc.v has no count or for_each and takes no key, so validation fails. Remove the key.",
  );
});

it.each([
  resource("acme_vm.v") + local("acme_vm.v«.0».id"),
  moduleCall("m", "x/y/z") + local("module.m«[0]».id"),
  VPC + resource("a_b.c", "count = 1", "x = aws_vpc.v«[count.index]».id"),
  VPC + resource("a_b.c", "for_each = var.x", "x = aws_vpc.v«[each.key]».id"),
])("reports any kind of key: %#", (source) => {
  check(source);
});

it.each([
  ["a splat", VPC + local("aws_vpc.v[*].id")],
  ["an attribute by its name", VPC + local("aws_vpc.v[var.attribute]")],
  ["an output by its name", moduleCall("m", "x/y/z") + local('module.m["network"].id')],
  ["a moved block", `${VPC}moved {\nfrom = aws_vpc.v[0]\nto = aws_vpc.v\n}\n`],
  [
    "a count that an override adds",
    {
      "main.tf": VPC + local("aws_vpc.v[0].id"),
      "override.tf": resource("aws_vpc.v", "count = 1"),
    },
  ],
])("is quiet on %s", (_name, source) => {
  check(source);
});
