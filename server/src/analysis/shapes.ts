/** The static check of references: which steps a value can take, by what validation knows of it. */
import { anyElementOf } from "../evaluation/expressions/elements";
import { evaluate } from "../evaluation/expressions/evaluate";
import type { Scope } from "../evaluation/expressions/scope";
import { dottedRun } from "../evaluation/expressions/traversals";
import { type Source, sourceOf, type Validation } from "../evaluation/validation";
import { splitAddress } from "../modules/addresses";
import { blocksGenerating, isDynamic, keyOfStep, leadingNames, unwrap } from "../syntax/query";
import type { Block, IndexStep, Step, Traversal } from "../syntax/tree";
import { typeOf } from "../values/type";
import type { Type, Value } from "../values/value";

/** A value as the steps of a reference meet it. */
export type Shape = { readonly kind: "unsure" | "primitive" } | CollectionShape | ObjectShape;

export interface CollectionShape extends Source {
  /** A tuple counts as a list, and an object whose keys are worked out as a map. */
  readonly kind: "list" | "set" | "map";
  readonly element: Shape;
}

export interface ObjectShape extends Source {
  readonly kind: "object";
  readonly member: (name: string) => Shape | undefined;
  /** All its members, where a type or a literal lists them. */
  readonly names?: readonly string[];
}

/** A traversal, split where what it names ends. */
export interface Rooted {
  readonly root: Shape;
  readonly steps: readonly Step[];
}

/** A step that what stands before it cannot take. */
export interface InvalidStep {
  readonly step: Step;
  readonly subject: Shape;
}

export interface Outcome {
  readonly shape: Shape;
  /** The first, if there is one. */
  readonly invalidStep?: InvalidStep;
}

export const UNSURE_SHAPE: Shape = { kind: "unsure" };
const PRIMITIVE_SHAPE: Shape = { kind: "primitive" };

export function elementOf(shape: Shape): Shape {
  return "element" in shape ? shape.element : UNSURE_SHAPE;
}

export function hasMember(shape: Shape, name: string): boolean {
  return shape.kind === "object" && shape.member(name) !== undefined;
}

function objectShape<T>(
  members: ReadonlyMap<string, T>,
  shapeOf: (member: T) => Shape,
): ObjectShape {
  const member = (name: string): Shape | undefined => {
    const found = members.get(name);
    return found === undefined ? undefined : shapeOf(found);
  };
  return { kind: "object", member, names: [...members.keys()] };
}

export function shapeOfType(type: Type | undefined): Shape {
  switch (type?.kind) {
    case "string":
    case "number":
    case "bool":
      return PRIMITIVE_SHAPE;
    case "list":
    case "set":
    case "map":
      return { kind: type.kind, element: shapeOfType(type.element) };
    case "tuple":
      return { kind: "list", element: UNSURE_SHAPE };
    case "object":
      return objectShape(type.attributes, shapeOfType);
    default:
      return UNSURE_SHAPE;
  }
}

export function shapeOf(value: Value): Shape {
  if (value.kind === "object") return objectShape(value.entries, shapeOf);
  if (value.kind === "null") return UNSURE_SHAPE;
  const source = sourceOf(value);
  if (value.kind === "unknown" && value.member) {
    const member = (name: string): Shape | undefined => {
      const found = value.member?.(name);
      return found && shapeOf(found);
    };
    return { kind: "object", member, ...source };
  }
  const type = typeOf(value);
  if (!("element" in type)) return shapeOfType(type);
  return { kind: type.kind, element: shapeOf(anyElementOf(value)), ...source };
}

export function rootOf(validation: Validation, traversal: Traversal, scope: Scope): Rooted {
  const { source, steps } = traversal;
  const start = source.kind === "variable" ? scope.resolve(source.name) : evaluate(source, scope);
  const isFree = source.kind === "variable" && start === validation.scope.resolve(source.name);
  if (!isFree) return { root: shapeOf(start), steps };
  const reference = splitAddress(traversal);
  return reference
    ? { root: shapeOf(validation.valueAt(reference.address)), steps: reference.steps }
    : { root: UNSURE_SHAPE, steps };
}

