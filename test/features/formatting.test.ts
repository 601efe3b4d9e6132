import fc from "fast-check";
import { expect, it } from "vitest";
import { editsToward } from "../../server/src/features/formatting";

const lines = fc.array(
  fc
    .array(fc.constantFrom("a", " ", "=", "😀", "😁"), { maxLength: 4 })
    .map((line) => line.join("")),
);

it("its edits give the formatted text, with the file's line ends and mark, and part no character", () => {
  const property = fc.property(lines, lines, fc.boolean(), (before, after, isWindows) => {
    const [mark, lineBreak] = isWindows ? ["\uFEFF", "\r\n"] : ["", "\n"];
    const inFile = (each: string[]) => mark + [...each, "end", ""].join(lineBreak);
    const text = inFile(before);
    const edits = editsToward(text, [...after, "end", ""].join("\n"));

    const edited = edits.reduceRight(
      (all, edit) => all.slice(0, edit.start) + edit.text + all.slice(edit.end),
      text,
    );
    expect(edited).toBe(inFile(after));
    for (const offset of edits.flatMap(({ start, end }) => [start, end]))
      expect(text.slice(0, offset)).not.toMatch(/[\r\uD800-\uDBFF]$/);
  });
  fc.assert(property, { seed: 6, numRuns: 500 });
});

it("leaves each line of a mixed file its own end", () => {
  expect(editsToward("a=1\r\nb = 2\n", "a = 1\nb = 2\n")).toEqual([
    { start: 1, end: 2, text: " = " },
  ]);
});
