import { expect, it } from "vitest";
import { resource } from "../../support/fixtures";
import { testerFor } from "../../support/rule-tester";

const check = testerFor("ownership/lone-authoritative");

const markType = (block: string) => block.replace(/"google\w+"/, "«$&»");
const POLICY = resource("google_project_iam_policy.p", 'project = "p"');
const BINDING = resource("google_project_iam_binding.b", 'project = "p"', 'role = "r"');

it("always notes a policy that can lock people out", () => {
  expect(check(markType(POLICY))[0]).toMatchObject({
    severity: "info",
    message: expect.stringContaining("removes every grant on the project that it does not list"),
  });
});

it("notes any other only while it is new", () => {
  check(BINDING);
  check(BINDING, { before: { "main.tf": BINDING } });
  check(markType(BINDING), { before: { "main.tf": "locals {}\n" } });
});

it("yields to a finding on a rival, and passes over a resource that is switched off", () => {
  check(POLICY + BINDING);
  check(POLICY.replace("{\n", "{\ncount = 0\n"));
});
