import { memoised } from "../../common/memo";
import type { Expression } from "../../syntax/tree";
import type { Type } from "../../values/value";
import { readConstraint } from "./constraints";
import { evaluate } from "./evaluate";
import { constantScope } from "./scope";

const CONSTANTS = constantScope({ dialect: "modern" });

/** Reads a variable's `type`. Undefined where it is no valid constraint. */
export const readType = memoised((expression: Expression): Type | undefined =>
  readConstraint(expression, (inner) => evaluate(inner, CONSTANTS)),
);
