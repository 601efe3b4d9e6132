import { expect, it } from "vitest";
import { bucket, editTesterFor, rulesFiringOn } from "./edits";

const check = editTesterFor("replace/deferred-read");
const first = (input: string) => `resource "terraform_data" "first" { input = ${input} }\n`;
const LOOKUP = 'data "aws_caller_identity" "me" { «depends_on» = [terraform_data.first] }';
const READER = bucket("a", '"logs-${data.aws_caller_identity.me.account_id}"');

it("informs while nothing is pending, and warns once something is", () => {
  expect(check(first("1") + LOOKUP + READER)).toMatchObject([{ severity: "info" }]);
  const [{ severity, message }] = check(first("‹1|2›") + LOOKUP + READER);
  expect(severity).toBe("warning");
  expect(message).toContain(
    "The change to terraform_data.first leaves data.aws_caller_identity.me unread until the apply, and so replaces aws_s3_bucket.a, which loses its objects.",
  );
  expect(rulesFiringOn(first("‹1|2›") + LOOKUP + READER)).toEqual(["replace/deferred-read"]);
});

it("takes the depends_on of a call, at any depth and on a whole module", () => {
  const findings = check({
    "main.tf":
      'module "first" { source = "./first" }\nmodule "m" {\n source = "./m"\n «depends_on» = [module.first]\n}',
    "first/main.tf": first("‹1|2›"),
    "m/main.tf": 'module "n" { source = "../n" }',
    "n/main.tf": `data "aws_caller_identity" "me" {}${READER}`,
  });
  expect(findings).toMatchObject([{ severity: "warning" }]);
});

it("only informs where the resource is new itself", () => {
  expect(check(`${first("‹1|2›") + LOOKUP}\n‹|${READER}›`)).toMatchObject([{ severity: "info" }]);
});

it.each([
  bucket("a", '"a"', "tags = { a = data.aws_caller_identity.me.account_id }"),
  bucket("a", "data.aws_caller_identity.me.account_id", "lifecycle { ignore_changes = all }"),
])("is quiet where the value replaces nothing: %s", (reader) => {
  expect(rulesFiringOn(first("‹1|2›") + LOOKUP + reader)).toEqual([]);
});
