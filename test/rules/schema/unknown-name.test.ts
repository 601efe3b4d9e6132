import { expect, it } from "vitest";
import { dynamic, local, pinnedProvider, resource } from "../../support/fixtures";
import { testerFor, titlesOf } from "../../support/rule-tester";

const check = testerFor("schema/unknown-name");
const EXACT = pinnedProvider("aws", "6.46.0");
const LATER = pinnedProvider("aws", ">= 6.900");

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

const vpc = (name: string) => resource("aws_vpc.v", `${name} = 1`);
const lock = (version: string) =>
  `provider "registry.terraform.io/hashicorp/aws" {\nversion = "${version}"\n}\n`;

it.each([
  ["6.46.0", "error", "in aws 6.46.0, so validation fails."],
  ["6.20.0", "error", "in aws 6.20.0, so validation fails."],
  ["6.52.0", "error", "in aws 6.52.0, so validation fails."],
  ["5.64.0", "error", "in aws 5.64.0, so validation fails."],
  ["~> 4.0", "error", "in aws 4.67.0, so validation fails."],
  ["~> 3.20.0", "error", "in aws 3.20.x, so validation fails."],
  [">= 6.0, < 6.50", "error", "in aws 6.49.0, so validation fails."],
  ["~> 6.0", "warning", "the newest 6.x that Faultline knows, so validation fails unless"],
  [">= 4.0", "warning", "unless a later release has it"],
])("reports a name that no release has on %s", (constraint, severity, text) => {
  const [finding] = check(pinnedProvider("aws", constraint) + vpc("«colour»"));
  expect(finding.severity).toBe(severity);
  expect(finding.message).toContain(text);
});

it("warns past the known releases only if the module claims to suit one of them", () => {
  const locked = (text: string) => ({ "main.tf": text, ".terraform.lock.hcl": lock("6.900.0") });
  expect(check(vpc("«colour»"))[0].severity).toBe("warning");
  expect(check(locked(pinnedProvider("aws", "~> 6.0") + vpc("«colour»")))[0].severity).toBe(
    "warning",
  );
  check(locked(pinnedProvider("aws", "~> 6.900") + vpc("colour")));
  check(locked(vpc("colour")));
  check(pinnedProvider("aws", ">= 6.900") + vpc("colour"));
});

it("says since when a later name exists", () => {
  const METRICS = "enable_network_address_usage_metrics";
  const [set, read] = check(
    pinnedProvider("aws", "~> 4.34.0") + vpc(`«${METRICS}»`) + local(`aws_vpc.v.«${METRICS}»`),
  );
  expect(set.message).toContain("It exists since 4.35.0: allow that version");
  expect(read.severity).toBe("error");
  expect(titlesOf(set)).toEqual([]);
  check(pinnedProvider("aws", "4.35.0") + vpc(METRICS));
  check(pinnedProvider("aws", ">= 4.0") + vpc(METRICS));
});

it("checks the names of a major version that has no schema", () => {
  const instance = resource("aws_instance.i", "count = 1", "root_block_device {\n«colour» = 1\n}");
  const reads = local(
    "[aws_instance.i[0].«colour», aws_instance.i[*].«colour», aws_instance.i[0].arn]",
  );
  check(pinnedProvider("aws", "~> 3.0") + instance + reads);
  const keyed = resource("aws_vpc.v", "for_each = var.x") + local("aws_vpc.v.colour.id");
  check(pinnedProvider("aws", "~> 3.0") + keyed);
});

it("hands a provider block to the checks of types", () => {
  const provider = 'provider "aws" {\nmax_retries = «"many"»\nregion = null\n}\n';
  testerFor("language/wrong-type")(EXACT + provider + resource("aws_vpc.v"));
});

it("checks a provider block, and an ephemeral resource", () => {
  const provider = (...lines: string[]) => `provider "aws" {\n${lines.join("\n")}\n}\n`;
  const [slip, nested] = check(
    EXACT + provider('«regoin» = "a"', "default_tags {\n«tag» = {}\n}") + resource("aws_vpc.v"),
  );
  expect(slip.message).toBe(
    'There is no argument regoin on provider "aws" in aws 6.46.0, so validation fails. Did you mean region?',
  );
  expect(titlesOf(nested)).toEqual(["Change to tags"]);
  const [unused] = check(EXACT + provider('alias = "b"', "«colour» = 1"));
  expect(unused).toMatchObject({
    severity: "warning",
    message: expect.stringContaining("once it is used"),
  });
  check(EXACT + provider('alias = "b"', 'version = "6.46.0"', "for_each = {}", 'region = "a"'));
  check(`${EXACT}ephemeral "aws_ssm_parameter" "p" {\ncount = 1\narn = "a"\n«colour» = 1\n}\n`);
});

it.each([
  ["another digit, past the known releases", LATER + resource("aws_vpc.v", "ipv8_cidr_block = 1")],
  [
    "a name that is taken, likewise",
    LATER + resource("aws_vpc.v", "cidr_block = 1", "cidr_blocks = 1"),
  ],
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

const STATE = 'data "terraform_remote_state" "s" {\nbackend = "local"\n}\n';

it.each([
  [resource("terraform_data.a", "«inptu» = 1"), "input"],
  [resource("terraform_data.a") + local("terraform_data.a.«outptu»"), "output"],
  [STATE + local("[for id in data.terraform_remote_state.s.«ids» : id]"), "outputs.ids"],
  [pinnedProvider("aws", "3.76.1") + resource("aws_vpc.v") + local("aws_vpc.v.«arnn»"), "arn"],
])("knows the names where there is no schema: %s", (source, meant) => {
  expect(titlesOf(check(source)[0])).toEqual([`Change to ${meant}`]);
});

it("is quiet on a state's output in code that may be for 0.11", () => {
  check(STATE + local('"${data.terraform_remote_state.s.ids}"'));
});

it("reports an attribute of a resource that a module hands out", () => {
  check({
    "main.tf": EXACT + 'module "m" {\nsource = "./m"\n}\n' + local("module.m.vpc.«cidr_blok»"),
    "m/main.tf": resource("aws_vpc.v") + 'output "vpc" {\nvalue = aws_vpc.v\n}\n',
  });
});
