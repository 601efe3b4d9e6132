import type { Expression } from "../../syntax/tree";
import type { Value } from "../../values/value";
import type { Scope } from "./scope";

/** One evaluation under way, as the code for each kind of node sees it. */
export interface Evaluator {
  /** Refuses where Terraform is sure to raise an error. */
  value(expression: Expression, scope: Scope): Value;
  /** Counts the work of reading or making a value against the limit on steps. */
  charge(size: number): void;
}
