import type { Behaviour } from "../../../server/src/knowledge/schema";
import type { Evaluator } from "../go/evaluator";
import { childrenOf, parameterNames, part, statementsOf } from "../go/syntax";
import { Closure, Struct, Unknown, type Value } from "../go/values";

const LIST_VALIDATORS = new Map<Value, string>([
  ["schema.TypeString", "validation.StringInSlice"],
  ["schema.TypeInt", "validation.IntInSlice"],
]);

/** Only where the whole validator is a list of values that is known in full. */
export function enumOf(schema: Struct, evaluator: Evaluator): Behaviour {
  const element = schema.get("Elem");
  // On a map, or by a slip on a string, an element's validator is never run.
  const isSequence = ["schema.TypeList", "schema.TypeSet"].some(
    (type) => type === schema.get("Type"),
  );
  const hasElements = isSequence && element instanceof Struct;
  const holder = hasElements ? element : schema;
  const expected = LIST_VALIDATORS.get(holder.get("Type"));
  if (expected === undefined) return {};

  const validator = unwrap(holder.get("ValidateFunc") ?? holder.get("ValidateDiagFunc"), evaluator);
  if (!(validator instanceof Unknown) || validator.name !== expected) return {};
  const [values, ignoresCase = false] = validator.args ?? [];
  const isKnown = Array.isArray(values) && values.every((value) => typeof value !== "object");
  if (!isKnown || values.length === 0 || typeof ignoresCase !== "boolean") return {};
  return {
    allowed: [...new Set(values.map(String))].sort(),
    allowsAnyCase: ignoresCase || undefined,
  };
}

/** Looks through `ToDiagFunc(v)` and `func(value, key) { return v(value, key) }`. */
function unwrap(validator: Value, evaluator: Evaluator): Value {
  if (validator instanceof Unknown && validator.name === "validation.ToDiagFunc") {
    return unwrap(validator.args?.[0] ?? null, evaluator);
  }
  if (!(validator instanceof Closure)) return validator;
  const [statement, ...others] = statementsOf(part(validator.node, "body"));
  if (statement?.type !== "return_statement" || others.length > 0) return validator;

  const [call] = childrenOf(childrenOf(statement)[0]);
  const passed = childrenOf(part(call, "arguments")).map(({ text }) => text);
  const received = parameterNames(part(validator.node, "parameters"));
  if (passed.join() !== received.join()) return validator;
  return unwrap(evaluator.evaluate(part(call, "function"), validator.scope), evaluator);
}
