import { Rewrite } from "../edits/rewrite";
import type { Fix, Place } from "../rules/rule";
import { firstOffset, lineEndAt, lineStartAt } from "../syntax/lines";
import type { SourceFile } from "../syntax/source-file";
import type { Dialect, Span, Tree } from "../syntax/tree";
import { contains, itemsWithin } from "../syntax/walk";
import { familyOf } from "./settings";

const DIRECTIVE = /^(?:#|\/\/|\/\*)\s*faultline-ignore(-file)?\s+(.*?)\s*(?:--.*|\*\/)?$/s;

interface Suppression {
  /** Rule ids and families. */
  readonly names: readonly string[];
  readonly covers: Span;
}

const suppressionsByTree = new WeakMap<Tree, Suppression[]>();

export function isSuppressed(ruleId: string, { file, span }: Place, dialect: Dialect): boolean {
  const tree = file.tree(dialect);
  const suppressions = suppressionsByTree.get(tree) ?? findSuppressions(file, tree);
  suppressionsByTree.set(tree, suppressions);
  return suppressions.some(
    ({ names, covers }) =>
      (names.includes(ruleId) || names.includes(familyOf(ruleId))) &&
      span.start >= covers.start &&
      span.start < covers.end,
  );
}

function findSuppressions(file: SourceFile, tree: Tree): Suppression[] {
  return tree.comments.flatMap((comment) => {
    const [, wholeFile, names] = DIRECTIVE.exec(file.textOf(comment)) ?? [];
    if (names === undefined) return [];
    const covers = wholeFile ? { start: 0, end: Infinity } : coveredBy(file.text, tree, comment);
    return [{ names: names.split(/[\s,]+/), covers }];
  });
}

/** The comment's own line if it follows code, else the next line of code; with all of what starts there. */
function coveredBy(text: string, tree: Tree, comment: Span): Span {
  let code = lineStartAt(text, comment.start);
  if (text.slice(code, comment.start).trim() === "") {
    for (const next of tree.comments.filter(({ start }) => start >= comment.start)) {
      if (text.slice(code, next.start).trim() !== "") break;
      code = next.end;
    }
    code += text.slice(code).search(/\S|$/);
  }
  const line = { start: lineStartAt(text, code), end: lineEndAt(text, code) };
  const item = itemsWithin(tree.items).find(({ start }) => start >= line.start && start < line.end);
  return { start: line.start, end: Math.max(line.end, item?.end ?? 0) };
}

export function suppressOnLine(ruleId: string, { file, span }: Place, dialect: Dialect): Fix {
  // Above the whole argument, since a line within it may be inside a heredoc.
  const item = itemsWithin(file.tree(dialect).items).findLast((candidate) =>
    contains(candidate, span),
  );
  const rewrite = new Rewrite(dialect).insertAbove(
    file,
    item ?? span,
    `# faultline-ignore ${ruleId} -- reason`,
  );
  return { title: `Suppress ${ruleId} for this line`, safe: true, changes: rewrite.finish() };
}

export function suppressInFile(ruleId: string, { file }: Place, dialect: Dialect): Fix {
  const start = firstOffset(file.text);
  const comment = `# faultline-ignore-file ${ruleId} -- reason\n\n`;
  const rewrite = new Rewrite(dialect).replace(file, { start, end: start }, comment);
  return { title: `Suppress ${ruleId} for this file`, safe: true, changes: rewrite.finish() };
}
