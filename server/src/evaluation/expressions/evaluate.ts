import type { Expression } from "../../syntax/tree";
import { isWithinLimits } from "../../values/inspect";
import { LIMITS } from "../../values/limits";
import { parseFloatText } from "../../values/numbers/decimal";
import { doubt, unlessInDoubt, unlessRefused } from "../../values/refusal";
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
import type { Attempt, Evaluator } from "./evaluator";
import { evaluateLegacy } from "./legacy";
import { evaluateBinary, evaluateUnary } from "./operators";
import type { Scope } from "./scope";
import { evaluateTemplate } from "./templates";
import { evaluateTraversal } from "./traversals";

const SIZE_PER_STEP = 16;
const NAMESPACES = new Set(["count", "each", "local", "path", "terraform", "var"]);
const OPAQUE = unknownValue("opaque");

function evaluateNode(node: Expression, scope: Scope, evaluator: Evaluator): Value {
  switch (node.kind) {
    case "number":
      return floatValue(parseFloatText(node.digits) ?? doubt());
    case "keyword":
      return node.value === null ? NULL : boolValue(node.value);
    case "template":
      return evaluateTemplate(node, scope, evaluator);
    case "variable":
      return scope.resolve(node.name);
    case "traversal":
      return evaluateTraversal(node, scope, evaluator);
    case "call":
      return evaluateCall(node, scope, evaluator);
    case "unary":
      return evaluateUnary(node, scope, evaluator);
    case "binary":
      return evaluateBinary(node, scope, evaluator);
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
  private steps = 0;
  private risk: Value | undefined;

  value(expression: Expression, scope: Scope): Value {
    this.charge(SIZE_PER_STEP);
    const found = unlessInDoubt(() => {
      const legacy = scope.dialect === "legacy" && evaluateLegacy(expression, scope, this);
      return legacy || evaluateNode(expression, scope, this);
    });
    const value = found && isWithinLimits(found) ? found : OPAQUE;
    if (mayHideError(expression, value)) this.risk ??= value;
    return value;
  }

  attempt(run: () => Value): Attempt {
    const outer = this.risk;
    this.risk = undefined;
    const attempt = { value: unlessRefused(run), risk: this.risk };
    this.risk = outer;
    return attempt;
  }

  charge(size: number): void {
    this.steps += size / SIZE_PER_STEP;
    if (this.steps > LIMITS.steps) throw new RangeError("The evaluation takes too many steps.");
  }
}

/** Never throws: an error in Terraform, a reached limit and an overflown stack all give unknown. */
export function evaluate(expression: Expression, scope: Scope): Value {
  try {
    return new BoundedEvaluator().value(expression, scope);
  } catch {
    return OPAQUE;
  }
}
