/** Which declaration a reference names. */
import { keyOfStep, leadingNames } from "../syntax/query";
import type { Expression, Span, Step } from "../syntax/tree";

/** A traversal, cut after what may be a declaration's address. */
export interface SplitAddress {
  /** Such as `var.x`, `module.x`, `type.x` or `data.type.x`. */
  readonly address: string;
  readonly addressSpan: Span;
  /** The steps after the address. */
  readonly steps: readonly Step[];
}

export const FOLLOWED_BY_TYPE = new Set(["data", "ephemeral", "action", "resource"]);

export function splitAddress(expression: Expression): SplitAddress | undefined {
  if (expression.kind !== "traversal") return undefined;
  const [root = "", first, second] = leadingNames(expression);
  const length = FOLLOWED_BY_TYPE.has(root) ? 2 : 1;
  const address = addressOf(root, first, second);
  const last = expression.steps[length - 1];
  if (address === undefined || last === undefined) return undefined;
  return {
    address,
    addressSpan: { start: expression.start, end: last.end },
    steps: expression.steps.slice(length),
  };
}

/** Also reads `var["x"]`, which 0.11 takes. */
export function addressRead(expression: Expression): string | undefined {
  if (expression.kind !== "traversal" || expression.source.kind !== "variable") return undefined;
  const { source, steps } = expression;
  return addressOf(source.name, keyOfStep(steps[0]), keyOfStep(steps[1]));
}

function addressOf(root: string, first?: string, second?: string): string | undefined {
  if (first === undefined) return undefined;
  if (!FOLLOWED_BY_TYPE.has(root)) return `${root}.${first}`;
  if (second === undefined) return undefined;
  // `resource.` only says that the next name is a resource's type.
  return root === "resource" ? `${first}.${second}` : `${root}.${first}.${second}`;
}
