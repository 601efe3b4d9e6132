import { expect, it } from "vitest";
import { planPreviewOf } from "../../server/src/features/plan-preview";
import { previewOf } from "../../server/src/features/plan-preview/listing";
import { memoryWorkspace, ROOT } from "../support/memory-host";

/** More than Node's stack holds, even of a function that takes one small frame for each. */
const LENGTH = 14_000;
const chain = (link: (index: number) => string) =>
  Array.from({ length: LENGTH }, (_, index) => link(index + 1)).join("\n");
const locals = (first: string) =>
  `locals {\nl0 = ${first}\n${chain((index) => `l${index} = local.l${index - 1}`)}\n}\n`;
const END = `local.l${LENGTH}`;
const user = (line: string) => `variable "v" {}\nresource "aws_s3_bucket" "b" {\n${line}\n}\n`;

// A crash fails these by itself.
it.each([
  ["a count", locals("1") + user(`count = ${END}`)],
  ["a count that waits", locals("length(timestamp())") + user(`count = ${END}`)],
  ["a comparison", locals("var.v") + user(`count = ${END} == "a" ? 2 : 0`)],
  ["an argument", locals("abspath(1)") + user(`bucket = ${END}`)],
])("14,000 locals that end in %s are noted, and crash nothing", (_, text) => {
  const workspace = memoryWorkspace({ "main.tf": text }, { before: { "main.tf": user("") } });
  expect(workspace.check(ROOT).map(({ rule }) => rule.id)).toContain("meta/limit-reached");
  expect(previewOf(workspace.project, ROOT).notes).not.toEqual([]);
  const { review } = planPreviewOf(workspace, ROOT, { variables: [] }, { isSinceHead: true });
  expect(review.notes).not.toEqual([]);
});
