import { evaluate } from "../evaluation/expressions/evaluate";
import type { Scope } from "../evaluation/expressions/scope";
import { type Guard, guardsOf } from "../evaluation/guards";
import { type Site, sitesOf } from "../evaluation/sites";
import type { Validation } from "../evaluation/validation";
import type { Unit } from "../modules/units";
import { asCall, literalText } from "../syntax/query";
import type { Expression, Span, Step, Traversal } from "../syntax/tree";
import { descendants } from "../syntax/walk";
import { type ModuleAnalysis, moduleQuery } from "./module-analysis";
import { follow, type InvalidStep, type Rooted, rootOf, type Shape, shapeOf } from "./shapes";

/** An expression at its site. */
export interface Located<T extends Expression = Expression> extends Site {
  readonly expression: T;
  readonly guards: readonly Guard[];
  /** In which validation evaluates it. */
  readonly scope: Scope;
}

/** A traversal, with the shape of what it starts from. */
export interface Read extends Located<Traversal>, Rooted {
  readonly invalidStep: InvalidStep | undefined;
}

/** A read with a step that cannot succeed. */
export interface InvalidAccess extends Read, InvalidStep {}

interface Reading {
  readonly reads: Read[];
  readonly invalidAccesses: InvalidAccess[];
  readonly elementCalls: Located[];
}

export function validationOf({ scenarios, module }: ModuleAnalysis): Validation {
  return scenarios.validation(module.folder);
}

/** Whatever the inputs. Without the scope of its site, loop variables and `each` say nothing. */
export function shapeIn(context: ModuleAnalysis, expression: Expression, scope?: Scope): Shape {
  return shapeOf(evaluate(expression, scope ?? validationOf(context).scope));
}

/** None on 0.11, which has other rules for references. */
export function readsIn(unit: Unit, context: ModuleAnalysis): readonly Read[] {
  return readingOf(unit, context).reads;
}

export function invalidAccessesIn(unit: Unit, context: ModuleAnalysis): readonly InvalidAccess[] {
  return readingOf(unit, context).invalidAccesses;
}

export function elementCallsIn(unit: Unit, context: ModuleAnalysis): readonly Located[] {
  return readingOf(unit, context).elementCalls;
}

const readingOf = moduleQuery((unit: Unit, context): Reading => {
  const reading: Reading = { reads: [], invalidAccesses: [], elementCalls: [] };
  for (const site of context.isLegacy ? [] : sitesOf(context.module, unit)) {
    for (const expression of descendants(site.attribute.value)) {
      if (expression.kind === "traversal" && !isBareInput(expression))
        reading.reads.push(readAt(context, site, expression));
      else if (expression.kind === "call" && asCall(expression, "element"))
        reading.elementCalls.push(locate(context, site, expression));
    }
  }
  for (const read of reading.reads)
    if (read.invalidStep) reading.invalidAccesses.push({ ...read, ...read.invalidStep });
  return reading;
});

const BARE_ROOTS = new Set(["var", "local", "count"]);

/** Most traversals are only `var.x`, `local.x` or `count.index`, which have no step to get wrong. */
function isBareInput({ source, steps }: Traversal): boolean {
  return steps.length === 1 && source.kind === "variable" && BARE_ROOTS.has(source.name);
}

function locate<T extends Expression>(
  context: ModuleAnalysis,
  site: Site,
  expression: T,
): Located<T> {
  const { file, address, blocks, attribute } = site;
  const guards = guardsOf(attribute.value, expression, context.versions);
  const scope = validationOf(context).scopeAt(site, guards);
  return { file, address, blocks, attribute, expression, guards, scope };
}

function readAt(context: ModuleAnalysis, site: Site, expression: Traversal): Read {
  const located = locate(context, site, expression);
  const { root, steps } = rootOf(validationOf(context), expression, located.scope);
  return Object.assign(located, { root, steps, invalidStep: follow(root, steps).invalidStep });
}

/** The part of a read that stands before one of its steps. */
export function spanBefore({ expression }: Read, step: Step): Span {
  const previous = expression.steps[expression.steps.indexOf(step) - 1] ?? expression.source;
  return { start: expression.start, end: previous.end };
}

export function textBefore(read: Read, step: Step): string {
  return read.file.textOf(spanBefore(read, step)).replace(/\s+/g, " ");
}

export function stepsAfter({ steps }: Read, step: Step): readonly Step[] {
  return steps.slice(steps.indexOf(step) + 1);
}

/** Terraform checks a resource's name and literal steps before it evaluates anything, `try` included. */
export function isCheckedStatically({ root, steps, expression }: Read, step: Step): boolean {
  const named =
    "element" in root ? root.instancesOf : root.kind === "object" && root.soleInstanceOf;
  const isByAddress =
    named &&
    expression.source.kind === "variable" &&
    !named.address.startsWith("module.") &&
    named.address.startsWith(`${expression.source.name}.`);
  // The key of an instance waits for the plan.
  if ("element" in root && step === steps[0] && step.kind === "index") return false;
  return Boolean(isByAddress) && steps.slice(0, steps.indexOf(step) + 1).every(isLiteralStep);
}

function isLiteralStep(step: Step): boolean {
  if (step.kind !== "index") return step.kind === "member";
  return step.key.kind === "number" || literalText(step.key) !== undefined;
}
