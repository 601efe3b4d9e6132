import { expect, it } from "vitest";
import { Comparison } from "../../server/src/analysis/comparison/comparison";
import { memoryWorkspace, ROOT } from "../support/memory-host";

it("replaces what uuid() reaches, and what reads that, only in a later run", () => {
  const files = {
    "main.tf": `
      resource "terraform_data" "a" { triggers_replace = uuid() }
      resource "terraform_data" "b" { triggers_replace = terraform_data.a.id }
      resource "terraform_data" "c" {
        triggers_replace = uuid()
        lifecycle { ignore_changes = all }
      }`,
  };
  const workspace = memoryWorkspace(files, { before: files });
  const context = workspace.contextFor(ROOT);
  const options = { scenario: context.standalone.scenario, earlier: workspace.revisionFor(ROOT) };
  const actionsOf = (isLaterRun: boolean) =>
    new Comparison(context, { ...options, isLaterRun })
      .outcomes()
      .map(({ change }) => change.action);
  expect(actionsOf(true)).toEqual(["replace", "replace", "no-op"]);
  expect(actionsOf(false)).toEqual(["no-op", "no-op", "no-op"]);
});
