import { lineEndAt, lineStartAt } from "../syntax/lines";
import type { SourceFile } from "../syntax/source-file";
import type { Dialect, Name, Span, Tree } from "../syntax/tree";
import { itemsWithin } from "../syntax/walk";

const DIRECTIVE = /^((?:#|\/\/|\/\*)\s*faultline-ignore(-file)?\s+)(.*?)\s*(?:--.*|\*\/)?$/s;

/** A comment that suppresses findings. */
export interface Directive {
  readonly comment: Span;
  /** Rule ids and families. */
  readonly names: readonly Name[];
  readonly covers: Span;
}

const directivesByTree = new WeakMap<Tree, Directive[]>();

export function directivesIn(file: SourceFile, dialect: Dialect): readonly Directive[] {
  const tree = file.tree(dialect);
  const directives = directivesByTree.get(tree) ?? findDirectives(file, tree);
  directivesByTree.set(tree, directives);
  return directives;
}

function findDirectives(file: SourceFile, tree: Tree): Directive[] {
  return tree.comments.flatMap((comment) => {
    const [, opening, wholeFile, list = ""] = DIRECTIVE.exec(file.textOf(comment)) ?? [];
    if (opening === undefined) return [];
    const names = [...list.matchAll(/[^\s,]+/g)].map(({ 0: text, index }) => {
      const start = comment.start + opening.length + index;
      return { text, start, end: start + text.length };
    });
    const covers = wholeFile ? { start: 0, end: Infinity } : coveredBy(file.text, tree, comment);
    return [{ comment, names, covers }];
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
