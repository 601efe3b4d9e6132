/** What follows a dot: by declarations and schemas, or failing those by the value. */
import { elementOf, follow, rootOf, type Shape, shapeOf } from "../../analysis/shapes";
import { repetitionOf } from "../../evaluation/block-instance";
import { evaluate } from "../../evaluation/expressions/evaluate";
import { guardsOf, scopesPast } from "../../evaluation/guards";
import { ModuleInstance } from "../../evaluation/module-instance";
import { scopesAt, type Site } from "../../evaluation/sites";
import { Validation } from "../../evaluation/validation";
import { splitAddress } from "../../modules/addresses";
import type { Module } from "../../modules/module";
import type { Attribute, Expression, Step, Traversal } from "../../syntax/tree";
import { isMapping } from "../../values/value";
import { typeTextOf } from "../type-text";
import type { Cursor } from "./cursor";
import { ownAddress } from "./references";
import { calleeOf } from "./slots";
import type { Suggestion } from "./suggestion";
import { descriptionOf } from "./variables";

/** Enough instances to see the keys that their values have. */
const MOST_SCOPES = 8;

/** The members of what stands before the traversal's last step. */
export function membersAt(
  cursor: Cursor,
  attribute: Attribute,
  traversal: Traversal,
): Suggestion[] {
  const steps = traversal.steps.slice(0, -1);
  const subject = steps.length > 0 ? { ...traversal, steps } : traversal.source;
  const blocks = cursor.blocks[0]?.type.text === "locals" ? [] : cursor.blocks;
  const site = { file: cursor.file, address: ownAddress(cursor), blocks, attribute };
  const callee = calleeNamedBy(cursor, subject);
  if (callee) return outputsOf(callee);
  const declared = membersOfShape(declaredShape(cursor, site, traversal, subject));
  return declared.length > 0 ? declared : keysOfValue(cursor, site, traversal, subject);
}

/** Validation knows no installed module. */
function calleeNamedBy(cursor: Cursor, subject: Expression): Module | undefined {
  const { address = "", steps = [] } = splitAddress(subject) ?? {};
  const call =
    address.startsWith("module.") && cursor.module.calls.get(address.slice("module.".length));
  if (!call || steps.length !== (repetitionOf(call.block) ? 1 : 0)) return undefined;
  return calleeOf(cursor, call.block);
}

function declaredShape(
  { project, module, versions }: Cursor,
  site: Site,
  traversal: Traversal,
  subject: Expression,
): Shape {
  const validation = new Validation(project, module);
  const scope = validation.scopeAt(site, guardsOf(site.attribute.value, traversal, versions));
  if (subject.kind !== "traversal") return shapeOf(evaluate(subject, scope));
  const { root, steps } = rootOf(validation, subject, scope);
  const shape = steps.reduce(afterStep, root);
  // In 0.11 a counted resource's attribute may be read with no index.
  return module.dialect === "legacy" && steps.length === 0 && "element" in shape
    ? shape.element
    : shape;
}

/** What follows a splat is read from each element. */
function afterStep(shape: Shape, step: Step): Shape {
  if (step.kind !== "splat") return follow(shape, [step]).shape;
  return shape.kind === "list" || shape.kind === "set" ? elementOf(shape) : shape;
}

function membersOfShape(shape: Shape): Suggestion[] {
  if (shape.kind !== "object") return [];
  if (shape.outputsOf) return outputsOf(shape.outputsOf);
  const fields = shape.origin?.field.fields;
  if (fields === undefined) return (shape.names ?? []).map((label) => ({ label, kind: "member" }));
  return Object.entries(fields).map(([label, field]) => {
    const usualRank = field.computed ? "usual" : "later";
    return {
      label,
      kind: "member",
      detail: typeTextOf(field),
      rank: field.deprecated ? "last" : usualRank,
      isDeprecated: field.deprecated,
    };
  });
}

function outputsOf({ outputs }: Module): Suggestion[] {
  return [...outputs].map(([label, { block }]) => ({
    label,
    kind: "member",
    detail: "output",
    summary: descriptionOf(block),
  }));
}

function keysOfValue(
  { project, module, versions }: Cursor,
  site: Site,
  traversal: Traversal,
  subject: Expression,
): Suggestion[] {
  const instance = new ModuleInstance(project, module);
  const loops = guardsOf(site.attribute.value, traversal, versions).filter(
    ({ kind }) => kind === "loop",
  );
  const instances = scopesAt(instance, site).slice(0, MOST_SCOPES);
  const reached = scopesPast(loops, instances.length > 0 ? instances : [instance.scope]);
  const scopes = reached.length > 0 ? reached.slice(0, MOST_SCOPES) : [instance.scope];
  const keys = scopes.flatMap((scope) => {
    const value = evaluate(subject, scope);
    return isMapping(value) && !value.sensitive ? [...value.entries.keys()] : [];
  });
  return [...new Set(keys)].map((label) => ({ label, kind: "member" }));
}
