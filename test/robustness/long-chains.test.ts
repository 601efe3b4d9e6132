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
const bucket = (name: string, line: string) => `resource "aws_s3_bucket" "${name}" {\n${line}\n}\n`;
const VARIABLE = 'variable "v" {}\n';
const READERS = {
  counted: `count = length(${END})`,
  compared: `count = ${END} == "a" ? 2 : 0`,
  named: `bucket = ${END}`,
};

// A crash fails this by itself.
it("14,000 locals that end in an input and a value that waits are noted, and crash nothing", () => {
  const readers = Object.entries(READERS);
  const now =
    locals('"${var.v}${timestamp()}"') + readers.map(([name, line]) => bucket(name, line)).join("");
  const then = readers.map(([name]) => bucket(name, "")).join("");
  const workspace = memoryWorkspace(
    { "main.tf": VARIABLE + now },
    { before: { "main.tf": VARIABLE + then } },
  );
  expect(workspace.check(ROOT).map(({ rule }) => rule.id)).toContain("meta/limit-reached");
  expect(previewOf(workspace.project, ROOT).notes).not.toEqual([]);
  const { review } = planPreviewOf(workspace, ROOT, { variables: [] }, { isSinceHead: true });
  expect(review.notes).not.toEqual([]);
}, 120_000);
