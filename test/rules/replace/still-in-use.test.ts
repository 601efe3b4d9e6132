import { expect, it } from "vitest";
import { titlesOf } from "../../support/rule-tester";
import { editTesterFor, fixed, rulesFiringOn } from "./edits";

const check = editTesterFor("replace/still-in-use");
const FIRST = "lifecycle { create_before_destroy = true }";
const attached = (group: string, instance = "") => `
resource "aws_security_group" "a" {
  ${group}
}
resource "aws_instance" "a" {
  vpc_security_group_ids = [aws_security_group.a.id]
  ${instance}
}
`;

it("names the user, and creates the new object first", () => {
  expect(check(attached('«name» = "‹a|b›"'))[0].message).toContain(
    "while aws_instance.a still uses it",
  );
  expect(fixed(attached('name = "‹a|b›"')).files["main.tf"]).toContain(
    "create_before_destroy = true",
  );
});

it("has no fix where the two objects would have one name", () => {
  expect(titlesOf(check(attached('name = "a"\n«description» = "‹a|b›"'))[0])).toEqual([]);
});

it.each([
  ["it is created first", attached(`name = "‹a|b›"\n${FIRST}`)],
  ["its user passes that on", attached('name = "‹a|b›"', FIRST)],
  ["its user is replaced too", attached('name = "‹a|b›"', 'ami = "‹a|b›"')],
])("is quiet where %s", (_, text) => {
  expect(rulesFiringOn(text)).toEqual([]);
});
