import { readExpression } from "./expressions";
import { modernSyntaxIn } from "./legacy";
import { firstOffset, indentAt } from "./lines";
import { Scanner } from "./scanner";
import { parseItem, reportRepeatedAttributes } from "./structure";
import { parseBareTemplate } from "./templates";
import type { Dialect, Expression, Item, SyntaxProblem, Template, Tree } from "./tree";

export interface Parsed<T> {
  readonly expression: T;
  readonly problems: readonly SyntaxProblem[];
}

/** A line that starts a top-level block. No problem before it reaches past it. */
const BLOCK_HEADER = new RegExp(
  String.raw`\n(?:(?:resource|data|ephemeral|action|variable|output|module|provider|check)[ \t]+["\w]` +
    String.raw`|(?:locals|terraform|moved|removed|import)[ \t]*\{)`,
  "g",
);

/** Always gives a tree. A problem costs only the top-level block that it is in. */
export function parseFile(text: string, dialect: Dialect): Tree {
  const file = new Scanner(text, dialect, firstOffset(text));
  const items: Item[] = [];
  if (text.slice(0, 4).includes("\0")) {
    file.fail("This file is not UTF-8 text, which Terraform requires. Is it saved as UTF-16?");
  }
  file.skipNewlines();
  while (!file.failed && !file.atEnd()) {
    const scanner = parseStretch(file, items);
    for (const comment of scanner.comments) file.comments.push(comment);
    for (const problem of scanner.problems) file.problems.push(problem);
    file.resumeAt(scanner.offset);
    file.skipNewlines();
  }
  reportRepeatedAttributes(file, items);
  const tooModern = file.isLegacy ? modernSyntaxIn(items) : [];
  const problems = [...file.problems, ...tooModern].sort((a, b) => a.start - b.start);
  return {
    dialect,
    items: markBroken(text, items, problems),
    comments: file.comments,
    problems,
    needsModern: tooModern.length > 0,
  };
}

/** Adds the next item to `items`; or, if it has a problem, all that precedes the next header. */
function parseStretch({ text, dialect, offset }: Scanner, items: Item[]): Scanner {
  const hopeful = new Scanner(text, dialect, offset);
  const item = parseItem(hopeful);
  if (item && hopeful.problems.length === 0) {
    items.push(item);
    return hopeful;
  }
  const fenced = new Scanner(text.slice(0, nextHeader(text, offset)), dialect, offset);
  while (!fenced.atEnd()) {
    const salvaged = parseItem(fenced);
    if (salvaged) items.push(salvaged);
    fenced.skipNewlines();
  }
  return fenced;
}

/**
 * Marks each block that has a problem before the next header. One `}` too many ends a block
 * early without complaint, and the problem shows only after it.
 */
function markBroken(text: string, items: Item[], problems: readonly SyntaxProblem[]): Item[] {
  let next = 0;
  return items.map((item) => {
    while ((problems[next]?.start ?? Infinity) < item.start) next += 1;
    const problem = problems[next];
    if (item.kind !== "block" || problem === undefined) return item;
    const isClosedEarly = problem.start < nextHeader(text, item.end) && isSpill(text, problem);
    return problem.start < item.end || isClosedEarly ? { ...item, broken: true } : item;
  });
}

/** What spills out of a block is indented, or is its closing brace. */
function isSpill(text: string, problem: SyntaxProblem): boolean {
  return text[problem.start] === "}" || indentAt(text, problem.start) !== "";
}

function nextHeader(text: string, offset: number): number {
  BLOCK_HEADER.lastIndex = offset;
  return (BLOCK_HEADER.exec(text)?.index ?? text.length) + 1;
}

export function parseExpression(text: string, dialect: Dialect): Parsed<Expression> {
  const scanner = new Scanner(text, dialect);
  const expression = scanner.nested(() => {
    const parsed = readExpression(scanner);
    if (!scanner.atEnd()) scanner.fail("Expected the end of the expression.");
    return parsed;
  }, true);
  return { expression, problems: scanner.problems };
}

/** Parses the text of a template file. */
export function parseTemplate(text: string, dialect: Dialect): Parsed<Template> {
  const scanner = new Scanner(text, dialect, firstOffset(text));
  return { expression: parseBareTemplate(scanner), problems: scanner.problems };
}
