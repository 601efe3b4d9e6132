import { bareText, bodyOfLines, dynamicText, quoted, repeatedText } from "../../edits/code";
import { iterationOf, namer } from "../../edits/iteration";
import { forEachIndex, listWithin } from "../../edits/repetition";
import type { Rewrite } from "../../edits/rewrite";
import { asParagraph, type Splice, textWith } from "../../edits/splice";
import { substitute, substituteIndex } from "../../edits/substitution";
import { anyInstance } from "../../evaluation/block-instance";
import { evaluate } from "../../evaluation/expressions/evaluate";
import type { BlockShape } from "../../knowledge/facts";
import { settableFields } from "../../knowledge/knowledge";
import type { Resource } from "../../modules/module";
import { splitAddress, throughLocals } from "../../modules/references";
import { fieldsOf } from "../../syntax/query";
import type { SourceFile } from "../../syntax/source-file";
import type { Attribute, Expression } from "../../syntax/tree";
import { elementsOf, isMapping, isSequence, type Value } from "../../values/value";
import type { RuleContext } from "../context";
import { dropHelper, type HelperMaps, helperMapsIn, isSpare } from "../helpers";
import type { IntendedBlock } from "./block-names";

type Fields = ReadonlyMap<string, Expression>;

/** What a resource gives is unknown during validation, where 0.11 then misses the block's fields. */
export function comesFromResource(
  context: RuleContext,
  file: SourceFile,
  attribute: Attribute,
): boolean {
  const source = splitAddress(sourceOfList(context, file, attribute));
  return source !== undefined && context.module.resources.has(source.address);
}

/** The list that an attribute is given, through 0.11's brackets and through locals. */
export function sourceOfList(
  { module, standalone }: RuleContext,
  file: SourceFile,
  { value }: Attribute,
): Expression {
  const { expression } = throughLocals(module, file, listWithin(value, standalone.scope));
  return listWithin(expression, standalone.scope);
}

/** Replaces `name = list` with blocks. Returns notes for the user, or undefined if it cannot. */
export function replaceListWithBlocks(
  rewrite: Rewrite,
  context: RuleContext,
  resource: Resource,
  attribute: Attribute,
  intended: IntendedBlock,
): string[] | undefined {
  const { file, block } = resource;
  const { scope } = anyInstance(block, context.standalone.scope);
  const list = listWithin(attribute.value, scope);
  const maps = helperMapsIn(context, sourceOfList(context, file, attribute));
  const literals = literalObjects(list);
  let text: string | undefined;
  if (maps) text = fromHelper(context, maps, intended);
  else if (literals) text = fromLiterals(file, literals, intended);
  else if (!context.isLegacy) text = fromExpression(context, resource, list, intended);
  if (text === undefined) return undefined;

  if (text === "") rewrite.remove(file, attribute);
  else rewrite.splice(file, [asParagraph(file, attribute, text)]);
  // A local that stands between them still reads the helper.
  const replacedReferences = helperMapsIn(context, list) ? 1 : 0;
  return maps && isSpare(context, maps.helper, replacedReferences)
    ? dropHelper(rewrite, context, maps.helper)
    : [];
}

function fromHelper(
  context: RuleContext,
  { helper, fields }: HelperMaps,
  intended: IntendedBlock,
): string | undefined {
  const { type, shape } = intended;
  const { file, block, count } = helper;
  if (context.isLegacy) {
    const [size, ...otherSizes] = new Set(
      context.atHand.map((module) => module.instancesOf(helper)?.length),
    );
    if (size === undefined || otherSizes.length > 0) return undefined;
    const bodies = forEachIndex(size, (index) =>
      bodyOf(file, fields, shape, substituteIndex(block, index)),
    );
    return bodies && repeatedText(type, bodies);
  }
  const iteration = iterationOf(file, count);
  const iterator = namer(block)(type);
  const body = bodyOf(file, fields, shape, substitute(block, iteration.inDynamic(iterator)));
  return body && dynamicText({ type, collection: iteration.collection, iterator, body });
}

function literalObjects(list: Expression): Fields[] | undefined {
  const elements = list.kind === "tuple" ? list.elements : [list];
  const objects = elements.map((element) =>
    element.kind === "object" ? fieldsOf(element) : undefined,
  );
  return objects.every((fields) => fields !== undefined) ? objects : undefined;
}

function fromLiterals(
  file: SourceFile,
  objects: readonly Fields[],
  { type, shape }: IntendedBlock,
): string | undefined {
  const bodies = objects.map((fields) => bodyOf(file, fields, shape, []));
  return bodies.every((body) => body !== undefined) ? repeatedText(type, bodies) : undefined;
}

function fromExpression(
  { standalone }: RuleContext,
  { file, block }: Resource,
  list: Expression,
  { type, shape }: IntendedBlock,
): string | undefined {
  const value = evaluate(list, anyInstance(block, standalone.scope).scope);
  const elements = elementsOf(value);
  const isObject = (element: Value): boolean => isMapping(element) || element.kind === "unknown";
  // Each nested block would need a dynamic block of its own.
  if (!(isSequence(value) || value.kind === "unknown") || shape.nested?.length) return undefined;

  const iterator = namer(block)(type);
  const fields = settableFields(shape);
  const holdsBareValues = fields.length === 1 && elements.some(({ kind }) => kind === "string");
  if (!holdsBareValues && !elements.every(isObject)) return undefined;
  const lines = fields.map((field) => {
    if (holdsBareValues) return `${field} = ${iterator}.value`;
    if (shape.required?.includes(field)) return `${field} = ${iterator}.value.${field}`;
    return `${field} = lookup(${iterator}.value, ${quoted(field)}, null)`;
  });
  return dynamicText({
    type,
    collection: bareText(file, list),
    iterator,
    body: bodyOfLines(lines),
  });
}

/** Undefined unless each field is a plain argument of the block. */
function bodyOf(
  file: SourceFile,
  fields: Fields,
  shape: BlockShape,
  splices: readonly Splice[] | undefined,
): string | undefined {
  const plain = settableFields(shape).filter((field) => !shape.nested?.includes(field));
  if (splices === undefined || ![...fields.keys()].every((name) => plain.includes(name)))
    return undefined;
  return bodyOfLines(
    [...fields].map(([name, value]) => `${name} = ${textWith(file, value, splices)}`),
  );
}
