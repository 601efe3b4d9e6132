import fc from "fast-check";
import { anyEdit, edited } from "../../test/support/edits";
import { mutated, validExpression } from "../../test/syntax/generators";

const ONE_LINE_VALUE = /(?<== ).*[^\s{[(,](?=\n)/g;
const BLOCK_OPENING = /(?<=^ *\w[^=\n]*\{\n)/gm;

/** What is valid syntax, but seldom what a rule expects. */
const ODD_VALUES = [
  ..."null each count self var local module data path each.value each.key count.index".split(" "),
  ...'{} [] [[]] [null] "" -1 0.5 1e400 true toset([]) try() [{}] {a=null} var.a[*]'.split(" "),
  "<<EOT\n  é😀\nEOT",
  "(\n1\n) # c",
];
const WRAPPINGS = ["[§]", "(§)", '"${§}"', "§[0]", "§[*].id", "§.*.id[0]", "toset(§)", "try(§, 1)"];
const ODD_ITEMS = [
  "count = 2",
  "count = 0",
  'for_each = toset(["a", "b"])',
  "for_each = {}",
  "dynamic {}",
  'dynamic "a" {}',
  "content {}",
  "lifecycle {}",
  "lifecycle { ignore_changes = all }",
  "provider = a.b",
  "depends_on = [a]",
  "constructor = 1",
  "__proto__ {}",
  "# a comment",
  "/* a\ncomment */",
];

/** The text after a few slips and edits. Most leave it valid, so that they reach the rules. */
export function mutationsOf(text: string, count = 3): fc.Arbitrary<string> {
  const once = fc.oneof(
    { weight: 6, arbitrary: anyEdit.map((edit) => edited(text, edit)) },
    { weight: 1, arbitrary: mutated(fc.constant(text)) },
    { weight: 1, arbitrary: replacing(text, ONE_LINE_VALUE, validExpression) },
    { weight: 2, arbitrary: replacing(text, ONE_LINE_VALUE, fc.constantFrom(...ODD_VALUES)) },
    { weight: 2, arbitrary: replacing(text, ONE_LINE_VALUE, fc.constantFrom(...WRAPPINGS)) },
    { weight: 2, arbitrary: replacing(text, BLOCK_OPENING, oddLine) },
  );
  if (count === 1) return once;
  return once.chain((next) => fc.oneof(fc.constant(next), mutationsOf(next, count - 1)));
}

const oddLine = fc.constantFrom(...ODD_ITEMS).map((item) => `  ${item}\n`);

/** Replaces one match of the pattern. In the replacement, `§` stands for the match. */
function replacing(
  text: string,
  pattern: RegExp,
  replacements: fc.Arbitrary<string>,
): fc.Arbitrary<string> {
  return fc.tuple(fc.nat(), replacements).map(([place, replacement]) => {
    const matches = [...text.matchAll(pattern)];
    const match = matches[place % matches.length];
    if (match === undefined) return text;
    const written = replacement.replace("§", () => match[0]);
    return text.slice(0, match.index) + written + text.slice(match.index + match[0].length);
  });
}
