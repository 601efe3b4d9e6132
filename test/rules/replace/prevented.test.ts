import { expect, it } from "vitest";
import { bucket, editTesterFor, rulesFiringOn } from "./edits";

const check = editTesterFor("replace/prevented");
const GUARD = "lifecycle { prevent_destroy = true }";

it("stands on the argument, whatever the resource holds", () => {
  const [finding] = check(
    `resource "terraform_data" "a" {\n «triggers_replace» = ‹1|2›\n ${GUARD}\n}`,
  );
  expect(finding.message).toContain("so prevent_destroy makes the plan fail");
});

it("finds an instance that goes, and a replacement from upstream", () => {
  check(`resource "terraform_data" "a" {\n «count» = ‹2|1›\n ${GUARD}\n}`);
  check(`resource "terraform_data" "a" { input = ‹1|2› }
    resource "terraform_data" "b" {
      lifecycle {
        prevent_destroy = true
        «replace_triggered_by» = [terraform_data.a]
      }
    }`);
});

it("speaks alone, and not once the guard has gone with its block", () => {
  expect(rulesFiringOn(bucket("a", '"‹a|b›"', GUARD))).toEqual(["replace/prevented"]);
  expect(rulesFiringOn(`‹resource "terraform_data" "a" {\n ${GUARD}\n}|›locals {}`)).toEqual([]);
});
