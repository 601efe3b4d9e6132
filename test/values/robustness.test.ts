import fc from "fast-check";
import { expect, test } from "vitest";
import { evaluate } from "../../server/src/evaluation/expressions/evaluate";
import { type Scope, withNames } from "../../server/src/evaluation/expressions/scope";
import { parseExpression } from "../../server/src/syntax/parse";
import { fingerprint, isWhollyKnown, showValue } from "../../server/src/values/inspect";
import { objectValue, stringValue, tupleValue, unknownValue } from "../../server/src/values/value";
import { valueOf } from "./comparison";

const scope: Scope = {
  dialect: "modern",
  resolve: () => unknownValue("opaque"),
  readFile: () => '${templatefile("self", {})}',
};

const doubled = (times: number, seed: string, double: string): string =>
  times === 0 ? seed : `[for v in [${doubled(times - 1, seed, double)}] : ${double}][0]`;

test.each([
  ["nested loops", "[for a in range(1000) : [for b in range(1000) : [for c in range(1000) : 1]]]"],
  ["a string that doubles", doubled(30, '"ab"', '"${v}${v}"')],
  ["a tuple that doubles", doubled(30, "1", "[v, v]")],
  ["a vast product", "setproduct(range(1000), range(1000), range(1000))"],
  ["a vast width", 'format("%999999999d", 1)'],
  ["a vast indent", 'indent(999999999, "a\\nb")'],
  ["a vast number", "1e999999999"],
  ["a number that squares", doubled(30, "3", "v * v")],
  ["a quadratic search", 'regexall("a*b|a", replace(format("%100000s", ""), " ", "a"))'],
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