/** The blocks that make up a resource's list or set, if each is written out. */
export function writtenBlocks({ origin }: CollectionShape): Block[] | undefined {
  if (origin === undefined) return undefined;
  let blocks = [origin.resource.block];
  for (const type of origin.path) {
    const [parent, ...others] = blocks;
    if (parent === undefined || others.length > 0) return undefined;
    blocks = blocksGenerating(parent, type);
    if (blocks.some(isDynamic)) return undefined;
  }
  return blocks.length > 0 ? blocks : undefined;
}

export function holdsOneAtMost(collection: CollectionShape): boolean {
  return collection.origin?.field.maxItems === 1 || writtenBlocks(collection)?.length === 1;
}

/** Follows steps through shapes, as Terraform does through values. */
export function follow(subject: Shape, steps: readonly Step[]): Outcome {
  let shape = subject;
  for (const [position, step] of steps.entries()) {
    if (shape.kind === "unsure") break;
    const rest = steps.slice(position + 1);
    if (step.kind === "splat") return followSplat(shape, step, rest);
    const next = afterStep(shape, step, rest);
    if (next === undefined) return { shape: UNSURE_SHAPE, invalidStep: { step, subject: shape } };
    shape = next;
  }
  return { shape };
}

function afterStep(subject: Shape, step: Step, rest: readonly Step[]): Shape | undefined {
  const name = keyOfStep(step);
  switch (subject.kind) {
    case "list":
      return name === undefined || /^\d+$/.test(name) ? subject.element : undefined;
    case "map":
      return step.kind === "member" && subject.instancesOf && isAttribute(subject, step.name, rest)
        ? undefined
        : subject.element;
    case "object":
      if (subject.soleInstanceOf && step.kind === "index" && isInstanceKey(subject, step, rest))
        return undefined;
      if (name === undefined) return UNSURE_SHAPE;
      // Only a schema is asked what is absent.
      return subject.member(name) ?? (subject.origin ? undefined : UNSURE_SHAPE);
    default:
      return undefined;
  }
}

/** Whether `map.name` reads like an attribute of the elements, rather than like the key of one. */
function isAttribute({ element }: CollectionShape, name: string, rest: readonly Step[]): boolean {
  const next = keyOfStep(rest[0]);
  return hasMember(element, name) && !(next !== undefined && hasMember(element, next));
}

/** An object can be indexed by the name of a member, so the key must be none. */
function isInstanceKey(subject: ObjectShape, step: IndexStep, rest: readonly Step[]): boolean {
  const key = unwrap(step.key);
  if (key.kind === "number" || leadingNames(key).join(".") === "count.index") return true;
  const [name, next] = [keyOfStep(step), rest[0]];
  const namesNoMember = name === undefined || !hasMember(subject, name);
  return namesNoMember && next?.kind === "member" && hasMember(subject, next.name);
}

function followSplat(subject: Shape, splat: Step, rest: readonly Step[]): Outcome {
  const inner = "dotted" in splat && splat.dotted ? rest.slice(0, dottedRun(rest)) : rest;
  if (isMeantForElements(subject, inner))
    return { shape: UNSURE_SHAPE, invalidStep: { step: splat, subject } };
  // Anything but a sequence is taken for a list of one.
  const isSequence = subject.kind === "list" || subject.kind === "set";
  const each = follow(isSequence ? elementOf(subject) : subject, inner);
  if (each.invalidStep) return each;
  return follow({ kind: "list", element: each.shape }, rest.slice(inner.length));
}

/** Whether the steps after a splat on a map suit its elements, which they will never meet. */
function isMeantForElements(subject: Shape, [first, ...rest]: readonly Step[]): boolean {
  if (first?.kind !== "member") return false;
  if (subject.kind === "map") {
    const isOpaque = subject.instancesOf && subject.element.kind === "unsure";
    return isOpaque || isAttribute(subject, first.name, rest);
  }
  if (subject.kind !== "object" || !subject.names?.length || hasMember(subject, first.name))
    return false;
  return subject.names.every((key) => hasMember(subject.member(key) ?? UNSURE_SHAPE, first.name));
}
