import { groupBy } from "../common/groups";
import { kept, memoised } from "../common/memo";
import type { Module } from "../modules/module";
import { localValue } from "../modules/references";
import { type Unit, unitsIn } from "../modules/units";
import {
  asCall,
  attributeOf,
  keyOfStep,
  leadingNames,
  literalText,
  rootName,
  unwrap,
} from "../syntax/query";
import type { Binary, Call, Expression, Item } from "../syntax/tree";
import { attributesWithin, forEachWithin } from "../syntax/walk";
import { entriesOf, fingerprint, isWhollyKnown } from "../values/inspect";
import { boolValue, stringValue, tupleValue, type Value } from "../values/value";
import { evaluate } from "./expressions/evaluate";
import { constantScope, type Scope } from "./expressions/scope";
import type { ModuleInstance } from "./module-instance";
import { WORKSPACE_INPUT, writtenDefault } from "./root-inputs";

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

export interface NamedValue {
  readonly path: InputPath;
  readonly value: Value;
}

/** A test of something that may be an input. */
interface Naming {
  readonly subject: Expression;
  readonly read: (literals: Scope) => Value[];
}

/**
 * The inputs that `expressions` depend on, each with the values that the module itself invites:
 * its default, either boolean, and what its conditions and validations name.
 */
export function invitedInputs(
  base: ModuleInstance,
  expressions: readonly Expression[],
): InvitedInput[] {
  const known = kept(invitedByBase, base, () => new Map());
  return inputsBehind(base.module, expressions).flatMap(
    (path) => kept(known, path.join("."), () => invitedAt(base, path)) ?? [],
  );
}

const invitedByBase = new WeakMap<ModuleInstance, Map<string, InvitedInput | undefined>>();

function invitedAt(base: ModuleInstance, path: InputPath): InvitedInput | undefined {
  const { module } = base;
  const current = valueAt(base, path);
  // A variable file may have replaced the default.
  const defaults = path.length === 1 ? writtenDefault(module, path[0]) : [];
  const booleans = isBoolean(base, path) ? [boolValue(true), boolValue(false)] : [];
  const named = namedValuesIn(module).get(path.join(".")) ?? [];
  const literals = named.map(({ value }) => asKindOf(current, value));
  const candidates = [...defaults, ...booleans, ...literals];
  const distinct = new Map(candidates.map((value) => [fingerprint(value), value]));
  if (current) distinct.delete(fingerprint(current));
  return distinct.size > 0 ? { path, values: [...distinct.values()] } : undefined;
}

/** A test of a length names `[]`, which for an input that holds text stands for `""`. */
function asKindOf(current: Value | undefined, literal: Value): Value {
  const isEmptyList = literal.kind === "tuple" && literal.items.length === 0;
  return isEmptyList && current?.kind === "string" ? stringValue("") : literal;
}

/** The inputs that the expressions read, directly or through locals. */
export function inputsBehind(module: Module, expressions: readonly Expression[]): InputPath[] {
  const paths = new Map<string, InputPath>();
  const pending = new Set(expressions);
  for (const expression of pending) {
    const { inputs, locals } = readsOf(expression);
    for (const [key, path] of inputs) paths.set(key, path);
    for (const reference of locals) {
      const local = localValue(module, reference);
      if (local) pending.add(local);
    }
  }
  return [...paths.values()];
}

/** Kept, as one local stands behind many searches. */
const readsOf = memoised((root: Expression) => {
  const inputs = new Map<string, InputPath>();
  const locals: Expression[] = [];
  forEachWithin(root, (expression) => {
    const path = directPath(expression);
    if (path) inputs.set(path.join("."), path);
    else if (rootName(expression) === "local") locals.push(expression);
  });
  return { inputs, locals };
});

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

const namedValuesIn = memoised((module: Module): Map<string, NamedValue[]> =>
  groupBy(namedValuesWithin(module, unitsIn(module)), ({ path }) => path.join(".")),
);

/** The literals with which these parts of a module compare its inputs. */
export function namedValuesWithin(module: Module, units: readonly Unit[]): NamedValue[] {
  const literals = constantScope(module);
  const namings = units.flatMap(({ original }) => namingsOf(original));
  return namings.flatMap(({ subject, read }) => {
    const path = subjectPath(module, subject);
    return path
      ? read(literals)
          .filter(isWhollyKnown)
          .map((value) => ({ path, value }))
      : [];
  });
}

const namingsOf = memoised((item: Item): Naming[] => {
  const namings: Naming[] = [];
  for (const { value } of attributesWithin([item])) {
    forEachWithin(value, (node) => {
      if (node.kind === "binary" || node.kind === "call") namings.push(...namingsIn(node));
    });
  }
  return namings;
});

function namingsIn(test: Binary | Call): Naming[] {
  if (test.kind === "binary") {
    const { operator, left, right } = test;
    return COMPARISONS.has(operator) ? [comparedWith(left, right), comparedWith(right, left)] : [];
  }
  const [first, second] = test.args;
  if (first === undefined || second === undefined) return [];
  if (TEXT_TESTS.has(test.name.text))
    return [{ subject: first, read: (scope) => [evaluate(second, scope)] }];
  if (test.name.text !== "contains") return [];
  const read = (scope: Scope): Value[] =>
    (entriesOf(evaluate(first, scope)) ?? []).map(({ value }) => value);
  return [{ subject: second, read }];
}

function comparedWith(subject: Expression, other: Expression): Naming {
  const measured = asCall(subject, "length")?.args[0];
  const isEmptinessTest = measured && other.kind === "number" && other.digits === "0";
  if (isEmptinessTest) return { subject: measured, read: () => [tupleValue([])] };
  return { subject, read: (scope) => [evaluate(other, scope)] };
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
  if (expression.kind !== "traversal") {
    const lookup = asCall(expression, "lookup");
    const parent = lookup?.args[0] && directPath(lookup.args[0]);
    const member = literalText(lookup?.args[1]);
    return parent && member !== undefined ? [...parent, member] : undefined;
  }
  const root = rootName(expression);
  if (root === "terraform" && leadingNames(expression).join(".") === WORKSPACE_INPUT)
    return [WORKSPACE_INPUT];
  if (root !== "var") return undefined;
  const members = expression.steps.map(keyOfStep);
  if (!members.every((member) => member !== undefined)) return undefined;
  const [name, ...rest] = members;
  return name === undefined ? undefined : [name, ...rest];
}
