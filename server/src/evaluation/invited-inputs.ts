import type { Module } from "../modules/module";
import { expressionsBehind, localValue, occurrencesIn } from "../modules/references";
import { asCall, attributeOf, keyOfStep, leadingNames, literalText, unwrap } from "../syntax/query";
import type { Expression } from "../syntax/tree";
import { entriesOf, fingerprint, isWhollyKnown } from "../values/inspect";
import { boolValue, stringValue, tupleValue, type Value } from "../values/value";
import { evaluate } from "./expressions/evaluate";
import { constantScope, type Scope } from "./expressions/scope";
import { type ModuleInstance, WORKSPACE_INPUT } from "./module-instance";
import { writtenDefault } from "./root-inputs";

/** A variable's name, then the attributes that lead to a part of it. */
export type InputPath = readonly [string, ...string[]];

export interface InvitedInput {
  readonly path: InputPath;
  /** Other than the one that it has already. */
  readonly values: readonly Value[];
}

/** A literal that is compared with their result is also a value of their argument. */
const TRANSPARENT_FUNCTIONS = new Set(["lower", "upper", "trimspace", "substr", "tostring", "try"]);
const TEXT_TESTS = new Set(["startswith", "endswith", "strcontains"]);
const COMPARISONS = new Set(["==", "!=", "<", "<=", ">", ">="]);

type Naming = readonly [subject: Expression, literal: Value];

const namedByModule = new WeakMap<Module, Map<string, Value[]>>();

/**
 * The inputs that `expressions` depend on, each with the values that the module itself invites:
 * its default, either boolean, and what its conditions and validations name.
 */
export function invitedInputs(
  base: ModuleInstance,
  expressions: readonly Expression[],
): InvitedInput[] {
  const { module } = base;
  const named = namedByModule.get(module) ?? findNamedValues(module);
  namedByModule.set(module, named);
  return inputsBehind(module, expressions).flatMap((path) => {
    const current = valueAt(base, path);
    // A variable file may have replaced the default.
    const defaults = path.length === 1 ? writtenDefault(module, path[0]) : [];
    const booleans = isBoolean(base, path) ? [boolValue(true), boolValue(false)] : [];
    const literals = (named.get(path.join(".")) ?? []).map((each) => asKindOf(current, each));
    const candidates = [...defaults, ...booleans, ...literals];
    const distinct = new Map(candidates.map((value) => [fingerprint(value), value]));
    if (current) distinct.delete(fingerprint(current));
    return distinct.size > 0 ? [{ path, values: [...distinct.values()] }] : [];
  });
}

/** A test of a length names `[]`, which for an input that holds text stands for `""`. */
function asKindOf(current: Value | undefined, literal: Value): Value {
  const isEmptyList = literal.kind === "tuple" && literal.items.length === 0;
  return isEmptyList && current?.kind === "string" ? stringValue("") : literal;
}

/** The inputs that the expressions read, directly or through locals. */
export function inputsBehind(module: Module, expressions: readonly Expression[]): InputPath[] {
  const paths = new Map<string, InputPath>();
  for (const expression of expressionsBehind(module, expressions)) {
    const path = directPath(expression);
    if (path) paths.set(path.join("."), path);
  }
  return [...paths.values()];
}

export function valueAt(
  instance: ModuleInstance,
  [name, ...members]: InputPath,
): Value | undefined {
  let value: Value | undefined = instance.input(name);
  for (const member of members) {
    if (value?.kind === "unknown") value = value.member?.(member);
    else value = value && "entries" in value ? value.entries.get(member) : undefined;
  }
  return value;
}

export function isBoolean(instance: ModuleInstance, path: InputPath): boolean {
  if (valueAt(instance, path)?.kind === "bool") return true;
  const variable = instance.module.variables.get(path[0]);
  const type = variable && attributeOf(variable.block, "type")?.value;
  return path.length === 1 && type?.kind === "variable" && type.name === "bool";
}

function findNamedValues(module: Module): Map<string, Value[]> {
  const literals = constantScope(module);
  const named = new Map<string, Value[]>();
  for (const { expression } of occurrencesIn(module)) {
    for (const [subject, literal] of namingsIn(expression, literals)) {
      const key = subjectPath(module, subject)?.join(".");
      if (key !== undefined && isWhollyKnown(literal))
        named.set(key, [...(named.get(key) ?? []), literal]);
    }
  }
  return named;
}

function namingsIn(test: Expression, literals: Scope): Naming[] {
  if (test.kind === "binary" && COMPARISONS.has(test.operator)) {
    return [
      comparedWith(test.left, test.right, literals),
      comparedWith(test.right, test.left, literals),
    ];
  }
  if (test.kind !== "call") return [];
  const [first, second] = test.args;
  if (first === undefined || second === undefined) return [];
  if (TEXT_TESTS.has(test.name.text)) return [[first, evaluate(second, literals)]];
  if (test.name.text !== "contains") return [];
  return (entriesOf(evaluate(first, literals)) ?? []).map(({ value }) => [second, value]);
}

function comparedWith(subject: Expression, other: Expression, literals: Scope): Naming {
  const measured = asCall(subject, "length")?.args[0];
  const isEmptinessTest = measured && other.kind === "number" && other.digits === "0";
  return isEmptinessTest ? [measured, tupleValue([])] : [subject, evaluate(other, literals)];
}

/** The input that a test's subject stands for. `seen` ends a cycle of locals. */
function subjectPath(
  module: Module,
  subject: Expression,
  seen = new Set<Expression>(),
): InputPath | undefined {
  const bare = unwrap(subject);
  if (seen.has(bare)) return undefined;
  const isTransparent = bare.kind === "call" && TRANSPARENT_FUNCTIONS.has(bare.name.text);
  const isWholeLocal = bare.kind === "traversal" && bare.steps.length === 1;
  const inner = isTransparent ? bare.args[0] : isWholeLocal && localValue(module, bare);
  return inner ? subjectPath(module, inner, seen.add(bare)) : directPath(bare);
}

/** Reads `var.a.b`, `var.a["b"]` and `lookup(var.a, "b")`. */
export function directPath(expression: Expression): InputPath | undefined {
  if (leadingNames(expression).join(".") === WORKSPACE_INPUT) return [WORKSPACE_INPUT];
  const [map, key] = asCall(expression, "lookup")?.args ?? [];
  if (map && key) {
    const [parent, member] = [directPath(map), literalText(key)];
    return parent && member !== undefined ? [...parent, member] : undefined;
  }
  if (expression.kind !== "traversal" || leadingNames(expression)[0] !== "var") return undefined;
  const members = expression.steps.map(keyOfStep);
  if (!members.every((member) => member !== undefined)) return undefined;
  const [name, ...rest] = members;
  return name === undefined ? undefined : [name, ...rest];
}
