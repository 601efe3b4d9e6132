import { expect, it } from "vitest";
import { titlesOf } from "../../support/rule-tester";
import { editTesterFor, fixed, rulesFiringOn } from "./edits";

const check = editTesterFor("replace/changed-type");
const object = (key: string, more = "") => `
resource "aws_s3_‹bucket_|›object" «"a"» {
  ${more}
  bucket = "acme"
  key    = ${key}
}
`;

it("forgets the old type, and imports the new one", () => {
  expect(check(object('"a.json"'))[0].message).toContain(
    "aws_s3_bucket_object.a and aws_s3_object.a are one object",
  );
  expect(fixed(object('"a.json"')).actions()).toEqual({
    "aws_s3_bucket_object.a": "forget",
    "aws_s3_object.a": "import",
  });
  const { files } = fixed(object("each.key", 'for_each = toset(["a", "b"])'));
  expect(files["main.tf"]).toMatch(
    /to += aws_s3_object.a\[each.key\]\s+id += "acme\/\$\{each.key\}"/,
  );
});

it("knows an object by the arguments that both types have", () => {
  const [finding] = check(`
resource "azurerm_‹sql|mssql›_server" «"a"» {
  name                = "orders"
  resource_group_name = "data"
  ‹|minimum_tls_version = "1.2"›
}`);
  expect(finding.message).toContain("which loses its data");
  expect(titlesOf(finding)).toEqual(["Accept this loss"]);
});

it("is quiet for another object", () => {
  expect(rulesFiringOn(object('"‹a|b›.json"'))).toEqual([]);
  expect(rulesFiringOn('resource "aws_‹alb|lb›" "a" { name = "‹a|b›" }')).toEqual([]);
});

const rule = (was: string, is: string, range: string, ports: string) => `
resource "aws_‹security_group|vpc_security_group_${is}›_rule" «"a"» {
  security_group_id = "sg-1"
  ‹type = "${was}"|›
  ‹protocol|ip_protocol› = "-1"
  ‹cidr_blocks = ["10.0.0.0/8", "10.1.0.0/16"]|cidr_ipv4 = "${range}"›
  ${ports}
}`;
const HTTPS = "from_port = 443\nto_port = 443";

it("knows an object whose arguments have other names", () => {
  check(rule("ingress", "ingress", "10.0.0.0/8", HTTPS));
  check(rule("egress", "egress", "10.1.0.0/16", "‹from_port = 0\nto_port = 0|›"));
});

it.each([
  ["range", rule("ingress", "ingress", "10.2.0.0/16", HTTPS)],
  ["port", rule("ingress", "ingress", "10.0.0.0/8", HTTPS.replaceAll("443", "‹80|443›"))],
  ["direction", rule("egress", "ingress", "10.0.0.0/8", HTTPS)],
  [
    "direction by its type",
    `resource "aws_vpc_security_group_‹e|in›gress_rule" "a" {\n security_group_id = "sg-1"\n ip_protocol = "-1"\n cidr_ipv4 = "10.0.0.0/8"\n}`,
  ],
])("is quiet for a rule with another %s", (_, text) => {
  expect(rulesFiringOn(text)).toEqual([]);
});

it("knows the twins of a type that end in a version", () => {
  const secret = (metadata: string) =>
    `resource "kubernetes_secret‹|_v1›" «"a"» {\n  metadata {\n    ${metadata}\n  }\n}`;
  check(secret('name = "app"'));
  check(secret('name = "app"\nnamespace = "a"'));
  expect(rulesFiringOn(secret('name = "‹a|b›"'))).toEqual([]);
  expect(rulesFiringOn(secret('name = "app"\nnamespace = "‹a|b›"'))).toEqual([]);
});
