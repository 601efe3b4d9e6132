import { describe, expect, it } from "vitest";
import { moduleCall, ONE_RECORD_SET, resource, variable } from "../../support/fixtures";
import { pinned } from "../../support/hcl";
import { testerFor, titlesOf } from "../../support/rule-tester";

const check = testerFor("collision/shared-object");

const RECORD = 'record {\nvalue = "v-${count.index}"\n}';
const text = (...lines: string[]) => resource("azurerm_dns_txt_record.t", ...lines);
const named = (name: string) => ONE_RECORD_SET.replace('"a"', name);
const route53 = (...lines: string[]) =>
  resource("aws_route53_record.r", 'zone_id = "Z"', 'name = "www"', ...lines);

describe("reports", () => {
  it("instances that agree on the identity, with the values that prove it", () => {
    const [finding] = check(text("«count = 3»", ONE_RECORD_SET, RECORD));
    expect(finding).toMatchObject({
      severity: "error",
      message:
        'All 3 instances of azurerm_dns_txt_record.t write the same record set, so only one of them survives. Use one resource with a dynamic "record" block.',
      proof: ['name = "a"', 'zone_name = "z"', 'resource_group_name = "g"'],
    });
  });

  it("an identity that is unknown but provably the same", () => {
    const [finding] = check(
      text("«count = 2»", named('"${var.x}-${azurerm_dns_zone.z.name}"'), RECORD),
    );
    expect(finding.proof![0]).toBe('name = "${var.x}-${azurerm_dns_zone.z.name}"');
  });

  it("names that differ only in case, and names just the instances that collide", () => {
    const [finding] = check(
      text('«for_each = { a = "WWW", b = "www", c = "mail" }»', named("each.value")),
    );
    expect(finding.message).toMatch(
      /^azurerm_dns_txt_record.t\["a"\] and azurerm_dns_txt_record.t\["b"\] write/,
    );
  });

  it("a count that comes from another file, a local and terraform.tfvars", () => {
    check({
      "main.tf": text("«count = local.n»", ONE_RECORD_SET, RECORD),
      "variables.tf": `${variable("hosts", "[]")}locals {\nn = length(var.hosts)\n}\n`,
      "terraform.tfvars": 'hosts = ["a", "b"]\n',
    });
  });

  it("a called module by its caller's inputs and address", () => {
    const [finding] = check({
      "main.tf": moduleCall("dns", "./dns", "n = 2"),
      "dns/main.tf": variable("n", "1") + text("«count = var.n»", ONE_RECORD_SET, RECORD),
    });
    expect(finding).toMatchObject({ severity: "error" });
    expect(finding.message).toContain("Both instances of module.dns.azurerm_dns_txt_record.t");
  });

  it("as a warning, a candidate input", () => {
    const [finding] = check(
      variable("ha", "false") + text("«count = var.ha ? 3 : 1»", ONE_RECORD_SET, RECORD),
    );
    expect(finding.severity).toBe("warning");
    expect(finding.message).toMatch(/^With ha = true, all 3 instances/);
  });

  it("a default that a variable file has replaced", () => {
    const [finding] = check({
      "main.tf": variable("n", "3") + text("«count = var.n»", ONE_RECORD_SET),
      "terraform.tfvars": "n = 1\n",
    });
    expect(finding.message).toMatch(/^With n = 3, all 3/);
  });

  it("a workspace that the module names", () => {
    const [finding] = check(
      text('«count = terraform.workspace == "prod" ? 3 : 1»', ONE_RECORD_SET),
    );
    expect(finding.message).toMatch(/^In prod, all 3/);
  });

  it("as info, an open-ended count whose content uses the index, and whose name does not", () => {
    const policy = (count: string, name: string) =>
      resource("aws_iam_role_policy.p", count, name, 'role = "r"', "policy = var.all[count.index]");
    const [finding] = check(policy("«count = length(var.all)»", 'name = "read"'));
    expect(finding.severity).toBe("info");
    check(policy("count = length(var.all)", 'name = "read-${count.index}"'));
  });

  it("with every argument that tells the objects apart in its advice", () => {
    const lines = ['route_table_id = "t"', 'destination_cidr_block = "0.0.0.0/0"'];
    const [finding] = check(resource("aws_route.r", "«count = 2»", ...lines));
    expect(finding.message).toContain("for each route_table_id and destination_cidr_block,");
  });

  it("as info, an open-ended count whose members use the index", () => {
    const [finding] = check(`variable "n" {}\n${text("«count = var.n»", ONE_RECORD_SET, RECORD)}`);
    expect(finding.severity).toBe("info");
  });

  it.each([
    ["aws", route53("«count = 2»", 'type = "A"', "records = [var.ips[count.index]]")],
    [
      "google",
      resource(
        "google_dns_record_set.r",
        "«count = 2»",
        'managed_zone = "z"',
        'name = "a."',
        'type = "A"',
        "rrdatas = [var.ips[count.index]]",
      ),
    ],
    [
      "private DNS",
      resource(
        "azurerm_private_dns_a_record.r",
        "«count = 2»",
        'name = "a"',
        "private_dns_zone_id = var.id",
        "records = [var.ips[count.index]]",
      ),
    ],
  ])("the same kind on %s", (_name, source) => {
    expect(titlesOf(check(source)[0])).toHaveLength(1);
  });

  it("without showing a sensitive value", () => {
    const secret = variable("name", '"FAKE-secret"', "sensitive = true");
    const [finding] = check(secret + text("«count = 2»", named("var.name"), RECORD));
    expect(finding.proof![0]).toBe("name = (sensitive)");
  });
});

