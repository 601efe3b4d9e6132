import { describe, expect, it } from "vitest";
import { marked, moduleCall, resource, variable } from "../../support/fixtures";
import { testerFor } from "../../support/rule-tester";

const check = testerFor("collision/declared-twice");

const logs = (name: string, ...lines: string[]) =>
  resource(`aws_cloudwatch_log_group.${name}`, ...lines);
const record = (name: string, domain: string, address: string) =>
  resource(
    `aws_route53_record.${name}`,
    'zone_id = aws_route53_zone.z.zone_id\ntype = "A"\nttl = 60',
    `name = "${domain}"\nrecords = ["${address}"]`,
  );
const policy = (name: string, bucket: string) =>
  resource(`aws_s3_bucket_policy.${name}`, `bucket = ${bucket}`, `policy = var.${name}`);
const aws = (...lines: string[]) => `provider "aws" {\n${lines.join("\n")}\n}\n`;
const NAME = 'name = "audit"';
const CHILD = { "logs/main.tf": variable("name", '"audit"') + logs("this", "name = var.name") };

describe("reports", () => {
  it("two blocks in two files, on the later one", () => {
    const [finding] = check({
      "a.tf": record("one", "www.example.com", "192.0.2.1"),
      "b.tf": marked(record("two", "WWW.example.com.", "192.0.2.2")),
    });
    expect(finding).toMatchObject({
      severity: "error",
      message:
        'aws_route53_record.one and aws_route53_record.two are the same record set, so only one of them survives. Use one resource that lists them all in "records".',
      related: [{ file: { path: "/project/a.tf" } }],
    });
  });

  it("a parent that one names by its id and the other by its name", () => {
    const bucket = resource("aws_s3_bucket.b", 'bucket = "inbox"');
    const [finding] = check(
      bucket + policy("one", "aws_s3_bucket.b.id") + marked(policy("two", '"inbox"')),
    );
    expect(finding.message).toContain("Only one can exist for each bucket");
  });

  it("a parent that one names by its id and the other by its URL", () => {
    const access = (name: string, attribute: string) =>
      resource(
        `aws_sqs_queue_policy.${name}`,
        `queue_url = aws_sqs_queue.q.${attribute}\npolicy = var.${name}`,
      );
    check(resource("aws_sqs_queue.q") + access("one", "id") + marked(access("two", "url")));
  });

  it("a parent that two calls of a module look up alike", () => {
    const child = `${variable("name", '"inbox"')}data "aws_s3_bucket" "b" {\n  bucket = var.name\n}\n`;
    const files = { "m/main.tf": child + policy("one", "data.aws_s3_bucket.b.id") };
    const first = moduleCall("a", "./m");
    check({ ...files, "main.tf": first + marked(moduleCall("other", "./m")) });
    check({ ...files, "main.tf": first + moduleCall("other", "./m", 'name = "outbox"') });
  });

  it("a region that one states and the other takes from the provider", () => {
    check(
      aws('region = "eu-west-1"') +
        logs("a", NAME) +
        marked(logs("b", NAME, 'region = "eu-west-1"')),
    );
  });

  it("two of a resource that each account has once", () => {
    const rules = (name: string, length: number) =>
      resource(`aws_iam_account_password_policy.${name}`, `minimum_password_length = ${length}`);
    expect(check(rules("a", 8) + marked(rules("b", 12)))[0].message).toContain(
      "Only one can exist,",
    );
  });

  it("two calls of a module, in the caller and only once", () => {
    const [finding] = check({
      "main.tf": moduleCall("a", "./logs") + marked(moduleCall("b", "./logs")),
      "logs/main.tf": CHILD["logs/main.tf"] + logs("other", 'name = "other"'),
    });
    expect(finding.message).toMatch(
      /^module.a.aws_cloudwatch_log_group.this and module.b.aws_cloudwatch_log_group.this are/,
    );
    expect(finding.proof).toContain("# Likewise aws_cloudwatch_log_group.other.");
  });

  it("the instances of one call", () => {
    check({ "main.tf": moduleCall("a", "./logs", '«for_each» = toset(["x", "y"])'), ...CHILD });
  });

  it("a block against one in a called module", () => {
    check({ "main.tf": logs("own", NAME) + marked(moduleCall("a", "./logs")), ...CHILD });
  });

  it("twins within a called module there, not in the caller", () => {
    check({
      "main.tf": moduleCall("a", "./logs"),
      "logs/main.tf": logs("a", NAME) + marked(logs("b", NAME)),
    });
  });

  it("as a warning, an input that switches both on", () => {
    const [finding] = check(
      variable("extra", "false") +
        logs("a", NAME) +
        marked(logs("b", NAME, "count = var.extra ? 1 : 0")),
    );
    expect(finding.severity).toBe("warning");
    expect(finding.message).toMatch(/^With extra = true, /);
  });

  it("as an info, one attachment made twice", () => {
    const attachment = (name: string) =>
      resource(`aws_iam_role_policy_attachment.${name}`, 'role = "r"', "policy_arn = var.arn");
    expect(check(attachment("a") + marked(attachment("b")))[0].severity).toBe("info");
  });
});

