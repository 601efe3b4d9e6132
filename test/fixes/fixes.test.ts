import { posix } from "node:path";
import { describe, expect, it } from "vitest";
import { parseFile } from "../../server/src/syntax/parse";
import { applyFixes, FIX_CASES } from "../support/fix-cases";

describe.each(FIX_CASES)("$name", ({ name, text, before, fixedPath }) => {
  const { found, fixed, left } = applyFixes({ text, before });

  it("is found by its rule, and fixed to the expected text", async () => {
    expect(found.map(({ rule }) => rule.id)).toContain(posix.dirname(name));
    expect(fixed).not.toBe(text);
    await expect(fixed).toMatchFileSnapshot(fixedPath);
  });

  it("leaves no problem behind", () => {
    expect(
      left.filter(({ severity }) => severity !== "hint").map(({ message }) => message),
    ).toEqual([]);
  });

  it("keeps every comment", () => {
    const { comments } = parseFile(text, found[0].dialect);
    for (const { start, end } of comments) expect(fixed).toContain(text.slice(start, end));
  });

  it("gives the same with CRLF and a byte order mark, and keeps both", () => {
    const asOnWindows = (source: string) => `\uFEFF${source.replaceAll("\n", "\r\n")}`;
    expect(applyFixes({ text: asOnWindows(text), before }).fixed).toBe(asOnWindows(fixed));
  });

  it("gives the same with tabs and no last newline, but for white space", () => {
    const untidy = text.replace(/^( {2})+/gm, (indent) => "\t".repeat(indent.length / 2)).trimEnd();
    const lines = (source: string) =>
      source
        .trim()
        .split("\n")
        .map((line) => line.trim());
    expect(lines(applyFixes({ text: untidy, before }).fixed)).toEqual(lines(fixed));
  });
});
