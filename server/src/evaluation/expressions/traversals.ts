import type { Step, Traversal } from "../../syntax/tree";
import { indexInto, memberOf } from "../../values/access";
import { derive } from "../../values/derive";
import { inheritMarks } from "../../values/inspect";
import { doubt, refuse, unlessRefused } from "../../values/refusal";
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
import type { Evaluator } from "./evaluator";
import type { Scope } from "./scope";

type Follow = (element: Value) => Value;

/** Follows the steps from a stand-in, to learn what they do to any element of that type. */
function probe(follow: Follow, type: Type | undefined): Value | undefined {
  return unlessRefused(() => follow({ ...unknownValue("input", "*"), type }));
}

function splatUnknown(source: Value, follow: Follow): Value {
  const type = typeOf(source);
  const isList = type.kind === "list" || type.kind === "set";
  const sample = probe(follow, isList ? type.element : undefined) ?? doubt();
  return derive("splat", [source, sample], {
    type: isList ? listOf(typeOf(sample)) : undefined,
    // Anything else gives one element, unless it may be null.
    wait: isList || !isSurelyPresent(source) ? waitOfLength(source) : undefined,
  });
}

function splatSequence(source: SequenceValue, follow: Follow): Value {
  const items = source.items.map(follow);
  if (source.kind === "tuple") return { ...tupleValue(items), kindUnsure: source.kindUnsure };
  const sample = items[0] ?? probe(follow, source.elementType) ?? refuse();
  const type = typeOf(sample);
  return listValue(items, mentions(type, "unsure") ? UNSURE : type);
}

/** Null counts as no element, and anything else that is no sequence as one. */
function splat(source: Value, follow: Follow): Value {
  if (isSequence(source)) return splatSequence(source, follow);
  const { kind } = typeOf(source);
  if (source.kind === "null") {
    if (kind === "unsure") doubt();
    return kind === "list" || kind === "set" || kind === "tuple" ? refuse() : tupleValue([]);
  }
  // A resource has attributes, so it is neither null nor a sequence.
  if (source.kind === "unknown" && !source.member) return splatUnknown(source, follow);
  return tupleValue([follow(source)]);
}

/** How many of the steps after `.*` apply to each element. */
export function dottedRun(steps: readonly Step[]): number {
  const end = steps.findIndex(
    (step) => step.kind === "splat" || (step.kind === "index" && !step.dotted),
  );
  return end < 0 ? steps.length : end;
}

export function evaluateTraversal(node: Traversal, scope: Scope, evaluator: Evaluator): Value {
  function follow(source: Value, steps: readonly Step[]): Value {
    let value = source;
    for (const [position, step] of steps.entries()) {
      evaluator.charge(1);
      if (step.kind === "member") {
        value = memberOf(value, step.name);
      } else if (step.kind === "index") {
        value = indexInto(value, evaluator.value(step.key, scope));
      } else {
        const rest = steps.slice(position + 1);
        const inner = step.dotted ? rest.slice(0, dottedRun(rest)) : rest;
        const results = splat(value, (element) => follow(element, inner));
        return follow(inheritMarks(results, value), rest.slice(inner.length));
      }
    }
    return value;
  }
  const referenced = follow(evaluator.value(node.source, scope), node.steps);
  const isOfModule = node.source.kind === "variable" && node.source.name === "module";
  return isOfModule ? (scope.withOutputs?.(referenced) ?? referenced) : referenced;
}
