import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { evaluate } from "../../server/src/evaluation/expressions/evaluate";
import { type Scope, withNames } from "../../server/src/evaluation/expressions/scope";
import { parseExpression } from "../../server/src/syntax/parse";
import type { Expression } from "../../server/src/syntax/tree";
import { fingerprint } from "../../server/src/values/fingerprint";
import { isWhollyKnown } from "../../server/src/values/inspect";
import { showValue } from "../../server/src/values/show";
import { objectValue, stringValue, tupleValue, unknownValue } from "../../server/src/values/value";
import { valueOf } from "./comparison";

const scope: Scope = {
  dialect: "modern",
  resolve: () => unknownValue("opaque"),
  readFile: () => '${templatefile("self", {})}',
};

const doubled = (times: number, seed: string, double: string): string =>
  times === 0 ? seed : `[for v in [${doubled(times - 1, seed, double)}] : ${double}][0]`;

const NESTED_LOOPS = "[for a in range(1000) : [for b in range(1000) : [for c in range(1000) : 1]]]";

function limitedRun(source: string) {
  const limitsReached = new Map<Expression, string>();
  const value = valueOf(source, withNames({ ...scope, limitsReached }, {}));
  return { value, notes: [...limitsReached.values()] };
}

describe.each([
  ["nested loops", NESTED_LOOPS, "takes more than 1,000,000 steps"],
  ["a string that doubles", doubled(30, '"ab"', '"${v}${v}"'), "4,000,000 elements"],
  ["a tuple that doubles", doubled(30, "1", "[v, v]"), "4,000,000 elements"],
  ["a deep value", `jsondecode("${"[".repeat(110)}${"]".repeat(110)}")`, "100 levels"],
  ["a vast product", "setproduct(range(1000), range(1000), range(1000))", "100,000 elements"],
  ["a vast width", 'format("%999999999d", 1)', "4,000,000 elements"],
  ["a vast indent", 'indent(999999999, "a\\nb")', "4,000,000 elements"],
  ["a vast number", "1e999999999", "4,096 binary digits"],
  ["a number that squares", doubled(30, "3", "v * v"), "4,096 binary digits"],
  ["a vast search", 'regexall("a{1000}", format("%100000s", ""))', "match a pattern"],
])("%s", (_, source, phrase) => {
  test.each([source, `try(${source}, 1)`, `can(${source})`])(
    "is unknown, and noted: %#",
    (form) => {
      const { value, notes } = limitedRun(form);
      expect(isWhollyKnown(value)).toBe(false);
      expect(notes).toEqual([expect.stringContaining(phrase)]);
    },
  );
});

test("what stands beside a value that is too large stays known", () => {
  expect(showValue(limitedRun("[1e999999999, 1]").value)).toBe("[(unknown), 1]");
});

test("an expression runs out of steps only once", () => {
  const resolve = vi.fn(() => unknownValue("opaque"));
  const shared = { ...scope, resolve, limitsReached: new Map<Expression, string>() };
  const { expression } = parseExpression(`[a, ${NESTED_LOOPS}]`, "modern");
  evaluate(expression, shared);
  expect(evaluate(expression, shared).kind).toBe("unknown");
  expect(resolve).toHaveBeenCalledOnce();
});

test.each([
  ["a quadratic search", 'regexall("a*b|a", replace(format("%5000s", ""), " ", "aa"))'],
  ["an unknown string that doubles", doubled(40, "x", '"${v}-${v}"')],
  ["a set of unknowns that doubles", doubled(40, "x", "toset([v, v])")],
  ["a template that renders itself", 'templatefile("self", {})'],
])("%s ends as unknown", (_, source) => {
  expect(isWhollyKnown(valueOf(source, scope))).toBe(false);
});

test("a scope that throws gives unknown", () => {
  const resolve = () => {
    throw new Error("broken");
  };
  expect(valueOf("a", { ...scope, resolve }).kind).toBe("unknown");
});

test("a name from Object's prototype is no loop variable", () => {
  expect(withNames(scope, {}).resolve("constructor").kind).toBe("unknown");
});

test("what showValue writes reads back as the same value", () => {
  const unit = fc.constantFrom(
    "$",
    "%",
    "{",
    "}",
    '"',
    "\\",
    "\n",
    "\x01",
    "é",
    "😀",
    "for",
    "null",
  );
  const text = fc.string({ unit, maxLength: 6 });
  const property = fc.property(text, text, (key, item) => {
    const value = objectValue([[key, tupleValue([stringValue(item)])]]);
    const { expression, problems } = parseExpression(showValue(value), "modern");
    expect(problems).toEqual([]);
    expect(fingerprint(evaluate(expression, scope))).toBe(fingerprint(value));
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
