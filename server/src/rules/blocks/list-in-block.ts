import { bodiesIn, type Body, providerBlocksOf } from "../../analysis/bodies";
import { nameSpanOf } from "../../analysis/fields";
import type { ModuleAnalysis } from "../../analysis/module-analysis";
import { bareText, dynamicText, quoted, repeatedText, valueText } from "../../edits/code";
import { namer } from "../../edits/iteration";
import {
  forEachIndex,
  isList,
  listWithin,
  type Pattern,
  patternBody,
} from "../../edits/repetition";
import type { Fix } from "../../edits/rewrite";
import { spliceOf } from "../../edits/splice";
import { repetitionOf } from "../../evaluation/block-instance";
import { evaluate } from "../../evaluation/expressions/evaluate";
import type { Resource } from "../../modules/module";
import { usesName } from "../../modules/references";
import { attributeOf, contentOf, generatedType, isDynamic } from "../../syntax/query";
import type { Attribute, Block } from "../../syntax/tree";
import { entriesOf } from "../../values/inspect";
import { type Report, RESOURCES, type Rule } from "../rule";
import { blockIn, type ListField, listFieldsOf } from "./block-names";

export const listInBlock: Rule = {
  id: "blocks/list-in-block",
  why: "Some arguments take a list of values, but this one takes exactly one. It is the block around it that can be repeated.",
  within: RESOURCES,

  *onDeclaration(unit, context) {
    for (const body of bodiesIn(unit, context)) {
      for (const block of providerBlocksOf(body)) {
        const report = examine(context, body, block);
        if (report) yield report;
      }
    }
  },
};

function examine(context: ModuleAnalysis, parent: Body, block: Block): Report | undefined {
  const { resource } = parent;
  const { file, address } = resource;
  const [intended, content] = [blockIn(parent, generatedType(block)), contentOf(block)];
  if (!intended || !content || intended.shape.single) return undefined;
  const { type } = intended;
  if (isDynamic(block) && type !== generatedType(block))
    return misnamed(context, resource, block, type);
  const [list, ...otherLists] = listFieldsOf(context, parent, content, intended);
  if (list) {
    const isMechanical = otherLists.length === 0 && !isDynamic(block);
    return {
      file,
      span: list.attribute.name,
      severity: "error",
      message: `A "${type}" block of ${address} takes one ${list.field}, not a list, so validation fails. Give each ${list.field} a "${type}" block of its own.`,
      link: parent.known?.facts.identity?.evidence,
      fixes: () => [isMechanical ? oneBlockEach(context, { file, block, type }, list) : undefined],
    };
  }
  // With a count inside, blocks/count-in-block speaks, and its fix renames the block.
  return type === generatedType(block) || repetitionOf(block)
    ? undefined
    : misnamed(context, resource, block, type);
}

function misnamed(
  context: ModuleAnalysis,
  { file, address }: Resource,
  block: Block,
  type: string,
): Report {
  const span = nameSpanOf(block);
  const rename = (): Fix => {
    const rewrite = context.rewrite().replace(file, span, isDynamic(block) ? quoted(type) : type);
    const collection = attributeOf(block, "for_each");
    // The content still calls its iterator by the old name.
    if (isDynamic(block) && collection && !attributeOf(block, "iterator")) {
      rewrite.insertAbove(file, collection, `iterator = ${generatedType(block)}`);
    }
    return { title: `Rename to "${type}"`, safe: true, changes: rewrite.finish() };
  };
  return {
    file,
    span,
    severity: "error",
    message: `${address} has no "${generatedType(block)}" block, so validation fails. Write one "${type}" block for each.`,
    fixes: () => [rename()],
  };
}

function oneBlockEach(
  context: ModuleAnalysis,
  original: Pattern,
  list: ListField,
): Fix | undefined {
  const { file, block, type } = original;
  const { attribute, field } = list;
  // The list takes over from another attempt at the same thing.
  const without = [repetitionOf(block), attributeOf(block, field)].filter(
    (item): item is Attribute => item !== undefined && item !== attribute,
  );
  const others = block.items.filter((item) => item.kind === "block" || !without.includes(item));
  if (repetitionOf(block) && others.some((item) => usesName(item, "count", "each")))
    return undefined;

  const bodyWith = (code: string): string | undefined =>
    patternBody({ ...original, without }, [
      spliceOf(attribute.name, field),
      spliceOf(attribute.value, code),
    ]);
  const text = context.isLegacy
    ? writtenOut(context, original, list, bodyWith)
    : dynamic(context, original, list, bodyWith);
  if (text === undefined) return undefined;
  return {
    title: `Write one "${type}" block for each ${field}`,
    safe: false,
    changes: context.rewrite().replace(file, block, text).finish(),
    notes: without.map((item) => `The list takes the place of ${file.textOf(item)}.`),
  };
}

type BodyWriter = (code: string) => string | undefined;

function dynamic(
  { standalone }: ModuleAnalysis,
  { file, block, type }: Pattern,
  list: ListField,
  bodyWith: BodyWriter,
): string | undefined {
  const iterator = namer(block)(type);
  const collection = bareText(file, listWithin(list.attribute.value, standalone.scope));
  const body = bodyWith(`${iterator}.value`);
  return body && dynamicText({ type, collection, iterator, body });
}

function writtenOut(
  { standalone }: ModuleAnalysis,
  { file, type }: Pattern,
  list: ListField,
  bodyWith: BodyWriter,
): string | undefined {
  const { scope } = standalone;
  const values = listWithin(list.attribute.value, scope);
  if (values.kind === "tuple" && values.elements.some((element) => isList(element, scope)))
    return undefined;
  const count = entriesOf(evaluate(values, scope))?.length ?? 0;
  const bodies = forEachIndex(count, (index) => {
    const element = values.kind === "tuple" ? values.elements[index] : undefined;
    return bodyWith(
      element
        ? file.textOf(element)
        : valueText(`element(${file.textOf(values)}, ${index})`, "legacy"),
    );
  });
  return bodies && repeatedText(type, bodies);
}
