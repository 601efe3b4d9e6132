import type { Expression } from "../../syntax/tree";
import type { Type, Value } from "../../values/value";
import type { Scope } from "./scope";

/** Reading or making this much of a value takes about as long as visiting one node. */
export const SIZE_PER_STEP = 16;

export interface Attempt {
  /** Undefined where Terraform is sure to raise an error. */
  readonly value: Value | undefined;
  /** An unknown met on the way which may really be an error, even if the value does not need it. */
  readonly risk: Value | undefined;
  /** An unknown that stands for a type which we lack, and took to suit its place. */
  readonly assumption: Value | undefined;
}

/** One evaluation under way, as the code for each kind of node sees it. */
export interface Evaluator {
  /** Throws where Terraform is sure to raise an error. */
  value(expression: Expression, scope: Scope): Value;
  /** The same, converted: for a key, a condition or an operand, none of which may be null. */
  operand(expression: Expression, scope: Scope, type: Type): Value;
  /** The same for a condition or a part of a template, whose type validation leaves alone until it is known. */
  lateOperand(expression: Expression, scope: Scope, type: Type): Value;
  /** Runs a part whose errors do not reach the expression around it. */
  attempt(run: () => Value): Attempt;
  /** Says that a part may be an error, which counts even if the value does not need that part. */
  suspectError(): void;
  /** Says that a value holds only if the type of this one, which we lack, suits its place. */
  assumeTypeSuits(value: Value): void;
  /** Counts the work of reading or making a value against the limit on steps. */
  charge(size: number): void;
}
