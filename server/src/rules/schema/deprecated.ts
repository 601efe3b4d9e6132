import { bodiesIn, type Body, providerBlocksOf } from "../../analysis/bodies";
import { calleeIn, calleeOf } from "../../analysis/callees";
import { nameSpanOf } from "../../analysis/fields";
import { type ModuleAnalysis, moduleQuery } from "../../analysis/module-analysis";
import { type Read, readsIn } from "../../analysis/reads";
import { elementOf, follow, type Shape } from "../../analysis/shapes";
import { rewording } from "../../common/near-miss";
import { listOf } from "../../common/wording";
import type { Fix } from "../../edits/rewrite";
import { isAvailable } from "../../knowledge/language/availability";
import { TOP_LEVEL_BLOCKS } from "../../knowledge/language/blocks";
import { fieldOf } from "../../knowledge/schema";
import type { Declaration, Module, Resource } from "../../modules/module";
import type { Unit } from "../../modules/units";
import { attributeOf, attributesOf, literalText, nameOf } from "../../syntax/query";
import type { Place } from "../../syntax/source-file";
import type { Item, Step } from "../../syntax/tree";
import { READERS, type Report, type Rule } from "../rule";
import { successorsOfField, successorsOfType } from "./successors";

const LONGEST_ADVICE = 300;

export const deprecated: Rule = {
  id: "schema/deprecated",
  why: "It still works, and Terraform at most warns of it.",
  within: READERS,

  *onDeclaration(unit, context) {
    yield* setInResource(bodiesIn(unit, context), context);
    yield* setInCall(unit, context);
    for (const read of readsIn(unit, context)) yield* readBy(read, context);
  },
};

function hint(place: Place, message: string): Report {
  return { ...place, severity: "hint", isDeprecated: true, message };
}

/** The message names the type and not the resource, so that a long report can list each name once. */
function ofProvider(place: Place, subject: string, successors: readonly string[]): Report {
  const advice =
    successors.length > 0
      ? `Use ${listOf(successors, "or")} instead.`
      : "The provider's documentation says whether something takes its place.";
  return hint(place, `${subject} is deprecated, so a later major version may drop it. ${advice}`);
}

function describeType({ isData, type }: Resource): string {
  return isData ? `the data source ${type}` : type;
}

/** Within something deprecated, nothing more is said. */
function setInResource(bodies: readonly Body[], context: ModuleAnalysis): Report[] {
  const [top] = bodies;
  const label = top?.resource.block.labels[0];
  if (!top?.schema || !label) return [];
  const { resource } = top;
  if (top.schema.deprecated) {
    const subject = `The ${resource.isData ? "data source" : "resource type"} ${resource.type}`;
    const place = { file: resource.file, span: label };
    return [ofProvider(place, subject, successorsOfType(context, resource))];
  }
  return bodies.flatMap((body) => {
    const items = [...attributesOf(body.block), ...providerBlocksOf(body)];
    const found = items.filter((item) => fieldOf(body.fields, nameOf(item))?.deprecated);
    return found.length === 0 || isInDeprecated(body)
      ? []
      : found.map((item) => onItem(context, body, item));
  });
}

function isInDeprecated({ parent, path }: Body): boolean {
  if (parent === undefined) return false;
  return fieldOf(parent.fields, path.at(-1) ?? "")?.deprecated ?? isInDeprecated(parent);
}

function onItem(context: ModuleAnalysis, body: Body, item: Item): Report {
  const { resource, fields = {}, block } = body;
  const [name, file, span] = [nameOf(item), resource.file, nameSpanOf(item)];
  const path = [...body.path, name];
  const noun = item.kind === "block" ? "block" : "argument";
  const successors = successorsOfField(context, resource, path, fields);
  const subject = `The ${noun} "${path.join(".")}" of ${describeType(resource)}`;
  const report = ofProvider({ file, span }, subject, successors);

  // Only a name of the same words is sure to mean the same.
  const renamed = item.kind === "attribute" ? rewording(name, successors) : undefined;
  if (renamed === undefined || attributeOf(block, renamed)) return report;
  if (fieldOf(fields, renamed)?.type !== fieldOf(fields, name)?.type) return report;
  const fix = (): Fix => ({
    title: `Change to ${renamed}`,
    safe: false,
    // The module may be run with an older version, which lacks the new name.
    needsJudgement: true,
    changes: context.rewrite().replace(file, span, renamed).finish(),
  });
  return { ...report, fixes: () => [fix()] };
}

