import { describe, expect, it } from "vitest";
import { planPreviewOf } from "../../../server/src/features/plan-preview";
import type { PreviewInputs } from "../../../server/src/plan/preview";
import { summaryText } from "../../../server/src/plan/summary";
import { memoryWorkspace, ROOT } from "../../support/memory-host";
import { changed, instanceWith, previewOfEdit, revisions, typed } from "./previews";

const given = (values: Record<string, string>): PreviewInputs => ({
  variables: [],
  dataValues: typed(values).variables,
});

describe("a data source's value", () => {
  const ZONES = "module.net.data.acme_zones.all.names";
  const [before, after] = revisions({
    "main.tf": `data "acme_account" "own" {}
data "acme_image" "unread" {}
module "net" {
  source = "./net"
  owner  = data.acme_account.own.id
}
`,
    "net/main.tf": `variable "owner" {}
data "acme_zones" "all" {}
locals {
  zones = [for zone in data.acme_zones.all.names : zone if zone != "‹x|b›"]
}
resource "terraform_data" "subnet" {
  for_each = toset(local.zones)
  input    = var.owner
}
`,
  });
  const sinceHead = (inputs: PreviewInputs) =>
    planPreviewOf(memoryWorkspace(after, { before }), ROOT, inputs, { isSinceHead: true });

  it("is asked for where it is read, first where it decides instances", () => {
    expect(instanceWith(after).dataValues).toMatchObject([
      { name: ZONES, decidesInstances: true },
      { name: "data.acme_account.own.id", decidesInstances: false },
    ]);
  });

  it("is code if it is a list, and text if it is digits", () => {
    const preview = instanceWith(
      after,
      given({ [ZONES]: '["a"]', "data.acme_account.own.id": "012" }),
    );
    expect(changed(preview)).toMatchObject([{ after: { entries: [["input", "012"]] } }]);
    expect(instanceWith(after, given({ [ZONES]: "[a" })).dataValues[0].problem).toContain(
      "literal",
    );
  });

  it("settles what an edit does, with a note that it applies to both sides", () => {
    expect(summaryText(sinceHead(typed()).review)).toMatch(/^1 may /);

    const { review } = sinceHead(given({ [ZONES]: '["a", "b"]' }));

    expect(summaryText(review)).toBe("1 to destroy");
    expect(review.notes[0].message).toContain(`${ZONES} applies to both sides`);
  });
});

it("does not pass the root as it stands off for its environments", () => {
  const files = { "main.tf": 'variable "n" {}\n', "prod.tfvars": "n = ‹1|2›\n" };
  expect(previewOfEdit(...revisions(files)).review.notes).toEqual([
    { message: "No environment is picked. Your edits may do more in prod." },
  ]);
});

it("tells of a rename once, with its fix", () => {
  const text = 'resource "aws_s3_bucket" "‹old|new›" {\n  bucket = "logs"\n}\n';
  expect(previewOfEdit(...revisions(text)).review.findings).toMatchObject([
    { rule: "replace/missing-move" },
  ]);
});

it("says that a picked environment has gone", () => {
  const environment = { root: ROOT, name: "prod" };
  const { review } = instanceWith('variable "n" {}\n', { environment, variables: [] });
  expect(review.notes[0].message).toContain("no longer found");
});

it("takes the inputs of a Terragrunt file beside the module unasked", () => {
  const preview = instanceWith({
    "main.tf": 'variable "n" {}\nresource "terraform_data" "a" {\n  count = var.n\n}\n',
    "terragrunt.hcl": "inputs = {\n  n = 2\n}\n",
  });
  expect(changed(preview)).toHaveLength(2);
});
