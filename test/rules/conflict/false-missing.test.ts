import { expect, it } from "vitest";
import { dynamic, resource, variable } from "../../support/fixtures";
import { pinned } from "../../support/hcl";
import { testerFor } from "../../support/rule-tester";
import { lambda } from "./aws";

const check = testerFor("conflict/false-missing");

const SUBNETS = variable("subnets", '["a"]');
const connector = (label: string, collection: string, ...lines: string[]) =>
  resource(
    "google_vpc_access_connector.c",
    'name = "c"',
    dynamic(label, collection, "name = subnet.value"),
    ...lines,
  );

it("reports a needed field inside a dynamic block that waits for a variable", () => {
  const [finding] = check(SUBNETS + connector('«"subnet"»', "var.subnets"));
  expect(finding.severity).toBe("error");
  expect(finding.message).toMatch(/^Validation cannot see "subnet.name" inside a dynamic block/);
});

it("reports an argument that is null, but unknown to validation, without its companion", () => {
  const source = variable("bucket", "null") + lambda('filename = "f"', "«s3_bucket» = var.bucket");
  expect(check(source)[0].message).toContain('takes the unknown "s3_bucket"');
});

it.each([
  ["a collection of known length", SUBNETS + connector('"subnet"', "[var.subnets[0]]")],
  [
    "an alternative that validation does not know",
    SUBNETS +
      variable("network", "null") +
      connector('"subnet"', "var.subnets", "network = var.network"),
  ],
  [
    "Terraform 0.14, which looks into the block",
    pinned("~> 0.14.0") + SUBNETS + connector('"subnet"', "var.subnets"),
  ],
])("is quiet on %s", (_name, source) => {
  check(source);
});
