import { lineStartAt } from "../../syntax/lines";
import type { SourceFile } from "../../syntax/source-file";
import type { Dialect, Expression, Span } from "../../syntax/tree";
import { expressionsWithin, itemsWithin } from "../../syntax/walk";

/** The first line stays in sight, and those after it up to `endLine` are hidden. */
export interface Fold {
  readonly startLine: number;
  readonly endLine: number;
  readonly kind?: "comment" | "region";
}

const BRACKETED = new Set<Expression["kind"]>(["tuple", "object", "for", "call", "parentheses"]);
const REGION_MARK = /^(?:#|\/\/)\s*(end)?region\b/;

export function foldsIn(file: SourceFile, dialect: Dialect): Fold[] {
  const { items, comments } = file.tree(dialect);
  const spans = [
    ...itemsWithin(items).filter((item) => item.kind === "block"),
    ...expressionsWithin(items).filter(
      (expression) =>
        BRACKETED.has(expression.kind) || (expression.kind === "template" && expression.heredoc),
    ),
  ];
  const standalone = comments.filter(
    ({ start }) => file.text.slice(lineStartAt(file.text, start), start).trim() === "",
  );
  const folds = [
    // The line with the closing bracket stays in sight too.
    ...spans
      .map((span) => linesOf(file, span))
      .map((all) => ({ ...all, endLine: all.endLine - 1 })),
    ...commentRuns(file, standalone),
    ...regions(file, standalone),
  ];
  // An editor takes one fold for a line, so the longest speaks.
  return folds
    .filter(({ startLine, endLine }) => endLine > startLine)
    .sort((a, b) => a.startLine - b.startLine || b.endLine - a.endLine)
    .filter((fold, index, sorted) => fold.startLine !== sorted[index - 1]?.startLine);
}

function linesOf({ lines }: SourceFile, { start, end }: Span): Fold {
  return { startLine: lines.positionAt(start).line, endLine: lines.positionAt(end).line };
}

function commentRuns(file: SourceFile, comments: readonly Span[]): Fold[] {
  const runs: Fold[] = [];
  for (const comment of comments.filter((each) => !REGION_MARK.test(file.textOf(each)))) {
    const { startLine, endLine } = linesOf(file, comment);
    const previous = runs.at(-1)?.endLine === startLine - 1 ? runs.pop() : undefined;
    runs.push({ startLine: previous?.startLine ?? startLine, endLine, kind: "comment" });
  }
  return runs;
}

function regions(file: SourceFile, comments: readonly Span[]): Fold[] {
  const open: number[] = [];
  const folds: Fold[] = [];
  for (const comment of comments) {
    const mark = REGION_MARK.exec(file.textOf(comment));
    if (mark === null) continue;
    const { line } = file.lines.positionAt(comment.start);
    const startLine = mark[1] ? open.pop() : undefined;
    if (!mark[1]) open.push(line);
    if (startLine !== undefined) folds.push({ startLine, endLine: line, kind: "region" });
  }
  return folds;
}
