import { describe, expect, it } from "vitest";
import { layOut } from "../../server/src/edits/layout";
import { parseFile } from "../../server/src/syntax/parse";
import { LAYOUTS, layOutAll, tidy, untidy } from "../syntax/layouts";

describe("layOut", () => {
  describe.each(Object.entries(LAYOUTS))("%s", (_, layout) => {
    it("changes nothing that is laid out", () => {
      expect(layOutAll(tidy(layout))).toBe(tidy(layout));
    });

    it.each(["", "\t   "])("restores the padding from %j", (padding) => {
      expect(layOutAll(untidy(layout, padding))).toBe(tidy(layout));
    });

    it("keeps CRLF", () => {
      const crlf = layout.replaceAll("\n", "\r\n");
      expect(layOutAll(untidy(crlf, ""))).toBe(tidy(crlf));
    });
  });

  it("gives only the span", () => {
    const text = "a {\nb=1 # c\n}\nd {\ne=2 # f\n}\n";
    const tree = parseFile(text, "modern");
    expect(layOut(text, tree, tree.items[1]!)).toBe("d {\n  e = 2 # f\n}");
  });

  it("leaves alone the lines of a 0.11 string", () => {
    const text = 'a {\nb = "${f(\n 1)}"\n}';
    const tree = parseFile(text, "legacy");
    expect(layOut(text, tree, tree.items[0]!)).toBe('a {\n  b = "${f(\n 1)}"\n}');
  });
});