it.each([
  ["they differ in more than their members", (text: string) => text.replace("ttl = 60", "ttl = 5")],
  ["the object takes one member", (text: string) => text.replaceAll('"A"', '"CNAME"')],
  [
    "the second is referred to",
    (text: string) => `${text}output "o" {\nvalue = aws_route53_record.two.fqdn\n}\n`,
  ],
])("has no fix where %s", (_name, change) => {
  const source = record("one", "www", "192.0.2.1") + marked(record("two", "www", "192.0.2.2"));
  expect(check(source)[0].fixes()).toHaveLength(1);
  expect(check(change(source))[0].fixes()).toEqual([]);
});

describe("is quiet on", () => {
  it.each([
    ["other names", logs("a", NAME) + logs("b", 'name = "other"')],
    ["names that are not known to be equal", logs("a", "name = var.a") + logs("b", "name = var.b")],
    [
      "names that the provider makes up",
      logs("a", 'name_prefix = "x"') + logs("b", 'name_prefix = "x"'),
    ],
    ["names from an impure function", logs("a", "name = uuid()") + logs("b", "name = uuid()")],
    ["another provider configuration", logs("a", NAME) + logs("b", NAME, "provider = aws.west")],
    ["another region", logs("a", NAME) + logs("b", NAME, 'region = "us-east-2"')],
    [
      "counts that exclude each other",
      variable("on", "true") +
        logs("a", NAME, "count = var.on ? 1 : 0") +
        logs("b", NAME, "count = var.on ? 0 : 1"),
    ],
    ["a count that is not known", logs("a", NAME) + logs("b", NAME, "count = var.n")],
    [
      "the ids of two parents with one name",
      resource("aws_s3_bucket.x", 'bucket = "inbox"') +
        resource("aws_s3_bucket.y", 'bucket = "inbox"', "provider = aws.china") +
        policy("one", "aws_s3_bucket.x.id") +
        policy("two", "aws_s3_bucket.y.id"),
    ],
  ])("%s", (_name, source) => {
    check(source);
  });

  it.each([
    ["other inputs", 'name = "other"'],
    ["another provider", "providers = { aws = aws.west }"],
  ])("a second call with %s", (_name, line) => {
    check({ "main.tf": moduleCall("a", "./logs") + moduleCall("b", "./logs", line), ...CHILD });
  });

  it("a call that gives each instance its own provider", () => {
    const lines = ['for_each = toset(["x", "y"])', "providers = { aws = aws.by_region[each.key] }"];
    check({ "main.tofu": moduleCall("a", "./logs", ...lines), ...CHILD });
  });
});
