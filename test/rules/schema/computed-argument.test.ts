import { expect, it } from "vitest";
import { pinnedProvider, resource, typed } from "../../support/fixtures";
import { memoryWorkspace } from "../../support/memory-host";
import { findingsIn, testerFor } from "../../support/rule-tester";

const check = testerFor("schema/computed-argument");
const bucket = (line: string) =>
  pinnedProvider("aws", "6.46.0") + resource("aws_s3_bucket.a", line) + typed("arn", "string");

it.each([
  ['«arn» = "a"', "error"],
  ['«id» = "a"', "error"],
  ["«arn» = var.arn", "warning"],
])("reports %s", (line, severity) => {
  expect(check(bucket(line))[0].severity).toBe(severity);
});

it.each(["arn = null", 'bucket = "a"', "versioning {}"])("is quiet on %s", (line) => {
  check(bucket(line));
});

it("goes by the provider's version", () => {
  const regional = (version: string, name: string) =>
    pinnedProvider("aws", version) + resource("aws_s3_bucket.a", `${name} = "eu-west-1"`);
  check(regional("~> 5.0", "«region»"));
  check(regional("~> 6.0", "region"));
});

it("is the only finding on a value that fails too", () => {
  const source = bucket("arn = var.names.arn") + typed("names", "object({ id = string })");
  const findings = findingsIn(memoryWorkspace({ "main.tf": source }));
  expect(findings.map(({ rule }) => rule.id)).toEqual(["schema/computed-argument"]);
});
