import type { Span, Template, TemplatePart, Tree } from "../syntax/tree";
import { expressionsWithin, itemsWithin } from "../syntax/walk";
import { touching, within } from "../syntax/spans";

const INDENT = "  ";
const ASSIGNMENT = /(?<![=!<>])=(?![=>])/;

interface Cells {
  /** Up to the `=`, or all of the line's code where that is not aligned. */
  lead: string;
  assignment: string;
  comment: string;
}

/** One line as `terraform fmt` sees it. A heredoc or block comment belongs to its first line. */
interface Line extends Cells {
  indent: string;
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
    if (start < span.start || start >= span.end) return;
    mask.fill(filler, start - span.start, end - span.start);
  };
  const items = within(tree.items, span);
  for (const comment of touching(tree.comments, span))
    blank(text.startsWith("/*", comment.start) ? "_" : "#", comment);
  for (const item of itemsWithin(items)) {
    for (const name of item.kind === "block" ? item.labels : [item.name]) blank("_", name);
  }
  for (const expression of expressionsWithin(items)) {
    if (expression.kind !== "template") continue;
    for (const part of opaquePartsOf(expression, text, tree)) blank("_", part);
  }
  return mask.join("");
}

/** The lines of an interpolation in a modern string are code, and are laid out as such. */
function opaquePartsOf(template: Template, text: string, { dialect }: Tree): Span[] {
  if (template.heredoc) {
    const afterMarker = /^[^\r\n]*/.exec(text.slice(template.end))?.[0] ?? "";
    return [{ start: template.start, end: template.end + afterMarker.length }];
  }
  const isMultiline = text.slice(template.start, template.end).includes("\n");
  return isMultiline && dialect === "modern" ? textsOf(template.parts) : [template];
}

function textsOf(parts: readonly TemplatePart[]): Span[] {
  return parts.flatMap((part) => {
    if (part.kind === "if-directive") return textsOf([...part.whenTrue, ...part.whenFalse]);
    if (part.kind === "for-directive") return textsOf(part.body);
    return part.kind === "text" ? [part] : [];
  });
}

function splitLines(text: string, mask: string): Line[] {
  const lines = [...mask.matchAll(/([^\n]*?)(\r?\n|$)/g)];
  return lines.map(({ 1: masked = "", 2: lineBreak = "", index }) => ({
    ...splitCells(text.slice(index, index + masked.length), masked),
    indent: "",
    openedBrackets: countBrackets(masked),
    lineBreak,
  }));
}

function splitCells(line: string, masked: string): Cells {
  const commentAt = masked.includes("#") ? masked.indexOf("#") : masked.length;
  const comment = line.slice(commentAt);
  const code = masked.slice(0, commentAt).trimEnd();
  if (code === "") return { lead: comment, assignment: "", comment: "" };

  const equalsAt = code.search(ASSIGNMENT);
  if (equalsAt < 0)
    return { lead: line.slice(0, code.length).trimStart(), assignment: "", comment };
  const name = line.slice(0, equalsAt).trim();
  const assignment = `= ${line.slice(equalsAt + 1, code.length).trimStart()}`;
  const isAligned = countBrackets(code.slice(equalsAt)) === 0;
  if (isAligned) return { lead: name, assignment, comment };
  return { lead: `${name} ${assignment}`, assignment: "", comment };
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
    const column = run.reduce((widest, line) => Math.max(widest, widthOf(before(line))), 0) + 1;
    for (const line of run) line[cell] = " ".repeat(column - widthOf(before(line))) + line[cell];
  }
}

function widthOf(text: string): number {
  const isAscii = /^[ -~]*$/.test(text);
  return isAscii ? text.length : [...new Intl.Segmenter().segment(text)].length;
}
