import type { Span, Tree } from "../syntax/tree";
import { expressionsWithin, itemsWithin } from "../syntax/walk";

const INDENT = "  ";
const ASSIGNMENT = /(?<![=!<>])=(?![=>])/;

/** One line as `terraform fmt` sees it. A heredoc or block comment belongs to the line that it starts on. */
interface Line {
  indent: string;
  /** Up to the `=`, or all of the line's code where that is not aligned. */
  lead: string;
  assignment: string;
  comment: string;
  readonly openedBrackets: number;
  readonly lineBreak: string;
}

/**
 * Gives `span`, which must cover whole top-level items, the indents and columns that
 * `terraform fmt` would. Spacing within an expression stays as it is written.
 */
export function layOut(text: string, tree: Tree, span: Span): string {
  const lines = splitLines(text.slice(span.start, span.end), maskOf(text, tree, span));
  indent(lines);
  align(lines, "assignment", (line) => line.indent + line.lead);
  align(lines, "comment", (line) => line.indent + line.lead + line.assignment);
  return lines
    .map((line) => line.indent + line.lead + line.assignment + line.comment + line.lineBreak)
    .join("");
}

/** The text with strings and comments blanked out, so that what is left is all syntax. */
function maskOf(text: string, tree: Tree, span: Span): string {
  const mask = text.slice(span.start, span.end).split("");
  const blank = (filler: string, { start, end }: Span): void => {
    if (start >= span.start && end <= span.end)
      mask.fill(filler, start - span.start, end - span.start);
  };
  const items = tree.items.filter((item) => item.start >= span.start && item.end <= span.end);
  for (const comment of tree.comments)
    blank(text.startsWith("/*", comment.start) ? "_" : "#", comment);
  for (const item of itemsWithin(items)) {
    for (const name of item.kind === "block" ? item.labels : [item.name]) blank("_", name);
  }
  for (const expression of expressionsWithin(items)) {
    if (expression.kind !== "template") continue;
    const isMultiline = text.slice(expression.start, expression.end).includes("\n");
    const hasCodeLines = isMultiline && !expression.heredoc && tree.dialect === "modern";
    const opaque = hasCodeLines
      ? expression.parts.filter((part) => part.kind === "text")
      : [expression];
    for (const part of opaque) blank("_", part);
  }
  return mask.join("");
}

function splitLines(text: string, mask: string): Line[] {
  return [...mask.matchAll(/([^\n]*?)(\r?\n|$)/g)].map(
    ({ 1: masked = "", 2: lineBreak = "", index }) => {
      const original = text.slice(index, index + masked.length);
      const commentAt = masked.includes("#") ? masked.indexOf("#") : masked.length;
      const code = masked.slice(0, commentAt);
      const equalsAt = code.search(ASSIGNMENT);
      const openedBrackets = countBrackets(code);
      const line = { indent: "", lead: "", assignment: "", comment: "", openedBrackets, lineBreak };
      if (code.trim() === "") return { ...line, lead: original.trim() };
      line.comment = original.slice(commentAt);
      if (equalsAt < 0) return { ...line, lead: original.slice(0, commentAt).trim() };
      const name = original.slice(0, equalsAt).trim();
      const assignment = `= ${original.slice(equalsAt + 1, commentAt).trim()}`;
      const isAligned = countBrackets(code.slice(equalsAt)) === 0;
      return isAligned
        ? { ...line, lead: name, assignment }
        : { ...line, lead: `${name} ${assignment}` };
    },
  );
}

function countBrackets(code: string): number {
  return (code.match(/[([{]/g)?.length ?? 0) - (code.match(/[)\]}]/g)?.length ?? 0);
}

/** All the brackets that one line opens share one level. */
function indent(lines: Line[]): void {
  const levels: number[] = [];
  for (const line of lines) {
    let closed = -line.openedBrackets;
    while (closed > 0 && levels.length > 0) {
      const innermost = levels.pop() ?? 0;
      if (innermost > closed) levels.push(innermost - closed);
      closed -= innermost;
    }
    if (line.lead !== "") line.indent = INDENT.repeat(levels.length);
    if (line.openedBrackets > 0) levels.push(line.openedBrackets);
  }
}

/** Starts one cell in the same column throughout each run of lines that have it. */
function align(
  lines: Line[],
  cell: "assignment" | "comment",
  before: (line: Line) => string,
): void {
  const runs: Line[][] = [[]];
  for (const line of lines) {
    if (line[cell] === "") runs.push([]);
    else runs.at(-1)?.push(line);
  }
  for (const run of runs) {
    const column = Math.max(...run.map((line) => widthOf(before(line)))) + 1;
    for (const line of run) line[cell] = " ".repeat(column - widthOf(before(line))) + line[cell];
  }
}

function widthOf(text: string): number {
  const isAscii = /^[ -~]*$/.test(text);
  return isAscii ? text.length : [...new Intl.Segmenter().segment(text)].length;
}
