import { expect, it } from "vitest";
import { dynamic, local, pinnedProvider, resource, typed } from "../../support/fixtures";
import { testerFor, titlesOf } from "../../support/rule-tester";
import { ACCEPTED, itReportsWhatIsRefused, loudRulesOn } from "./failing-expressions";

const check = testerFor("language/wrong-type");
const AWS = pinnedProvider("aws", "6.46.0");
const group = (...lines: string[]) => AWS + resource("aws_security_group.a", ...lines);

itReportsWhatIsRefused("language/wrong-type");

it.each(ACCEPTED)("and all other rules are quiet on %s", (code) => {
  expect(loudRulesOn(code)).toEqual([]);
});

it.each([
  ['revoke_rules_on_delete = «"yes"»', "Write true or false"],
  ["tags = { a = «[1]» }", "tags.a must be a string"],
  ['ingress {\ncidr_blocks = «"10.0.0.0/8"»\n}', "must be a list of strings"],
  [dynamic("ingress", '["http"]', "from_port = «ingress.value»"), "fails the plan"],
])("holds %s against the schema", (line, says) => {
  expect(check(group(line))[0]).toMatchObject({
    severity: "error",
    message: expect.stringContaining(says) as string,
  });
});

it("offers the attribute of a whole resource that the argument's name asks for", () => {
  const [finding] = check(group("vpc_id = «aws_vpc.v»") + resource("aws_vpc.v"));
  expect(titlesOf(finding)).toEqual(["Read its id"]);
});

it("is a warning where no known input generates the block", () => {
  const ingress = dynamic("ingress", "var.ports", "from_port = «ingress.value»");
  const [finding] = check(group(ingress) + typed("ports", "list(list(number))"));
  expect(finding.severity).toBe("warning");
});

it("reads JSON, with its blocks", () => {
  const body = '{ "name": «["a"]», "timeouts": { "create": «{}» } }';
  check({ "main.tf.json": `{ "resource": { "aws_security_group": { "a": ${body} } } }` });
});

it("is a warning on code that may be meant for 0.11", () => {
  const source =
    resource("aws_instance.a", 'security_groups = [«"${local.read}"»]') + local('["a"]');
  expect(check(source)[0]).toMatchObject({ severity: "warning" });
});

it("leaves to other rules what they explain", () => {
  const counted = resource("aws_vpc.v", 'for_each = toset(["a"])');
  check(group("vpc_id = aws_vpc.v.id", 'ingress {\nprotocol = ["tcp"]\n}') + counted);
});

it.each([
  ["data.aws_iam_policy_document.d", "Read its json."],
  ["aws_vpc.v", "Read one of its attributes."],
  ['{ Version = "1" }', "Encode it with jsonencode()."],
])("says how %s becomes a document", (value, advice) => {
  const others = 'data "aws_iam_policy_document" "d" {}\n' + resource("aws_vpc.v");
  const [finding] = check(AWS + resource("aws_iam_policy.p", `policy = «${value}»`) + others);
  expect(finding.message).toContain(advice);
});
