import { readExpression } from "./expressions";
import { firstOffset } from "./lines";
import { Recovery } from "./recovery";
import { Scanner } from "./scanner";
import { parseItems, reportRepeatedAttributes } from "./structure";
import { parseBareTemplate } from "./templates";
import type { Dialect, Expression, Item, SyntaxProblem, Template, Tree } from "./tree";

export interface Parsed<T> {
  readonly expression: T;
  readonly problems: readonly SyntaxProblem[];
}

/** Faults of a whole file, which say more than the first token that they spoil. */
const UNREADABLE: readonly (readonly [RegExp, string])[] = [
  // UTF-16 read as UTF-8 has a NUL in every other place, and binary files have runs of them.
  // oxlint-disable-next-line no-control-regex
  [/\0.?\0/s, "This file is not UTF-8 text, which Terraform requires. Is it saved as UTF-16?"],
  [/^[^\r\n]*\r[^\n]*$/, "This file ends its lines with CR alone. Terraform requires LF or CRLF."],
];

/**
 * Always gives a tree. A problem costs only the top-level block that it is in. The first reading
 * goes by the grammar alone, so that no guess of the recovery can spoil a valid file.
 */
export function parseFile(text: string, dialect: Dialect): Tree {
  const scanner = new Scanner(text, dialect, firstOffset(text));
  const items = parseItems(scanner, { isNested: false });
  if (!scanner.failed) return treeOf(scanner, items);
  const message = UNREADABLE.find(([pattern]) => pattern.test(text))?.[1];
  return message === undefined ? salvageTree(text, dialect) : unreadableTree(dialect, message);
}

/** Reads from each top-level header to the next as if nothing followed. */
function salvageTree(text: string, dialect: Dialect): Tree {
  const scanner = new Scanner(text, dialect, firstOffset(text));
  const recovery = new Recovery(text);
  const items: Item[] = [];
  while (scanner.offset < text.length) {
    const end = recovery.nextHeader(scanner.offset);
    const stretch = scanner.upTo(end, () => parseItems(scanner, { isNested: false, recovery }));
    const lastProblem = scanner.problems.at(-1)?.start ?? -1;
    for (const item of stretch) {
      const isCutShort =
        item.kind === "block" && lastProblem >= item.end && recovery.spillsOver(item);
      items.push(isCutShort ? { ...item, broken: true } : item);
    }
    scanner.resumeAt(end);
  }
  return treeOf(scanner, items);
}

function unreadableTree(dialect: Dialect, message: string): Tree {
  const problems = [{ message, start: 0, end: 1 }];
  return { dialect, items: [], comments: [], problems, needsModern: false };
}

function treeOf(scanner: Scanner, items: readonly Item[]): Tree {
  reportRepeatedAttributes(scanner, items);
  const { dialect, comments, tooModern } = scanner;
  const problems = [...scanner.problems, ...tooModern].sort((a, b) => a.start - b.start);
  const needsModern = tooModern.length > 0;
  return { dialect, items: markBroken(items, problems), comments, problems, needsModern };
}

function markBroken(items: readonly Item[], problems: readonly SyntaxProblem[]): Item[] {
  let next = 0;
  return items.map((item) => {
    while ((problems[next]?.start ?? Infinity) < item.start) next += 1;
    const holdsProblem = (problems[next]?.start ?? Infinity) <= item.end;
    return item.kind === "block" && holdsProblem ? { ...item, broken: true } : item;
  });
}

/** Parses an expression as it would stand inside `${ }`. */
export function parseExpression(text: string, dialect: Dialect): Parsed<Expression> {
  const scanner = new Scanner(text, dialect);
  scanner.openTags = 1;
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
