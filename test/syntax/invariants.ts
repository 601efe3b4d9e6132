import { parseFile } from "../../server/src/syntax/parse";
import type { Dialect, Item, Span, Tree } from "../../server/src/syntax/tree";

/** The spans directly inside a node, found without the help of the code under test. */
export function spansIn(node: object): Span[] {
  return Object.values(node)
    .flat()
    .filter((value): value is Span => typeof value === "object" && value !== null)
    .sort((a, b) => a.start - b.start || a.end - b.end);
}

/** Says how a tree's ranges fail to nest within the text, or overlap their siblings. */
export function rangeFault(text: string, tree: Tree): string | undefined {
  const whole = { start: 0, end: text.length };
  return (
    nestingFault(whole, tree.items) ??
    nestingFault(whole, tree.comments) ??
    tree.problems.map((problem) => nestingFault(whole, [problem])).find(Boolean)
  );
}

function nestingFault(parent: Span, children: readonly Span[]): string | undefined {
  let earliest = parent.start;
  for (const child of children) {
    if (child.start < earliest || child.end < child.start || child.end > parent.end) {
      return `${JSON.stringify(child)} is not within ${earliest}-${parent.end}`;
    }
    const fault = nestingFault(child, spansIn(child));
    if (fault) return fault;
    earliest = child.end;
  }
  return undefined;
}

/** A slip: `span` of a valid file is replaced by `text`. */
export interface Slip extends Span {
  readonly text: string;
}

export function withSlip(text: string, slip: Slip): string {
  return text.slice(0, slip.start) + slip.text + text.slice(slip.end);
}

/** Each line cut off after each of its characters. */
export function halfTypedLines(text: string): Slip[] {
  return [...text.matchAll(/\S.*/g)].flatMap(({ 0: line, index }) =>
    Array.from({ length: line.length - 1 }, (_, typed) => ({
      start: index + typed + 1,
      end: index + line.length,
      text: "",
    })),
  );
}

/** Each bracket, quote, comment mark and heredoc marker, once deleted and once doubled. */
export function unbalancedPairs(text: string): Slip[] {
  const halves = text.matchAll(/[()[\]{}"]|\/\*|\*\/|<<-?|\bEO[A-Z]\b/g);
  return [...halves].flatMap(({ 0: half, index }) =>
    ["", half + half].map((text) => ({ start: index, end: index + half.length, text })),
  );
}

/** Says how a slip cost more than the top-level block that it is in, or went unmarked. */
export function containmentFault(text: string, original: Tree, slip: Slip): string | undefined {
  const damagedText = withSlip(text, slip);
  const damaged = parseFile(damagedText, original.dialect);
  // A lost heredoc marker or `*/` may leave a valid file, in which the next one closes it.
  if (damaged.problems.length === 0) return rangeFault(damagedText, damaged);

  const growth = damagedText.length - text.length;
  for (const item of original.items) {
    const shift = item.start >= slip.end ? growth : 0;
    const survivor = damaged.items.find(({ start }) => start === item.start + shift);
    if (slip.end <= item.start || slip.start >= item.end) {
      if (shifted(survivor, 0) !== shifted(item, shift)) return `lost the item at ${item.start}`;
    } else if (survivor?.kind === "block" && !survivor.broken) {
      const alone = damagedText.slice(item.start, item.end + growth);
      if (!isValid(`${alone}\n`, original.dialect)) return "the damaged block is not marked";
    }
  }
  return rangeFault(damagedText, damaged);
}

function isValid(text: string, dialect: Dialect): boolean {
  return parseFile(text, dialect).problems.length === 0;
}

function shifted(item: Item | undefined, shift: number): string {
  return JSON.stringify(item, (_, value: unknown) =>
    typeof value === "number" ? value + shift : value,
  );
}
