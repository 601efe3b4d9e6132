import { describe, expect, it } from "vitest";
import { parseFile } from "../../server/src/syntax/parse";
import { expressionsWithin } from "../../server/src/syntax/walk";
import { rangeFault } from "./invariants";

const nest = (open: string, core: string, close: string, depth: number) =>
  open.repeat(depth) + core + close.repeat(depth);

const NESTINGS: Record<string, (depth: number) => string> = {
  lists: (depth) => `a = ${nest("[", "1", "]", depth)}`,
  objects: (depth) => `a = ${nest("{\na = ", "1", "\n}", depth)}`,
  parentheses: (depth) => `a = ${nest("(", "1", ")", depth)}`,
  calls: (depth) => `a = ${nest("f(", "1", ")", depth)}`,
  indexes: (depth) => `a = ${nest("a[", "1", "]", depth)}`,
  loops: (depth) => `a = ${nest("[for v in l : ", "1", "]", depth)}`,
  blocks: (depth) => nest("b {\n", "", "}\n", depth),
  templates: (depth) => `a = ${nest('"${', "1", '}"', depth)}`,
  heredocs: (depth) => `a = ${nest("<<E\n${", "1", "}\nE\n", depth)}`,
  directives: (depth) => `a = "${nest("%{if a}", "x", "%{endif}", depth)}"`,
  "unary operators": (depth) => `a = ${"!-".repeat(depth)}1`,
  "a chain of operators": (depth) => `a = 1${" + 1".repeat(depth)}`,
  "a chain of steps": (depth) => `a = b${".c[0]".repeat(depth)}`,
  "a chain of conditions": (depth) => `a = ${"p ? 1 : ".repeat(depth)}2`,
};

const TOO_DEEP = [{ message: expect.stringContaining("nested too deeply") }];

describe("the depth limit", () => {
  describe.each(Object.entries(NESTINGS))("%s", (_, write) => {
    it("lets 100 levels pass", () => {
      expect(parseFile(write(100), "modern").problems).toEqual([]);
    });

    it("ends 100,000 with one problem, in a tree that can be walked", () => {
      const { items, problems } = parseFile(`locals {\n${write(100_000)}\n}\nmoved {}`, "modern");
      expect(problems).toMatchObject(TOO_DEEP);
      expect(items).toMatchObject([{ broken: true }, { broken: false }]);
      expect(() => expressionsWithin(items)).not.toThrow();
    });

    it("holds in 0.11 too", () => {
      const { items } = parseFile(write(100_000), "legacy");
      expect(() => expressionsWithin(items)).not.toThrow();
    });
  });

  it.each([
    ["chains", nest("(", "1", `${" + 1".repeat(150)})`, 100)],
    ["directives", nest(`"${"%{if a}".repeat(150)}\${`, "1", `}${"%{endif}".repeat(150)}"`, 100)],
  ])("adds up %s that are each within it", (_, value) => {
    const { items, problems } = parseFile(`a = ${value}`, "modern");
    expect(problems).toMatchObject(TOO_DEEP);
    expect(() => expressionsWithin(items)).not.toThrow();
  });

  it.each([
    ["elements", `[${"1 + 1,".repeat(50_000)}]`],
    ["directives", `"${"%{if a}x%{endif}".repeat(20_000)}"`],
  ])("does not count %s side by side", (_, value) => {
    expect(parseFile(`a = ${value}`, "modern").problems).toEqual([]);
  });
});

it("gets through unclosed blocks, each of which could double the work", () => {
  const text = "b {\n".repeat(200);
  const tree = parseFile(text, "modern");
  expect(tree.items[0]).toMatchObject({ broken: true });
  expect(rangeFault(text, tree)).toBeUndefined();
});
