import { getExpressionAst, parse } from "@cdktf/hcl2json";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { firstSyntaxError } from "../../server/src/node/hcl2json";
import { parseExpression, parseFile } from "../../server/src/syntax/parse";
import { literalText } from "../../server/src/syntax/query";
import type { Expression, Item } from "../../server/src/syntax/tree";
import { childrenOf } from "../../server/src/syntax/walk";
import { MODERN_FILE } from "./fixtures";
import { literalFile, mutated, operatorChain, validExpression, validFile } from "./generators";

type JsonObject = Record<string, unknown>;

function holds(
  texts: fc.Arbitrary<string>,
  numRuns: number,
  check: (text: string) => Promise<void>,
) {
  const property = fc.asyncProperty(texts, check);
  return fc.assert(property, { seed: 1, numRuns });
}

async function expectSameVerdict(text: string) {
  const [ours, theirs] = [parseFile(text, "modern").problems[0], await firstSyntaxError(text)];
  expect(ours === undefined, (ours ?? theirs)?.message).toBe(theirs === undefined);
}

describe("our verdict is HashiCorp's", () => {
  it("on valid files", () =>
    holds(validFile, 100, async (text) => {
      expect(await firstSyntaxError(text)).toBeUndefined();
      expect(parseFile(text, "modern").problems).toEqual([]);
    }));

  it("on damaged files", () =>
    holds(mutated(fc.oneof(validFile, fc.constant(MODERN_FILE))), 200, expectSameVerdict));

  it("on damaged expressions", () =>
    holds(mutated(validExpression), 500, (source) => expectSameVerdict(`a = ${source}\n`)));

  it.each([
    "1.2.3",
    "1..5",
    "1.e3",
    "1.e",
    "1e",
    "1e99999999999",
    "a.0.e1",
    "a.1e3",
    "a.*.0.1",
    "a[\n*]",
    "(a[\n*\n])",
    '"\\ud800"',
    '"\\U0000dfff"',
    '"\\U00110000"',
    "1 #\0\0",
    "<<E\nE\u00a0",
    "<<E\na\rb\nE",
    "<<E\nE\r\r",
    "1 <<<E\nE",
    "{ for = 1 }",
    "f(1...,)",
  ])("on %j", (source) => expectSameVerdict(`a = ${source}\n`));
});

/** The items in hcl2json's form: labels are keys, and the blocks under them are a list. */
function bodyAsJson(items: readonly Item[]): JsonObject {
  const body: JsonObject = {};
  for (const item of items) {
    if (item.kind === "attribute") {
      body[item.name.text] = literalAsJson(item.value);
      continue;
    }
    const path = [item.type, ...item.labels].map(({ text }) => text);
    const last = path.pop()!;
    const parent = path.reduce((object, key) => (object[key] ??= {}) as JsonObject, body);
    ((parent[last] ??= []) as unknown[]).push(bodyAsJson(item.items));
  }
  return body;
}

function literalAsJson(value: Expression): unknown {
  if (value.kind === "number") return Number(value.digits);
  if (value.kind === "keyword") return value.value;
  if (value.kind === "tuple") return value.elements.map(literalAsJson);
  if (value.kind !== "object") return literalText(value);
  return Object.fromEntries(
    value.entries.map((entry) => [literalText(entry.key), literalAsJson(entry.value)]),
  );
}

/** hcl2json writes strings as templates, in which `${` is escaped again. */
function unescaped(json: unknown): unknown {
  return JSON.parse(JSON.stringify(json).replace(/([$%])\1\{/g, "$1{"));
}

interface ReferenceNode {
  readonly children: readonly ReferenceNode[];
}

/** Operators and their operands as nested lists, which shows how they are grouped. */
const ourGrouping = (node: Expression): unknown[] => childrenOf(node).map(ourGrouping);
const theirGrouping = (node: ReferenceNode): unknown[] => node.children.map(theirGrouping);

describe("our tree is HashiCorp's", () => {
  it("in its blocks, labels, names and literal values", () =>
    holds(literalFile, 200, async (text) => {
      const ours = bodyAsJson(parseFile(text, "modern").items);
      expect(ours).toEqual(unescaped(await parse("main.tf", text)));
    }));

  it("in how it groups operators", () =>
    holds(operatorChain, 200, async (source) => {
      const theirs = (await getExpressionAst("main.tf", source)) as ReferenceNode;
      const ours = parseExpression(source, "modern").expression;
      expect(ourGrouping(ours)).toEqual(theirGrouping(theirs));
    }));
});

describe("firstSyntaxError", () => {
  it.each([
    ["a range within a line", "a = 1\nb = [1 2]\n", 1, /^Missing item separator; .* item\.$/],
    ["a range over two lines", "a =\n", 0, /^Invalid expression; .* token\.$/],
    ["the first of several", 'a = [1 2]\nb = "\\q"\nc = @\n', 0, /^Missing item .* item\.$/],
    ["a place in the message", "\na = 1\na = 2\n", 2, /already set on line 2\. Each .* once\.$/],
    ["a bracket in the message", "a = b.0.1\n", 0, /like \[0\]\[1\]\.$/],
    ["a message of several lines", 'a = "${b c}"\n', 0, /^Extra characters.*\n\n.*\.$/],
    ["an error like its own", '_ { _ = "\\q" }\n', 0, /^Invalid escape sequence/],
    ["a second byte order mark", "\uFEFF\uFEFFa = 1\n", 0, /^Invalid character/],
  ])("reads %s", async (_, text, line, message) => {
    expect(await firstSyntaxError(text)).toEqual({ line, message: expect.stringMatching(message) });
  });

  it.each(["", "\uFEFFa = 1\n", 'b {}\nb "c" {}\n', "a = -null\n", "a = 1e999999\n"])(
    "accepts %j, as Terraform's parser does",
    async (text) => {
      expect(await firstSyntaxError(text)).toBeUndefined();
    },
  );
});