describe("is quiet on", () => {
  it.each([
    ["names that differ", text("count = 3", named('"a-${count.index}"'), RECORD)],
    ["names that may differ", text("count = 3", named("var.names[count.index]"), RECORD)],
    ["a name from an impure function", text("count = 3", named("uuid()"), RECORD)],
    [
      "a count of zero or one",
      variable("on", "true") + text("count = var.on ? 1 : 0", ONE_RECORD_SET, RECORD),
    ],
    [
      "a 0.11 switch",
      pinned("~> 0.11.0") +
        variable("on", "true") +
        text('count = "${var.on}"', ONE_RECORD_SET, RECORD),
    ],
    ["an unknown count whose members are all alike", text("count = var.n", ONE_RECORD_SET)],
    [
      "a name that is not written yet",
      text("count = 3", 'zone_name = "z"', 'resource_group_name = "g"'),
    ],
    ["a record set with no identity yet", resource("azurerm_private_dns_mx_record.m", "count = 2")],
    ["weighted records", route53("count = 2", 'type = "A"', "set_identifier = count.index")],
    [
      "a provider for each instance",
      route53('for_each = toset(["a", "b"])', "provider = aws.by_key[each.key]", 'type = "A"'),
    ],
    ["a data source", text("count = 2", ONE_RECORD_SET).replace("resource", "data")],
    [
      "another maker's provider",
      `terraform {\nrequired_providers {\nazurerm = { source = "acme/azurerm" }\n}\n}\n${text("count = 2", ONE_RECORD_SET)}`,
    ],
    [
      "an input that a validation forbids",
      variable("ha", "false", "validation {\ncondition = !var.ha\n}") +
        text("count = var.ha ? 3 : 1", ONE_RECORD_SET),
    ],
  ])("%s", (_name, source) => {
    check(source);
  });

  it("a resource that an override file changes", () => {
    check({
      "main.tf": text("count = 2", ONE_RECORD_SET),
      "override.tf": text('name = "a${count.index}"'),
    });
  });

  it("a default that a JSON variable file replaces", () => {
    check({
      "main.tf":
        variable("names", '["a", "a"]') + text("count = 2", named("var.names[count.index]")),
      "terraform.tfvars.json": '{ "names": ["a", "b"] }',
    });
  });
});

describe("offers no fix", () => {
  it.each([
    [
      "for a record that takes one value",
      route53("«count = 2»", 'type = "CNAME"', "records = [var.to[count.index]]"),
    ],
    [
      "for a resource that reads itself",
      route53("«count = 2»", 'type = "TXT"', "records = [aws_route53_record.r[count.index].id]"),
    ],
    [
      "where a provisioner runs for each instance",
      text(
        "«count = 2»",
        ONE_RECORD_SET,
        RECORD,
        'provisioner "local-exec" {\ncommand = count.index\n}',
      ),
    ],
    [
      "where a precondition is meant for each instance",
      text(
        "«count = 2»",
        ONE_RECORD_SET,
        RECORD,
        "lifecycle {\nprecondition {\ncondition = count.index < 5\n}\n}",
      ),
    ],
  ])("%s", (_name, source) => {
    expect(titlesOf(check(source)[0])).toEqual([]);
  });

  it.each([
    ["outputs.tf.json", '{ "output": { "o": { "value": "${azurerm_dns_txt_record.t[0].id}" } } }'],
    ["outputs.tf", 'output "o" {\nvalue = ] azurerm_dns_txt_record.t[0].id\n}\n'],
  ])("where %s holds a reference that it could not rewrite", (name, content) => {
    const [finding] = check({
      "main.tf": text("«count = 2»", ONE_RECORD_SET, RECORD),
      [name]: content,
    });
    expect(titlesOf(finding)).toEqual([]);
  });
});

