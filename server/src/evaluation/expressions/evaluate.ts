import { memoised } from "../../common/memo";
import type { Expression, NumberLiteral } from "../../syntax/tree";
import { derive, perhapsPlanned } from "../../values/derive";
import { checkLimits, isWhollyKnown } from "../../values/inspect";
import { describeLimit, LimitReached, LIMITS, stayWithin } from "../../values/limits";
import { parseFloatText } from "../../values/numbers/decimal";
import { doubt, isDoubt, unlessRefused } from "../../values/refusal";
import {
  boolValue,
  floatValue,
  NULL,
  tupleValue,
  unknownValue,
  type Value,
} from "../../values/value";
import { evaluateCall } from "./calls";
import { evaluateFor, evaluateObject } from "./collections";
import { evaluateConditional } from "./conditional";
import { type Attempt, type Evaluator, SIZE_PER_STEP } from "./evaluator";
import { evaluateLegacy } from "./legacy";
import { evaluateLogic } from "./logic";
import { evaluateBinary, evaluateUnary } from "./operators";
import type { Scope } from "./scope";
import { evaluateTemplate } from "./templates";
import { evaluateTraversal } from "./traversals";

const STEPS_PER_LIMIT = LIMITS.steps / 4;
const OUT_OF_STEPS = describeLimit("steps");
const OUT_OF_STACK = "is nested too deeply, with what it refers to";
const NAMESPACES = new Set(["count", "each", "local", "path", "terraform", "var"]);
const OPAQUE = unknownValue("opaque");

/** Cached, since reading 512 bits takes longer than all else that a loop does. */
const evaluateNumber = memoised(({ digits }: NumberLiteral): Value =>
  floatValue(parseFloatText(digits) ?? doubt()),
);

function evaluateNode(node: Expression, scope: Scope, evaluator: Evaluator): Value {
  switch (node.kind) {
    case "traversal":
      return evaluateTraversal(node, scope, evaluator);
    case "binary":
      return node.operator === "&&" || node.operator === "||"
        ? evaluateLogic(node, scope, evaluator)
        : evaluateBinary(node, scope, evaluator);
    case "number":
      return evaluateNumber(node);
    case "keyword":
      return node.value === null ? NULL : boolValue(node.value);
    case "template":
      return evaluateTemplate(node, scope, evaluator);
    case "variable":
      return scope.resolve(node.name);
    case "call":
      return evaluateCall(node, scope, evaluator);
    case "unary":
      return evaluateUnary(node, scope, evaluator);
    case "conditional":
      return evaluateConditional(node, scope, evaluator);
    case "parentheses":
      return evaluator.value(node.inner, scope);
    case "tuple":
      return tupleValue(node.elements.map((element) => evaluator.value(element, scope)));
    case "object":
      return evaluateObject(node, scope, evaluator);
    case "for":
      return evaluateFor(node, scope, evaluator);
    case "invalid":
      return OPAQUE;
  }
}

/** Terraform takes an unknown from a resource for a success too. A variable or a local never fails. */
function mayHideError(node: Expression, value: Value): boolean {
  if (value.kind !== "unknown" || value.cause === "apply") return false;
  if (node.kind === "variable" || node.kind === "parentheses") return false;
  if (node.kind !== "traversal" || node.source.kind !== "variable") return true;
  return node.steps.length > 1 || !NAMESPACES.has(node.source.name);
}

class BoundedEvaluator implements Evaluator {
  /** The first limit that made a part unknown while the rest went on. */
  limitReached: LimitReached | undefined;
  /** Whether some part may be an error that would fail the whole, for all we know. */
  mayFail = false;
  steps = 0;
  private risk: Value | undefined;
  private assumption: Value | undefined;

  value(expression: Expression, scope: Scope): Value {
    this.steps += 1;
    if (this.steps > LIMITS.steps) stayWithin("steps", this.steps);
    let value: Value;
    try {
      const legacy = scope.dialect === "legacy" && evaluateLegacy(expression, scope, this);
      value = legacy || evaluateNode(expression, scope, this);
      const { kind } = value;
      // Most values are switches and counts, which have no size and hide no error.
      if (kind === "bool" || kind === "number") return value;
      checkLimits(value);
    } catch (error) {
      value = this.recover(error);
    }
    if (this.risk === undefined && mayHideError(expression, value)) this.risk = value;
    return value;
  }

  /** A doubt or a limit makes only one part unknown. */
  private recover(error: unknown): Value {
    if (isDoubt(error)) {
      this.suspectError();
      return OPAQUE;
    }
    if (!(error instanceof LimitReached) || error.limit === "steps") throw error;
    this.limitReached ??= error;
    // The work that was thrown away counts too, or a loop could repeat it without end.
    this.charge(STEPS_PER_LIMIT * SIZE_PER_STEP);
    return OPAQUE;
  }

  attempt(run: () => Value): Attempt {
    const { risk, assumption, mayFail } = this;
    this.assumption = undefined;
    this.risk = undefined;
    const attempt = { value: unlessRefused(run), risk: this.risk, assumption: this.assumption };
    this.risk = risk;
    this.assumption = assumption;
    this.mayFail = mayFail;
    return attempt;
  }

  assumeTypeSuits(value: Value): void {
    this.assumption ??= perhapsPlanned(derive(undefined, [value]));
  }

  suspectError(): void {
    this.mayFail = true;
  }

  charge(size: number): void {
    this.steps += size / SIZE_PER_STEP;
    stayWithin("steps", this.steps);
  }
}

/** Never throws: an error in Terraform, a reached limit and an overflown stack all give unknown. */
export function evaluate(expression: Expression, scope: Scope): Value {
  // Each of a block's many instances would otherwise take all the steps again.
  if (scope.limitsReached?.get(expression) === OUT_OF_STEPS) return OPAQUE;
  const { spent, limitsReached } = scope;
  const evaluator = new BoundedEvaluator();
  let reason: string | undefined;
  try {
    stayWithin("totalSteps", spent?.steps ?? 0);
    const value = evaluator.value(expression, scope);
    return evaluator.mayFail && isWhollyKnown(value) ? OPAQUE : value;
  } catch (error) {
    if (error instanceof LimitReached) reason = error.message;
    else if (error instanceof RangeError) reason = OUT_OF_STACK;
    return OPAQUE;
  } finally {
    reason ??= evaluator.limitReached?.message;
    if (reason !== undefined) limitsReached?.set(expression, reason);
    if (spent) spent.steps += evaluator.steps;
  }
}
