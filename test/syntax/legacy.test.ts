import { describe, expect, it } from "vitest";
import { parseExpression, parseFile } from "../../server/src/syntax/parse";
import { literalText } from "../../server/src/syntax/query";
import { attributesWithin } from "../../server/src/syntax/walk";
import { FORMS, LEGACY_VALUES } from "./legacy-forms";
import { sketch, sketchItems } from "./sketch";

describe.each(Object.entries(FORMS))("syntax of %s", (dialects, forms) => {
  it.each(forms)("%j", (text) => {
    const [legacy, modern] = [parseFile(text, "legacy"), parseFile(text, "modern")];
    expect(legacy.problems.length === 0).toBe(dialects === "legacy" || dialects === "both");
    expect(modern.problems.length === 0).toBe(dialects === "modern" || dialects === "both");
    expect(legacy.needsModern).toBe(dialects === "modern");
  });
});

describe("0.11", () => {
  it.each(LEGACY_VALUES)("reads %j as %j", (source, expected) => {
    const { value } = attributesWithin(parseFile(`x = ${source}\n`, "legacy").items)[0]!;
    expect(value.kind === "number" ? value.digits : literalText(value)).toBe(expected);
  });

  it("reads keys in a row as nested objects", () => {
    const { items } = parseFile('a.b = { c "d" { e = 1 } }', "legacy");
    expect(sketchItems(items)).toBe("a.b={'c'={'d'={'e'=1}}}");
  });

  it.each([
    ["a.1st.0.1", "(get a .1st .<0> .<1>)"],
    ["a.*.b.*.c[0]", "(get a .<*> .b .<*> .c [0])"],
    ['f(\\"a\\")', "(f() 'a')"],
    ["010", "010"],
  ])("reads the interpolation %j", (source, expected) => {
    const { expression, problems } = parseExpression(source, "legacy");
    expect([sketch(expression), problems]).toEqual([expected, []]);
  });

  it.each(["tru", '"${var.a', 'a"', "var."])("takes the half-typed %j for no 0.12", (value) => {
    const tree = parseFile(`locals {\n  x = ${value}\n  y = "b"\n}\n`, "legacy");
    expect(tree).toMatchObject({ items: [{ broken: true }], needsModern: false });
  });
});