describe("its fix", () => {
  const changesOf = (source: Parameters<typeof check>[0]) => {
    const [fix] = check(source)[0].fixes();
    return {
      fix,
      texts: Object.fromEntries(fix.changes.map(({ file, newText }) => [file.path, newText])),
    };
  };

  it("rewrites references in other files, and raises a lower bound there", () => {
    const { fix, texts } = changesOf({
      "main.tf": text("«count = 2»", ONE_RECORD_SET, RECORD),
      "outputs.tf": 'output "o" {\n  value = azurerm_dns_txt_record.t[1].id\n}\n',
      "versions.tf": pinned(">= 1.1"),
    });
    expect(texts["/project/outputs.tf"]).toContain("value = azurerm_dns_txt_record.t_set.id");
    expect(texts["/project/versions.tf"]).toBe(pinned(">= 1.7"));
    expect(fix.safe).toBe(false);
    expect(fix.notes).toContain("This raises required_version to 1.7, which the fix needs.");
  });

  it("picks a name that is free", () => {
    const taken = resource("azurerm_dns_txt_record.t_set", named('"b"'));
    const { texts } = changesOf(text("«count = 2»", ONE_RECORD_SET, RECORD) + taken);
    expect(texts["/project/main.tf"]).toContain("to   = azurerm_dns_txt_record.t_set_2\n");
  });

  it("keeps the off switch of a module that others call", () => {
    const { texts } = changesOf({
      "main.tf": moduleCall("dns", "./dns", "n = 2"),
      "dns/main.tf": `variable "n" {}\n${text("«count = var.n»", ONE_RECORD_SET, RECORD)}`,
    });
    expect(texts["/project/dns/main.tf"]).toMatch(/count += var.n > 0 \? 1 : 0/);
  });

  const calledWith = (body: string, ...values: string[]) => ({
    "main.tf": values
      .map((value, index) => moduleCall(`m${index}`, "./dns", `v = ${value}`))
      .join(""),
    "dns/main.tf": `variable "v" {}\n${body}`,
  });
  const BY_KEY = text("«for_each = toset(var.v)»", ONE_RECORD_SET, "record {\nvalue = each.key\n}");
  const BY_NAME = text("«count = length(var.v)»", named("var.v[count.index]"), RECORD);

  it("moves a key that every caller has", () => {
    const { texts } = changesOf(calledWith(BY_KEY, '["a", "b"]', '["b", "c"]', "[]"));
    expect(texts["/project/dns/main.tf"]).toContain('from = azurerm_dns_txt_record.t["b"]');
  });

  it("takes commands for each caller, and a guard, where they share no key", () => {
    const { fix, texts } = changesOf(calledWith(BY_KEY, '["a", "b"]', '["x"]'));
    expect(texts["/project/dns/main.tf"]).toContain("prevent_destroy = true");
    expect(texts["/project/dns/main.tf"]).not.toContain("removed {");
    expect(fix.notes![0]).toContain(
      `state mv 'module.m1.azurerm_dns_txt_record.t["x"]' 'module.m1.azurerm_dns_txt_record.t[0]'`,
    );
  });

  it("groups no instances whose moves would be wrong for another caller", () => {
    expect(titlesOf(check(calledWith(BY_NAME, '["web", "web"]', '["api", "db"]'))[0])).toEqual([]);
  });

  it("guards groups whose moves would be wrong for other inputs", () => {
    const { texts } = changesOf(variable("v", '["web", "web"]') + BY_NAME);
    expect(texts["/project/main.tf"]).toContain("prevent_destroy = true");
  });

  it("raises a caller's lower bound, and names the files that it cannot rewrite", () => {
    const { fix, texts } = changesOf({
      "main.tf": `${pinned(">= 1.0")}${moduleCall("dns", "./dns")}moved {\nfrom = azurerm_dns_txt_record.t\nto = module.dns.azurerm_dns_txt_record.t[0]\n}\n`,
      "dns/main.tf": text("«count = 2»", ONE_RECORD_SET, RECORD),
      "dns/tests/a.tftest.hcl": "azurerm_dns_txt_record.t[0].ttl",
    });
    expect(texts["/project/main.tf"]).toContain('">= 1.7"');
    expect(fix.notes).toContainEqual(
      expect.stringContaining("Update tests/a.tftest.hcl and ../main.tf"),
    );
  });

  it("is withheld where a caller imports into an instance that it would take away", () => {
    const [finding] = check({
      "main.tf": `${moduleCall("dns", "./dns")}import {\nto = module.dns.azurerm_dns_txt_record.t[0]\nid = "a"\n}\n`,
      "dns/main.tf": text("«count = 2»", ONE_RECORD_SET, RECORD),
    });
    expect(titlesOf(finding)).toEqual([]);
    expect(finding.withheldFixes?.()[0].reason).toMatch(/would cause an error: .*import/);
  });

  it("gives the state commands the module's address", () => {
    const { fix } = changesOf({
      "main.tf": pinned("1.5.7") + moduleCall("dns", "./dns"),
      "dns/main.tf": text("«count = 2»", ONE_RECORD_SET, RECORD),
    });
    expect(fix.notes![0]).toContain("terraform state rm 'module.dns.azurerm_dns_txt_record.t[1]'");
  });
});
