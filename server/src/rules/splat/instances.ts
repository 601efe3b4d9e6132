import type { ModuleAnalysis } from "../../analysis/module-analysis";
import type { InvalidAccess, Read } from "../../analysis/reads";
import { repetitionOf } from "../../evaluation/block-instance";
import type { Addressed } from "../../evaluation/validation";
import { type Field, fieldAt } from "../../knowledge/schema";
import { splitAddress } from "../../modules/addresses";
import { throughLocals } from "../../modules/references";
import { generatedType } from "../../syntax/query";
import type { Place, SourceFile } from "../../syntax/source-file";
import type { Expression } from "../../syntax/tree";
import { type Failure, failureOf } from "../failure";

/** The Terraform that brought the function `one`. */
export const ONE_SINCE = "0.15";

/** Whether the block's count is 0 or 1, whatever the inputs. */
export function isOptionalSingle(context: ModuleAnalysis, { file, block }: Addressed): boolean {
  const count = repetitionOf(block);
  return count?.name.text === "count" && isAtMostOne(context, file, count.value, new Set());
}

function isAtMostOne(
  context: ModuleAnalysis,
  file: SourceFile,
  count: Expression,
  seen: Set<Expression>,
): boolean {
  const { expression } = throughLocals(context.module, file, count);
  if (expression.kind === "number") return expression.digits === "0" || expression.digits === "1";
  if (expression.kind !== "conditional" || seen.has(expression)) return false;
  seen.add(expression);
  return [expression.whenTrue, expression.whenFalse].every((branch) =>
    isAtMostOne(context, file, branch, seen),
  );
}

/** Whether an instance has this key, for any of the inputs that we know of. */
export function hasKey(context: ModuleAnalysis, target: Addressed, key: string): boolean {
  return [...context.actualInstances, context.standalone].some((instance) =>
    instance.instancesOf(target)?.some((each) => each.key === key),
  );
}

/** Where the block says that it is repeated. */
export function repetitionPlace({ file, block }: Addressed): (Place & { message: string })[] {
  const span = repetitionOf(block)?.name;
  return span ? [{ file, span, message: `This ${span.text} repeats it.` }] : [];
}

/**
 * As `failureOf`, but `try` is no excuse: whether a block is repeated depends on no version. Only a
 * `try` that also reads the block in another way may be meant to cope with both.
 */
export function instanceFailure(
  context: ModuleAnalysis,
  read: InvalidAccess,
  { address }: Addressed,
): Failure | undefined {
  const failure = failureOf(context, read, read.step);
  if (failure) return failure;
  const hasTwin = read.guards.some(
    (guard) =>
      guard.kind === "catch" &&
      guard.others.some((other) => splitAddress(other)?.address === address),
  );
  return hasTwin || splitAddress(read.expression)?.address !== address
    ? undefined
    : { severity: "warning", outcome: "this never gives a value, and its error is swallowed" };
}

/** The resource's field in whose value the read stands. */
export function fieldSetBy(
  { module, project }: ModuleAnalysis,
  { address, blocks, attribute }: Read,
): Field | undefined {
  const resource = module.resources.get(address);
  const fields = resource && project.schemaOf(module, resource)?.fields;
  // A dynamic block's `content` is no level of the schema.
  const nested = blocks.slice(1).filter((_, depth) => blocks[depth]?.type.text !== "dynamic");
  const types = nested.map(generatedType);
  return fields && fieldAt(fields, [...types, attribute.name.text].join("."));
}
