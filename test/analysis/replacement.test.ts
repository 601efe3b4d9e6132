import { describe, expect, it } from "vitest";
import { scenariosOf } from "../../server/src/analysis/environments";
import { Preview } from "../../server/src/features/plan-preview/preview";
import { resource } from "../support/fixtures";
import { type Files, memoryWorkspace, ROOT } from "../support/memory-host";

/** The action on the resource named "it", with "?" where it is uncertain. */
function previewed(before: Files, after: Files): string {
  const workspace = memoryWorkspace(after, { before });
  const [scenario] = scenariosOf(workspace.project, ROOT);
  const { outcomes } = new Preview(workspace, scenario!, { since: "HEAD" });
  const { action, isUncertain } = outcomes.find(({ change }) =>
    change.address.endsWith(".it"),
  )!.change;
  return action + (isUncertain ? "?" : "");
}

/** Each `«old|new»` in the text is an edit. */
function edited(text: string, others: Files = {}): string {
  const [before = {}, after = {}] = ["$1", "$2"].map((side) =>
    Object.fromEntries(
      Object.entries({ "main.tf": text, ...others }).map(([name, each]) => [
        name,
        each.replaceAll(/«([^|]*)\|([^»]*)»/g, side),
      ]),
    ),
  );
  return previewed(before, after);
}

const one = (type: string, ...lines: string[]): string =>
  resource(`${type}.it`, ...lines) + 'variable "open" {}\n';
const pinned = (provider: string, version: string): string =>
  `terraform {\n  required_providers {\n    ${provider} = { version = "${version}" }\n  }\n}\n`;

describe("a condition", () => {
  it.each([
    ["replace", "aws_instance", 'user_data = "«a|b»"', "user_data_replace_on_change = true"],
    ["update", "aws_instance", 'user_data = "«a|b»"', ""],
    ["replace", "aws_instance", 'user_data = "«a|b»"', "«|user_data_replace_on_change = true»"],
    ["replace?", "aws_instance", 'user_data = "«a|b»"', "user_data_replace_on_change = var.open"],
    ["update", "aws_instance", 'instance_type = "«t3.micro|m5.large»"', ""],
    ["replace", "aws_instance", 'instance_type = "«t3.micro|t4g.micro»"', ""],
    ["replace", "aws_secretsmanager_secret_version", 'secret_string = "«a|b»"', ""],
    ["replace", "google_compute_disk", "size = «20|10»", ""],
    ["update", "google_compute_disk", 'size = «20|"30"»', ""],
    ["replace?", "google_compute_disk", "size = «20|var.open»", ""],
    ["update", "google_compute_subnetwork", 'ip_cidr_range = "«10.0.1.0/24|10.0.0.0/20»"', ""],
    ["replace", "google_compute_subnetwork", 'ip_cidr_range = "«10.0.1.0/24|10.0.2.0/24»"', ""],
    ["replace", "azurerm_mysql_flexible_server", "storage {\nsize_gb = «64|32»\n}", ""],
    ["replace?", "google_bigquery_table", 'schema = "«[]|[1]»"', ""],
  ])("gives %s for %s with %j", (action, type, ...lines) => {
    expect(edited(one(type, ...lines))).toBe(action);
  });

  it("reads the deployed value of an argument whose edit is ignored", () => {
    const lifecycle = "lifecycle {\nignore_changes = [user_data_replace_on_change]\n}";
    const lines = ['user_data = "«a|b»"', "user_data_replace_on_change = «false|true»", lifecycle];
    expect(edited(one("aws_instance", ...lines))).toBe("update");
  });
});

it.each([
  ["replace", "aws_subnet", 'cidr_block = "«10.0.1.0/24|10.0.2.0/24»"'],
  ["replace", "aws_sqs_queue", 'region = "«eu-west-1|us-east-1»"'],
  ["replace", "aws_vpc_security_group_ingress_rule", 'security_group_id = "«a|b»"'],
  ["update", "aws_vpc_security_group_ingress_rule", 'cidr_ipv4 = "«10.0.0.0/8|10.0.0.0/9»"'],
  ["replace", "google_compute_subnetwork", 'region = "«us-central1|US-CENTRAL1»"'],
  ["no-op", "google_storage_bucket", 'location = "«eu|EU»"'],
  ["no-op", "google_compute_firewall", 'network = "«projects/p/global/networks/main|main»"'],
  ["replace?", "google_compute_forwarding_rule", "«|all_ports = false»"],
  ["no-op", "google_storage_bucket", "«|requester_pays = false»"],
  ["no-op", "aws_subnet", '«|availability_zone = ""»'],
  ["replace?", "aws_subnet", 'vpc_id = «"a"|var.open»'],
  ["replace?", "aws_security_group_rule", 'cidr_blocks = ["a", «"b"|var.open»]'],
  ["replace?", "aws_sqs_queue", 'not_in_the_schema = "«a|b»"'],
  ["replace?", "acme_widget", 'colour = "«red|blue»"'],
  ["no-op", "acme_widget", 'colour = "red"'],
  ["replace?", "random_password", "«special = false|»"],
])("gives %s for %s with %j", (action, type, line) => {
  expect(edited(one(type, line))).toBe(action);
});

describe("an upgrade of the provider", () => {
  const address = (...lines: string[]): string =>
    one("azurerm_public_ip", 'name = "web"', ...lines);
  const upgrade = pinned("azurerm", "«3.117.1|4.74.0»");

  it("replaces a resource whose default it changes", () => {
    expect(edited(upgrade + address())).toBe("replace");
    expect(edited(pinned("azurerm", "«~> 3.0|~> 4.0»") + address())).toBe("replace");
  });

  it("changes nothing where the old default is written out, before or with it", () => {
    expect(edited(upgrade + address('sku = "Basic"'))).toBe("no-op");
    expect(edited(upgrade + address('«|sku = "Basic"»'))).toBe("no-op");
  });

  it("is seen in the lock file, and reaches a called module", () => {
    const lock =
      'provider "registry.terraform.io/hashicorp/azurerm" {\n  version = "«3.117.1|4.74.0»"\n}\n';
    const others = { ".terraform.lock.hcl": lock, "web/main.tf": address() };
    expect(edited('module "web" {\n  source = "./web"\n}\n', others)).toBe("replace");
  });
});

describe("an edit to the provider's configuration", () => {
  const moved = 'provider "aws" {\n  region = "«eu-west-1|us-east-1»"\n}\n';
  const fixed = 'provider "aws" {\n  region = "eu-west-1"\n}\n';

  it.each([
    ["replace?", "6.46.0", "aws_sqs_queue"],
    ["replace?", "5.100.0", "aws_sqs_queue"],
    ["no-op", "5.100.0", "aws_iam_role"],
  ])("gives %s on aws %s for %s", (action, version, type) => {
    expect(edited(pinned("aws", version) + moved + one(type, 'name = "a"'))).toBe(action);
  });

  it("holds a region that is first written against the provider's", () => {
    expect(edited(fixed + one("aws_sqs_queue", '«|region = "eu-west-1"»'))).toBe("no-op");
    expect(edited(fixed + one("aws_sqs_queue", '«|region = "us-east-1"»'))).toBe("replace");
  });

  it("may replace a resource that is given another alias", () => {
    const other = 'provider "aws" {\n  alias = "other"\n  profile = "other"\n}\n';
    expect(edited(fixed + other + one("aws_iam_role", "«|provider = aws.other»"))).toBe("replace?");
  });
});
