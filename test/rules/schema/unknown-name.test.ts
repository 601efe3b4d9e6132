import { expect, it } from "vitest";
import { dynamic, local, pinnedProvider, resource } from "../../support/fixtures";
import { testerFor, titlesOf } from "../../support/rule-tester";

const check = testerFor("schema/unknown-name");
const EXACT = pinnedProvider("aws", "6.46.0");

it("reports a slip on any version", () => {
  expect(check(resource("aws_vpc.v", '«cidr_blcok» = "a"'))[0].message).toBe(
    "There is no argument cidr_blcok on aws_vpc.v, so validation fails. Did you mean cidr_block?",
  );
});

it.each([
  ["another case", resource("aws_vpc.v", '«cidrBlock» = "a"')],
  ["a block", resource("aws_instance.i", "«root_block_devices» {\n}")],
  ["a nested name", resource("aws_instance.i", dynamic('"ebs_block_device"', "[]", "«iop» = 1"))],
  ["a data source", 'data "aws_ami" "a" {\n«owner» = ["self"]\n}\n'],
  ["an attribute", resource("aws_vpc.v", "count = 1") + local("aws_vpc.v[*].«cidr_blocks»")],
  [
    "a loop's attribute",
    resource("aws_vpc.v", "count = 1") + local("[for v in aws_vpc.v : v.«owner_ids»]"),
  ],
])("reports %s", (_name, source) => {
  expect(titlesOf(check(source)[0])).toHaveLength(1);
});

it("reports any name only where init can pick no other release", () => {
  const vpc = (name: string) => resource("aws_vpc.v", `${name} = 1`);
  expect(check(EXACT + vpc("«colour»"))[0].message).toContain("on aws_vpc.v in aws 6.46.0");
  check(pinnedProvider("aws", "~> 4.0") + vpc("«colour»"));
  check(pinnedProvider("aws", "~> 6.46") + vpc("colour"));
  check(pinnedProvider("aws", "6.20.0") + vpc("colour"));
  check(vpc("colour"));
});

it.each([
  ["another digit", resource("aws_vpc.v", "ipv8_cidr_block = 1")],
  ["a name that is taken", resource("aws_vpc.v", "cidr_block = 1", "cidr_blocks = 1")],
  [
    "a variant",
    resource("google_compute_network.n", "provider = google-nightly", "descriptions = 1"),
  ],
  [
    "Terraform's own",
    EXACT + resource("aws_vpc.v", "count = 1", "depends_on = []", "lifecycle {\n}"),
  ],
  ["a removed name", EXACT + resource("aws_eip.e", "vpc = true")],
  ["a count in a block", EXACT + resource("aws_instance.i", "ebs_block_device {\ncount = 1\n}")],
  ["a list in a block", EXACT + resource("aws_security_group.g", "ingress {\nto_ports = [1]\n}")],
  ["a dynamic lifecycle", EXACT + resource("aws_vpc.v", dynamic('"lifecycle"', "[]"))],
  [
    "a try that takes the error",
    EXACT + resource("aws_vpc.v") + local("try(aws_vpc.v[*].colour, [])"),
  ],
])("is quiet on %s", (_name, source) => {
  check(source);
});
