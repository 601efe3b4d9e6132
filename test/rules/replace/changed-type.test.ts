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
