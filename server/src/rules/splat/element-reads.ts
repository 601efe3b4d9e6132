import { asCall, keyOfStep, leadingNames, literalText, unwrap } from "../../syntax/query";
import type { Expression } from "../../syntax/tree";

/** A field of the element at `count.index`, in any of the ways that 0.11 code spells that. */
export interface ElementRead {
  readonly list: Expression;
  readonly field: string;
  /** False where a default stands in for a missing field, which `list[*].field` would not do. */
  readonly isStrict: boolean;
}

/** Reads `list[i].field`, `list[i]["field"]`, `lookup(list[i], "field")`, and each with `element(list, i)`. */
export function asElementRead(expression: Expression): ElementRead | undefined {
  const [map, key, fallback] =
    expression.kind === "call" ? (asCall(expression, "lookup")?.args ?? []) : [];
  const element = map ?? withoutLastStep(expression);
  const lastStep = expression.kind === "traversal" ? expression.steps.at(-1) : undefined;
  const field = map ? literalText(key) : keyOfStep(lastStep);
  const list = element && indexedList(unwrap(element));
  if (!list || !field || !/^[a-z_]\w*$/i.test(field)) return undefined;
  return { list, field, isStrict: fallback === undefined };
}

function indexedList(element: Expression): Expression | undefined {
  const [list, index] = asCall(element, "element")?.args ?? [];
  if (index) return isCountIndex(index) ? list : undefined;
  const last = element.kind === "traversal" ? element.steps.at(-1) : undefined;
  return last?.kind === "index" && isCountIndex(last.key) ? withoutLastStep(element) : undefined;
}

function withoutLastStep(expression: Expression): Expression | undefined {
  if (expression.kind !== "traversal") return undefined;
  const steps = expression.steps.slice(0, -1);
  const last = steps.at(-1);
  return last ? { ...expression, steps, end: last.end } : expression.source;
}

function isCountIndex(expression: Expression): boolean {
  return leadingNames(unwrap(expression)).join(".") === "count.index";
}
