import { nameSpanOf } from "../../analysis/fields";
import type { ModuleAnalysis } from "../../analysis/module-analysis";
import { bareText, operandText } from "../../edits/code";
import { iterationOf } from "../../edits/iteration";
import type { Fix } from "../../edits/rewrite";
import { Snippet } from "../../edits/snippet";
import { substitute } from "../../edits/substitution";
import { evaluate } from "../../evaluation/expressions/evaluate";
import { withNames } from "../../evaluation/expressions/scope";
import { splitAddress } from "../../modules/addresses";
import { usesName } from "../../modules/references";
import { asCall, keyOfStep, unwrap } from "../../syntax/query";
import { pathTo } from "../../syntax/walk";
import { asText } from "../../values/convert";
import { typeOf } from "../../values/type";
import { numberValue, objectValue } from "../../values/value";
import { dropHelper, type Helper } from "../helpers";
import { RESOURCES, type Rule } from "../rule";
import { computedListsOf, statedLength } from "./computed-lists";
import { asElementRead, type HelperRead, type LoopHelper, loopHelperIn } from "./loop-helpers";
import { SPLAT_REPORT, workaroundSeverity } from "./workaround";

const FIRST_INSTANCE = objectValue([["index", numberValue(0)]]);

export const needlessSplatHelper: Rule = {
  id: "splat/needless-helper",
  why: "Before 0.12 a counted helper was the only way to read one field from each element of a nested list. It costs an extra provider, and its results wait for the apply.",
  within: RESOURCES,

  *onDeclaration(unit, context) {
    const severity = workaroundSeverity(context);
    if (severity === undefined) return;
    const loop = loopHelperIn(unit, context);
    if (loop === undefined) return;
    const { file, block, address } = loop.helper;
    yield {
      file,
      span: nameSpanOf(block),
      severity,
      message: `${address} is only a loop over the elements of a list. Since Terraform 0.12, [*] or an index does that directly.`,
      related: loop.reads.map(({ reference, span }) => ({
        file: reference.file,
        span,
        message: "It is read here.",
      })),
      link: SPLAT_REPORT,
      fixes: () => [context.isLegacy ? undefined : readDirectly(context, loop)],
    };
  },
};

function readDirectly(context: ModuleAnalysis, { helper, reads }: LoopHelper): Fix | undefined {
  const rewrite = context.rewrite();
  for (const read of reads) {
    const code = directCode(context, helper, read);
    if (code === undefined) return undefined;
    rewrite.replace(read.reference.file, read.span, code);
  }
  const notes = dropHelper(rewrite, context, helper);
  return {
    title: `Read the list directly, and drop ${helper.address}`,
    safe: false,
    changes: rewrite.finish(),
    notes,
  };
}

function directCode(context: ModuleAnalysis, helper: Helper, read: HelperRead): string | undefined {
  const { reference, selector, result } = read;
  const element = asElementRead(unwrap(result.expression));
  const list = element?.isStrict ? Snippet.parse(result.file.textOf(element.list)) : undefined;
  const isExact = element && list && coversAll(context, helper, list);
  // The helper made every result a string.
  const needsConversion = !isText(context, result) && !isUsedAsText(read);
  const withIndex = (index: string): string | undefined => {
    const code = isExact
      ? `${list.code}[${index}].${element.field}`
      : result.with(substitute(result.expression, { "count.index": index }))?.code;
    return code && needsConversion ? `tostring(${code})` : code;
  };
  if (selector.kind === "index") {
    const code = withIndex(bareText(reference.file, selector.key));
    return code && operandText(code);
  }
  if (isExact && !needsPlainList(read)) {
    const splat = `${list.code}[*].${element.field}`;
    return needsConversion ? `[for value in ${splat} : tostring(value)]` : splat;
  }
  const { loop, loopKey } = iterationOf(helper.file, helper.count, result.expression);
  const code = withIndex(loopKey);
  return code && `[for ${loop} : ${code}]`;
}

function isText(context: ModuleAnalysis, { expression }: Snippet): boolean {
  const element = asElementRead(unwrap(expression));
  const list = element && splitAddress(element.list);
  const fact =
    list &&
    computedListsOf(context, list.address).find(
      ({ attribute }) => attribute === keyOfStep(list.steps.at(-1)),
    );
  if (element && fact) return fact.textFields.includes(element.field);
  const value = evaluate(
    expression,
    withNames(context.standalone.scope, { count: FIRST_INSTANCE }),
  );
  return typeOf(value).kind === "string";
}

/** Where it only goes into a longer string, its type makes no difference. */
function isUsedAsText({ reference: { attribute, expression } }: HelperRead): boolean {
  const parent = pathTo(attribute.value, expression).at(-2);
  return (
    (parent?.kind === "template" && parent.parts.length > 1) || asCall(parent, "join") !== undefined
  );
}

/** Whether the helper has exactly one instance for each element, under any inputs. */
function coversAll(context: ModuleAnalysis, { file, count }: Helper, list: Snippet): boolean {
  if (usesName(list.expression, "count")) return false;
  const measured = asCall(count.value, "length")?.args[0];
  if (measured) return bareText(file, measured) === list.code;
  const stated = statedLength(context, list.expression);
  if (stated === undefined) return false;
  if (bareText(stated.file, stated.value) === bareText(file, count.value)) return true;
  const [length, instances] = [stated.value, count.value].map((value) =>
    usesName(value, "var", "local") ? undefined : asText(evaluate(value, context.standalone.scope)),
  );
  return length !== undefined && length === instances;
}

/** A splat's length is unknown until the apply, and a step after `[*]` applies to each element. */
function needsPlainList({ reference: { attribute, expression }, span }: HelperRead): boolean {
  const decidesInstances = attribute.name.text === "count" || attribute.name.text === "for_each";
  const isMeasured = pathTo(attribute.value, expression).some((enclosing) =>
    asCall(enclosing, "length"),
  );
  return decidesInstances || isMeasured || span.end < expression.end;
}
