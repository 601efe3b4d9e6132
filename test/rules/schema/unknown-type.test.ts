import { expect, it } from "vitest";
import { pinnedProvider, resource } from "../../support/fixtures";
import { testerFor, titlesOf } from "../../support/rule-tester";

const check = testerFor("schema/unknown-type");
const EXACT = pinnedProvider("aws", "6.46.0");
const LATER = pinnedProvider("aws", ">= 6.900");

it("reports a slip on any version", () => {
  expect(check('resource «"aws_s3_buckt"» "b" {}\n')[0].message).toBe(
    "aws has no resource type aws_s3_buckt, so aws_s3_buckt.b fails validation. Did you mean aws_s3_bucket?",
  );
});

it("reports any type on an exact version", () => {
  expect(check(`${EXACT}data «"aws_teleporter"» "t" {}\n`)[0].message).toContain(
    "aws 6.46.0 has no data source aws_teleporter",
  );
});

it.each([
  ["6.20.0", 'resource «"aws_teleporter"»', "error", "aws 6.20.0 has no resource type"],
  ["~> 6.0", 'resource «"aws_teleporter"»', "warning", "unless a later release has it"],
  ["~> 3.0.0", 'resource «"aws_s3_bucket_ownership_controls"»', "error", "It exists since 3.10.0"],
  ["6.20.0", 'ephemeral «"aws_ssm_parametr"»', "error", "Did you mean aws_ssm_parameter?"],
])("reports on %s %s", (constraint, header, severity, text) => {
  const [finding] = check(`${pinnedProvider("aws", constraint)}${header} "a" {}\n`);
  expect(finding.severity).toBe(severity);
  expect(finding.message).toContain(text);
});

it("has no fix where the address is taken", () => {
  const source = `${resource("aws_s3_bucket.b")}resource «"aws_s3_buckt"» "b" {}\n`;
  expect(titlesOf(check(source)[0])).toEqual([]);
});

it.each([
  ["a type that may be new", LATER + resource("aws_teleporter.t")],
  ["a data source's plural", `${LATER}data "aws_sqs_queuess" "q" {}\n`],
  ["a variant", resource("google_storage_buckt.b", "provider = google-nightly")],
  ["a removed type", EXACT + resource("aws_opsworks_stack.s")],
  [
    "someone else's provider",
    `terraform {\nrequired_providers {\naws = { source = "acme/aws" }\n}\n}\n${resource("aws_s3_buckt.b")}`,
  ],
])("is quiet on %s", (_name, source) => {
  check(source);
});
