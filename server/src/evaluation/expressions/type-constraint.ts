import type { Expression } from "../../syntax/tree";
import type { Type } from "../../values/value";
import { readConstraint } from "./constraints";
import { evaluate } from "./evaluate";
import type { Scope } from "./scope";

/** Reads a variable's `type`. Undefined where it is no valid constraint. */
export function readType(expression: Expression, scope: Scope): Type | undefined {
  return readConstraint(expression, (inner) => evaluate(inner, scope));
}
