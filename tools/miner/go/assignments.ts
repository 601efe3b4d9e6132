import type { Frame } from "./evaluator";
import { evaluate, evaluatePair, setEntry } from "./expressions";
import { binary } from "./operators";
import type { Scope } from "./scope";
import { childrenOf, type Node, part, parts } from "./syntax";
import { typeOf, zeroOf } from "./types";
import { GoMap, Results, Struct, UNKNOWN, type Value } from "./values";

/** `var` and `const`. */
export function runDeclaration(node: Node, scope: Scope, frame: Frame): void {
  for (const spec of childrenOf(node)) {
    const values = part(spec, "value");
    if (spec.type === "var_spec_list") runDeclaration(spec, scope, frame);
    else if (values) declareAll(parts(spec, "name"), values, scope, frame);
    else {
      const type = typeOf(part(spec, "type"), scope.file);
      const isConstant = spec.type === "const_spec";
      for (const { text } of parts(spec, "name")) {
        scope.declare(text, isConstant ? UNKNOWN : zeroOf(type));
      }
    }
  }
}

export function declareAll(
  names: Node[],
  right: Node | undefined,
  scope: Scope,
  frame: Frame,
): void {
  const values = valuesFor(names.length, right, scope, frame);
  for (const [index, value] of values.entries()) scope.declare(names[index]?.text ?? "_", value);
}

export function runAssignment(node: Node, scope: Scope, frame: Frame): void {
  const targets = childrenOf(part(node, "left"));
  const operator = part(node, "operator")?.type.slice(0, -1);
  const values = valuesFor(targets.length, part(node, "right"), scope, frame);
  for (const [index, value] of values.entries()) {
    if (operator) update(targets[index], operator, value, scope, frame);
    else assign(targets[index], value, scope, frame);
  }
}

/** Such as `+=`. */
export function update(
  target: Node | undefined,
  operator: string,
  operand: Value,
  scope: Scope,
  frame: Frame,
): void {
  assign(target, binary(operator, evaluate(target, scope, frame), operand), scope, frame);
}

function valuesFor(count: number, list: Node | undefined, scope: Scope, frame: Frame): Value[] {
  const nodes = childrenOf(list);
  const [only] = nodes;
  if (nodes.length === count || !only) return nodes.map((node) => evaluate(node, scope, frame));
  const results = evaluatePair(only, scope, frame);
  if (results instanceof Results) return [...results.values];
  return Array.from({ length: count }, () => UNKNOWN);
}

function assign(target: Node | undefined, assigned: Value, scope: Scope, frame: Frame): void {
  const value = frame.doubts > 0 ? UNKNOWN : assigned;
  if (target?.type === "identifier") {
    const { text } = target;
    if (text !== "_" && !scope.set(text, value))
      frame.evaluator.setGlobal(scope.file.pkg, text, value);
    return;
  }
  const owner = evaluate(part(target, "operand"), scope, frame);
  if (target?.type === "index_expression") {
    const key = evaluate(part(target, "index"), scope, frame);
    if (owner instanceof GoMap) setEntry(owner, key, value);
    else if (Array.isArray(owner) && typeof key === "number") owner[key] = value;
    else if (Array.isArray(owner)) owner.fill(UNKNOWN);
  } else if (owner instanceof Struct) {
    const field = part(target, "field");
    if (field) owner.fields.set(field.text, value);
    else overwrite(owner, value);
  }
}

/** `*pointer = value`. */
function overwrite(struct: Struct, value: Value): void {
  const isKnown = value instanceof Struct;
  for (const name of struct.fields.keys()) struct.fields.set(name, isKnown ? null : UNKNOWN);
  if (isKnown) for (const [name, field] of value.fields) struct.fields.set(name, field);
}
