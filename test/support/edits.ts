import fc from "fast-check";

/** A change that a person might make to a file. The numbers choose where, and with what. */
export interface Edit {
  readonly kind: keyof typeof EDITS;
  readonly place: number;
  readonly choice: number;
}

const LINE = /^.+\n/gm;
const BLOCK = /^\w.*\{\n(?:.*\n)*?\}\n/gm;
const NESTED_BLOCK = /^ {2}\w.*\{\n(?:.*\n)*? {2}\}\n/gm;
const LITERAL = /"[^"\n$]*"|\b(?:true|false|null|\d+)\b/g;
const REFERENCE = /\b[a-z_]+\.[\w.]+/g;
const LITERALS = ["true", "false", "null", "0", "1", "2", '""', '"other"', "[]"];

function pick<T>(items: readonly T[], index: number): T | undefined {
  return items[index % items.length];
}

/** Replaces one match of the pattern. The change is also given the text of another. */
function changing(
  pattern: RegExp,
  change: (text: string, other: string, choice: number) => string,
) {
  return (text: string, place: number, choice: number) => {
    const matches = [...text.matchAll(pattern)];
    const match = pick(matches, place);
    if (match === undefined) return text;
    const changed = change(match[0], pick(matches, choice)![0], choice);
    return text.slice(0, match.index) + changed + text.slice(match.index + match[0].length);
  };
}

/** Exchanges two matches of the pattern. */
function swapping(pattern: RegExp) {
  return (text: string, place: number, choice: number) => {
    const matches = [...text.matchAll(pattern)];
    const [one, other] = [pick(matches, place), pick(matches, choice)];
    return text.replace(pattern, (match: string, at: number) => {
      if (at === one?.index) return other![0];
      return at === other?.index ? one![0] : match;
    });
  };
}

const renamed = (block: string) => block.replace(/" \{\n/, '_2" {\n');

const EDITS = {
  removeLine: changing(LINE, () => ""),
  cutLineShort: changing(LINE, (line, _, choice) => `${line.slice(0, choice % line.length)}\n`),
  copyLine: changing(LINE, (line, other) => line + other),
  swapLines: swapping(LINE),
  swapBlocks: swapping(BLOCK),
  dropLabel: changing(/ "[\w-]+" \{\n/g, () => " {\n"),
  removeBlock: changing(BLOCK, () => ""),
  repeatBlock: changing(BLOCK, (block) => block + block),
  copyBlock: changing(BLOCK, (block) => block + renamed(block)),
  renameBlock: changing(BLOCK, renamed),
  removeNestedBlock: changing(NESTED_BLOCK, () => ""),
  repeatNestedBlock: changing(NESTED_BLOCK, (block) => block + block),
  addTags: changing(BLOCK, (block, _, choice) => {
    return block.replace(
      /\}\n$/,
      `  tags = ${pick(['{ Name = "a" }', "{}", "null"], choice)}\n}\n`,
    );
  }),
  swapLiteral: changing(LITERAL, (_, other) => other),
  changeLiteral: changing(LITERAL, (_, __, choice) => pick(LITERALS, choice)!),
  swapReference: changing(REFERENCE, (_, other) => other),
  testReference: changing(REFERENCE, (reference, other, choice) => {
    return `(${other} == ${pick(LITERALS, choice)} ? ${reference} : ${reference})`;
  }),
};

export const anyEdit: fc.Arbitrary<Edit> = fc.noBias(
  fc.record({
    kind: fc.constantFrom(...(Object.keys(EDITS) as Edit["kind"][])),
    place: fc.nat(9999),
    choice: fc.nat(9999),
  }),
);

export function edited(text: string, { kind, place, choice }: Edit): string {
  return EDITS[kind](text, place, choice);
}
