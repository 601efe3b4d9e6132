import type { Expression, ForExpression, Loop, ObjectLiteral } from "../../syntax/tree";
import { asBool, asText } from "../../values/convert";
import { derive, perhapsPlanned } from "../../values/derive";
import { evaluationError, unlessError, unsupported, wrongType } from "../../values/errors";
import { entriesOf, inheritMarks } from "../../values/inspect";
import { BOOL, isPrimitive, STRING, typeOf } from "../../values/type";
import { objectValue, tupleValue, type Type, unknownValue, type Value } from "../../values/value";
import { partly, waitIn, waitOfWhole, wholly } from "../../values/waiting";
import { anyElementOf, collectionOfAny } from "./elements";
import { type Evaluator, SIZE_PER_STEP } from "./evaluator";
import { type Scope, withResolver } from "./scope";

export function evaluateObject(node: ObjectLiteral, scope: Scope, evaluator: Evaluator): Value {
  const keys: Value[] = [];
  const values: Value[] = [];
  const entries: [string, Value][] = [];
  for (const entry of node.entries) {
    const key = evaluator.operand(entry.key, scope, STRING);
    const value = evaluator.value(entry.value, scope);
    keys.push(key);
    values.push(value);
    if (key.kind === "string") entries.push([key.text, value]);
  }
  if (entries.length < keys.length) {
    return derive("object", [...keys, ...values], { wait: wholly(waitIn(...keys)) });
  }
  return inheritMarks(objectValue(entries), ...keys);
}

function turnScope(loop: Loop, key: Value, value: Value, scope: Scope): Scope {
  return withResolver(scope, (name) => {
    if (name === loop.valueName.text) return value;
    return name === loop.keyName?.text ? key : scope.resolve(name);
  });
}

function assertIterable(loop: Loop, collection: Value): void {
  if (collection.kind === "null") evaluationError({ kind: "null" }, loop.collection);
  const type = typeOf(collection);
  if (isPrimitive(type)) wrongType("list", type, loop.collection);
}

/** The scope of each turn of a loop. Undefined where the collection is unknown. */
export function turnsOf(
  loop: Loop,
  collection: Value,
  scope: Scope,
  evaluator: Evaluator,
): Scope[] | undefined {
  assertIterable(loop, collection);
  // The mark goes on the result as a whole, and not on the loop's variables.
  const entries = entriesOf({ ...collection, sensitive: false });
  if (entries === undefined) return undefined;
  evaluator.charge(entries.length * SIZE_PER_STEP);
  return entries.map(({ key, value }) => turnScope(loop, key, value, scope));
}

interface Row {
  readonly key: Value | undefined;
  readonly value: Value;
}

function collectObject(rows: readonly Row[], node: ForExpression): Value {
  const { groups } = node;
  const grouped = new Map<string, Value[]>();
  for (const { key, value } of rows) {
    const name = (key && asText(key)) ?? unsupported();
    const group = grouped.get(name) ?? [];
    if (group.push(value) > 1 && !groups)
      evaluationError({ kind: "duplicate-key", given: name }, node.key);
    grouped.set(name, group);
  }
  return objectValue(
    [...grouped].map(([name, group]) => [
      name,
      groups ? tupleValue(group) : (group[0] ?? unsupported()),
    ]),
  );
}

function loopOver(
  collection: Value,
  node: ForExpression,
  scope: Scope,
  evaluator: Evaluator,
): Value {
  const turns = turnsOf(node, collection, scope, evaluator);
  if (turns === undefined)
    return derive(undefined, [collection], { wait: waitOfWhole(collection) });

  if (turns.length === 0 && node.filter) {
    // Terraform tries the filter once with unknowns, so an error in it shows even with no elements.
    const blank = unknownValue("apply");
    evaluator.operand(node.filter, turnScope(node, blank, blank, scope), BOOL);
  }

  // The filters and keys, which give the result its shape.
  const deciders: Value[] = [];
  const decide = (expression: Expression, turn: Scope, type: Type): Value => {
    const decider = evaluator.operand(expression, turn, type);
    deciders.push(decider);
    return decider;
  };
  const rows: Row[] = [];
  for (const turn of turns) {
    if (node.filter && asBool(decide(node.filter, turn, BOOL)) !== true) continue;
    const key = node.key && decide(node.key, turn, STRING);
    if (key?.kind !== "unknown") rows.push({ key, value: evaluator.value(node.value, turn) });
  }

  const source = [collection, ...deciders].find((value) => value.sensitive) ?? collection;
  if (deciders.some(({ kind }) => kind === "unknown")) {
    const wait = wholly(waitIn(...deciders));
    return inheritMarks(derive(undefined, deciders, { wait }), source);
  }
  const result = node.key ? collectObject(rows, node) : tupleValue(rows.map((r) => r.value));
  return inheritMarks(result, source);
}

function sampleLoop(node: ForExpression, scope: Scope, evaluator: Evaluator): Value {
  const blank = unknownValue("opaque");
  const collection = evaluator.value(node.collection, scope);
  assertIterable(node, collection);
  const sample = (): Value =>
    evaluator.value(node.value, turnScope(node, blank, anyElementOf(collection), scope));
  const value = evaluator.attempt(sample).value ?? blank;
  const element = node.groups ? collectionOfAny("list", () => value) : value;
  return collectionOfAny(node.key ? "map" : "list", () => element);
}

export function evaluateFor(node: ForExpression, scope: Scope, evaluator: Evaluator): Value {
  if (scope.samplesElements) return sampleLoop(node, scope, evaluator);
  const collection = evaluator.value(node.collection, scope);
  if (collection.kind !== "unknown" || !collection.holds) {
    return loopOver(collection, node, scope, evaluator);
  }
  // Terraform loops over a set that holds unknowns, though its size and order may yet change.
  const asItStands = inheritMarks({ kind: "set", items: collection.holds }, collection);
  const result = unlessError(() => loopOver(asItStands, node, scope, evaluator)) ?? unsupported();
  // Elements that give different keys are different, and an object has an order of its own.
  if (result.kind === "unknown" || (node.key && !node.groups)) return result;
  return perhapsPlanned(derive(undefined, [collection, result], { wait: partly(waitIn(result)) }));
}