function setInCall(unit: Unit, context: ModuleAnalysis): Report[] {
  const found = unit.address?.startsWith("module.") && calleeIn(unit, context);
  if (!found || !context.module.isAsWritten(unit.address ?? "")) return [];
  const { call, callee } = found;
  return attributesOf(call.block).flatMap(({ name }) => {
    const subject = `The variable "${name.text}" of module.${call.name}`;
    const place = { file: call.file, span: name };
    return ofModule(context, place, subject, callee.variables.get(name.text));
  });
}

/** The module's author gives the advice. */
function ofModule(
  { versions }: ModuleAnalysis,
  place: Place,
  subject: string,
  declaration: Declaration | undefined,
): Report[] {
  const advice = literalText(declaration && attributeOf(declaration.block, "deprecated")?.value);
  if (!advice?.trim()) return [];
  const { available } = TOP_LEVEL_BLOCKS["variable"]?.fields?.["deprecated"] ?? {};
  if (!isAvailable(available, { tool: versions.tool, version: versions.terraform.version }))
    return [];
  const shown = advice.replace(/\s+/g, " ").trim().slice(0, LONGEST_ADVICE);
  return [hint(place, `${subject} is deprecated: ${shown}`)];
}

/** At the first step that reads something deprecated. */
function readBy(read: Read, context: ModuleAnalysis): Report[] {
  let subject = read.root;
  for (const [position, step] of read.steps.entries()) {
    if (step.kind === "member") {
      const { name, end } = step;
      const place = { file: read.file, span: { start: end - name.length, end } };
      const callee = calleeReadAt(context, read, subject, position);
      const reports = callee
        ? ofModule(context, place, `The output "${name}"`, callee.outputs.get(name))
        : ofAttribute(context, place, subject, name);
      if (reports.length > 0) return reports;
    }
    subject = afterStep(subject, step);
  }
  return [];
}

function afterStep(shape: Shape, step: Step): Shape {
  if (step.kind !== "splat") return follow(shape, [step]).shape;
  return shape.kind === "list" || shape.kind === "set" ? elementOf(shape) : shape;
}

function ofAttribute(context: ModuleAnalysis, place: Place, shape: Shape, name: string): Report[] {
  const origin = shape.kind === "object" ? shape.origin : undefined;
  const fields = origin?.field.fields;
  if (!fields || !fieldOf(fields, name)?.deprecated || origin.module !== context.module) return [];
  const { resource } = origin;
  const path = [...origin.path, name];
  const subject = `The attribute "${path.join(".")}" of ${describeType(resource)}`;
  return [ofProvider(place, subject, successorsOfField(context, resource, path, fields))];
}

/** The module whose output the step at this position names. Shapes know only the local ones. */
function calleeReadAt(
  context: ModuleAnalysis,
  { root }: Read,
  subject: Shape,
  position: number,
): Module | undefined {
  if (subject.kind === "object" && subject.outputsOf) return subject.outputsOf;
  const isRepeated = "element" in root;
  const call = isRepeated ? root.instancesOf : root.kind === "object" && root.soleInstanceOf;
  if (!call || !call.address.startsWith("module.") || position !== (isRepeated ? 1 : 0))
    return undefined;
  return calleeNamed(call.address.slice("module.".length), context);
}

const calleeNamed = moduleQuery((name: string, context): Module | undefined => {
  const call = context.module.calls.get(name);
  return call && calleeOf(context, call)?.callee;
});
