import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parseFile } from "../../server/src/syntax/parse";
import { LEGACY_FILE, MODERN_FILE } from "./fixtures";
import { mutated, tokenSoup, validFile } from "./generators";
import {
  containmentFault,
  halfTypedLines,
  rangeFault,
  unbalancedPairs,
  withSlip,
} from "./invariants";
import { sketchItems } from "./sketch";

describe.each([
  ["modern", MODERN_FILE],
  ["legacy", LEGACY_FILE],
] as const)("in the %s dialect", (dialect, text) => {
  it.each([
    ["any text", fc.string({ unit: "binary" })],
    ["tokens in no order", tokenSoup],
    ["a damaged file", mutated(fc.oneof(validFile, fc.constant(text)))],
  ])("%s gives a tree whose ranges nest", (_, texts) => {
    const property = fc.property(texts, (sample) => {
      expect(rangeFault(sample, parseFile(sample, dialect))).toBeUndefined();
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  it.each([
    ["a half-typed line", halfTypedLines(text)],
    ["a lost or doubled bracket, quote or marker", unbalancedPairs(text)],
  ])("%s costs only its own block", (_, slips) => {
    const original = parseFile(text, dialect);
    expect(original.problems).toEqual([]);
    for (const slip of slips) {
      expect(containmentFault(text, original, slip), withSlip(text, slip)).toBeUndefined();
    }
  });
});

describe("a broken block", () => {
  const read = (...lines: string[]) => parseFile(`${lines.join("\n")}\n`, "modern");

  it.each([
    ["  b = [1,", "a=1; b=[1]; c=3"],
    ["  b = var.", "a=1; b=var; c=3"],
    ["  b =", "a=1; b=<invalid>; c=3"],
    ["  b = <<E", "a=1; b=''; c=3"],
    ["  b", "a=1; c=3"],
    ["b", "a=1; c=3"],
    ["  b = @\n# c", "a=1; b=<invalid>; c=3"],
  ])("keeps the arguments around %j", (line, expected) => {
    const { items, problems } = read("locals {", "  a = 1", line, "  c = 3", "}");
    expect(sketchItems(items)).toBe(`locals {${expected}}`);
    expect(problems).toHaveLength(1);
  });

  it("is one that a spare brace ends early", () => {
    const { items } = read("locals {", "  a = 1", "  }", "", "  b = 2", "}", "moved {}");
    expect(items).toMatchObject([{ broken: true }, { kind: "attribute" }, { broken: false }]);
  });

  it("spares the blocks before it in an indented file", () => {
    const { items } = read("  locals {", "  }", "  moved {", "    a =", "  }");
    expect(items).toMatchObject([{ broken: false }, { broken: true }]);
  });

  it("takes no line of a script for a header", () => {
    const { items } = read("locals {", "  a =", "  b = <<E", "module load gcc", "E", "}");
    expect(sketchItems(items)).toBe("locals {a=<invalid>; b='module load gcc\n'}");
  });

  it("keeps both sides of a merge conflict", () => {
    const conflict = ["<<<<<<< HEAD", "  a = 1", "=======", "  b = 2", ">>>>>>> main"];
    const { items, problems } = read("locals {", ...conflict, "}");
    expect(sketchItems(items)).toBe("locals {a=1; b=2}");
    expect(problems.map(({ message }) => message)).toEqual(["This is a merge conflict marker."]);
  });
});

it("takes no unindented inner block of a valid file for a header", () => {
  const { items } = parseFile('check "a" {\ndata "b" "c" {\n}\n}\n', "modern");
  expect(sketchItems(items)).toBe('check "a" {data "b" "c" {}}');
});
