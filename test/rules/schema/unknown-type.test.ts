import { expect, it } from "vitest";
import { pinnedProvider, resource } from "../../support/fixtures";
import { testerFor, titlesOf } from "../../support/rule-tester";

const check = testerFor("schema/unknown-type");
const EXACT = pinnedProvider("aws", "6.46.0");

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

it("has no fix where the address is taken", () => {
  const source = `${resource("aws_s3_bucket.b")}resource «"aws_s3_buckt"» "b" {}\n`;
  expect(titlesOf(check(source)[0])).toEqual([]);
});

it.each([
  ["a type that may be new", resource("aws_teleporter.t")],
  ["a data source's plural", 'data "aws_sqs_queuess" "q" {}\n'],
  ["a variant", resource("google_storage_buckt.b", "provider = google-nightly")],
  ["a removed type", EXACT + resource("aws_opsworks_stack.s")],
  [
    "someone else's provider",
    `terraform {\nrequired_providers {\naws = { source = "acme/aws" }\n}\n}\n${resource("aws_s3_buckt.b")}`,
  ],
])("is quiet on %s", (_name, source) => {
  check(source);
});
