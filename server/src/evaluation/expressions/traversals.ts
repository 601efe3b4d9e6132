import type { Step, Traversal } from "../../syntax/tree";
import { indexInto, memberOf } from "../../values/access";
import { derive } from "../../values/derive";
import { evaluationError, placedAt, unlessError, unsupported } from "../../values/errors";
import { inheritMarks } from "../../values/inspect";
import { opaqueTerm } from "../../values/term";
import { listOf, mentions, typeOf, UNSURE } from "../../values/type";
import {
  isSequence,
  isSurelyPresent,
  listValue,
  type SequenceValue,
  tupleValue,
  type Type,
  unknownValue,
  type Value,
} from "../../values/value";
import { waitOfLength } from "../../values/waiting";
import { anyElementOf, collectionOfAny } from "./elements";
import type { Evaluator } from "./evaluator";
import type { Scope } from "./scope";

type Follow = (element: Value) => Value;

/** Following the steps from this shows what they do to any element of that type. */
function anyElement(type: Type | undefined): Value {
  return { ...unknownValue("input", opaqueTerm("*")), type };
}

function splatUnknown(source: Value, rest: Follow): Value {
  const type = typeOf(source);
  const isList = type.kind === "list" || type.kind === "set";
  const sample =
    unlessError(() => rest(anyElement(isList ? type.element : undefined))) ?? unsupported();
  return derive("splat", [source, sample], {
    type: isList ? listOf(typeOf(sample)) : undefined,
    // Anything else gives one element, unless it may be null.
    wait: isList || !isSurelyPresent(source) ? waitOfLength(source) : undefined,
  });
}

function splatSequence(source: SequenceValue, rest: Follow): Value {
  const items = source.items.map(rest);
  if (source.kind === "tuple") return { ...tupleValue(items), kindUnsure: source.kindUnsure };
  const sample = items[0] ?? rest(anyElement(source.elementType));
  const type = typeOf(sample);
  return listValue(items, mentions(type, "unsure") ? UNSURE : type);
}

/** Null counts as no element, and anything else that is no sequence as one. */
function splat(source: Value, rest: Follow): Value {
  if (isSequence(source)) return splatSequence(source, rest);
  const { kind } = typeOf(source);
  if (source.kind === "null") {
    if (kind === "unsure") unsupported();
    return kind === "list" || kind === "set" || kind === "tuple"
      ? evaluationError({ kind: "null" })
      : tupleValue([]);
  }
  // A resource has attributes, so it is neither null nor a sequence.
  if (source.kind === "unknown" && !source.member) return splatUnknown(source, rest);
  return tupleValue([rest(source)]);
}

function splatSample(source: Value, rest: Follow): Value {
  const { kind } = typeOf(source);
  const element = rest(kind === "list" || kind === "set" ? anyElementOf(source) : source);
  return collectionOfAny("list", () => element);
}

/** How many of the steps after `.*` apply to each element. */
export function dottedRun(steps: readonly Step[]): number {
  const end = steps.findIndex(
    (step) => step.kind === "splat" || (step.kind === "index" && !step.dotted),
  );
  return end < 0 ? steps.length : end;
}

function follow(source: Value, steps: readonly Step[], scope: Scope, evaluator: Evaluator): Value {
  let value = source;
  for (const step of steps) {
    evaluator.charge(1);
    try {
      if (step.kind === "member") {
        value = memberOf(value, step.name);
      } else if (step.kind === "index") {
        value = indexInto(value, evaluator.value(step.key, scope));
      } else {
        const rest = steps.slice(steps.indexOf(step) + 1);
        const inner = step.dotted ? rest.slice(0, dottedRun(rest)) : rest;
        const each = (element: Value): Value => follow(element, inner, scope, evaluator);
        const isSampled =
          scope.samplesElements && value.kind === "unknown" && value.type?.kind !== "tuple";
        const results = isSampled ? splatSample(value, each) : splat(value, each);
        return follow(inheritMarks(results, value), rest.slice(inner.length), scope, evaluator);
      }
    } catch (error) {
      throw placedAt(step, error);
    }
  }
  return value;
}

export function evaluateTraversal(node: Traversal, scope: Scope, evaluator: Evaluator): Value {
  const { source, steps } = node;
  if (source.kind !== "variable")
    return follow(evaluator.value(source, scope), steps, scope, evaluator);
  const root = scope.resolve(source.name);
  const first = steps[0];
  // Nearly half of all nodes are as plain as `var.x`, which cannot fail.
  const isBare = root.kind === "unknown" && root.type === undefined;
  const referenced =
    isBare && steps.length === 1 && first?.kind === "member"
      ? memberOf(root, first.name)
      : follow(root, steps, scope, evaluator);
  return source.name === "module" ? (scope.withOutputs?.(referenced) ?? referenced) : referenced;
}
