import type { Scope } from "../evaluation/expressions/scope";
import { evaluate } from "../evaluation/expressions/evaluate";
import { unwrap } from "../syntax/query";
import type { SourceFile } from "../syntax/source-file";
import type { Block, Expression, Item } from "../syntax/tree";
import { contains } from "../syntax/walk";
import { bodyText, dynamicText, repeatedText } from "./code";
import { type Iteration, namer } from "./iteration";
import { removalsOf } from "./removal";
import type { Splice } from "./splice";
import { substitute, substituteIndex } from "./substitution";

/** Past this many, blocks written out one by one would be no help to anyone. */
export const MAX_WRITTEN_OUT = 50;

/** A nested block that is to be repeated. */
export interface Pattern {
  readonly file: SourceFile;
  readonly block: Block;
  readonly type: string;
  /** Items to leave out. */
  readonly without?: readonly Item[];
}

export function asDynamicBlock(pattern: Pattern, iteration: Iteration): string | undefined {
  const { block, type } = pattern;
  const iterator = namer(block)(type);
  const body = patternBody(pattern, substitute(block, iteration.inDynamic(iterator)));
  return body && dynamicText({ type, collection: iteration.collection, iterator, body });
}

/** For 0.11, which has no dynamic blocks: one block for each index. */
export function asRepeatedBlocks(pattern: Pattern, count: number): string | undefined {
  const bodies = forEachIndex(count, (index) =>
    patternBody(pattern, substituteIndex(pattern.block, index)),
  );
  return bodies && repeatedText(pattern.type, bodies);
}

/** Undefined if there are none, or too many, or if one cannot be written. */
export function forEachIndex<T>(
  count: number,
  write: (index: number) => T | undefined,
): T[] | undefined {
  if (count < 1 || count > MAX_WRITTEN_OUT) return undefined;
  const written = Array.from({ length: count }, (_, index) => write(index));
  return written.every((each) => each !== undefined) ? written : undefined;
}

export function patternBody(
  pattern: Pattern,
  splices: readonly Splice[] | undefined,
): string | undefined {
  if (splices === undefined) return undefined;
  const { file, block, without = [] } = pattern;
  const kept = splices.filter((splice) => !without.some((item) => contains(item, splice)));
  return bodyText(file, block, [...kept, ...removalsOf(file, without, kept)]);
}

/** Sees through 0.11's `["${list}"]`, which meant the list itself. */
export function listWithin(expression: Expression, scope: Scope): Expression {
  const bare = unwrap(expression);
  const [only, ...others] = bare.kind === "tuple" ? bare.elements : [];
  return only && others.length === 0 && isList(only, scope) ? unwrap(only) : bare;
}

export function isList(expression: Expression, scope: Scope): boolean {
  const bare = unwrap(expression);
  const hasSplat = bare.kind === "traversal" && bare.steps.some((step) => step.kind === "splat");
  const endsInIndex = bare.kind === "traversal" && bare.steps.at(-1)?.kind === "index";
  return (hasSplat && !endsInIndex) || "items" in evaluate(bare, scope);
}
