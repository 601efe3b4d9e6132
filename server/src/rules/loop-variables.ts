import type { Splice } from "../edits/splice";
import { type Bindings, substitute } from "../edits/substitution";
import type { Block } from "../syntax/tree";

/** A dynamic block's iterator, as the variables of a for expression. */
export interface LoopVariables {
  /** What stands between `for` and `in`. It names the key only if that is read. */
  readonly names: string;
  readonly splices: readonly Splice[];
}

/** Undefined where `code` uses the iterator in another way than by its key or its value. */
export function loopVariablesFor(
  code: Block,
  iterator: string,
  { key, value }: { readonly key: string; readonly value: string },
  outer: Bindings = {},
): LoopVariables | undefined {
  const splices = substitute(code, {
    ...outer,
    [`${iterator}.key`]: key,
    [`${iterator}.value`]: value,
  });
  if (splices === undefined) return undefined;
  const readsKey = splices.some(({ text }) => text === key);
  return { names: readsKey ? `${key}, ${value}` : value, splices };
}
