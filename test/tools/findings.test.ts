import { expect, it } from "vitest";
import { countsByRule, differences } from "../../tools/corpus/findings/comparison";

const finding = (line: number, rule: string, severity = "error") => ({
  file: "main.tf",
  range: { start: { line, column: 1 } },
  message: "m",
  rule,
  severity,
});

it("lists what is gone, new or changed, in the order of the lines", () => {
  const before = [finding(10, "a/x"), finding(2, "a/x"), finding(5, "b/y")];
  const after = [finding(2, "a/x"), finding(5, "b/y", "info"), finding(9, "b/y")];
  expect(differences(before, after)).toEqual([
    "- main.tf:5:1: error b/y: m",
    "+ main.tf:5:1: info b/y: m",
    "+ main.tf:9:1: error b/y: m",
    "- main.tf:10:1: error a/x: m",
  ]);
});

it("counts by rule and severity", () => {
  expect(countsByRule([finding(1, "b/y", "info"), finding(2, "a/x"), finding(3, "a/x")])).toEqual([
    ["a/x", 2, 0, 0, 0],
    ["b/y", 0, 0, 1, 0],
    ["Total", 2, 0, 1, 0],
  ]);
});
