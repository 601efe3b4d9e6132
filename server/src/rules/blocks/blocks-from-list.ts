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
import { splitAddress } from "../../modules/references";
import { fieldsOf } from "../../syntax/query";
import type { SourceFile } from "../../syntax/source-file";
import type { Attribute, Expression } from "../../syntax/tree";
import { entriesOf } from "../../values/inspect";
import type { RuleContext } from "../context";
import { dropHelper, type HelperMaps, helperMapsIn, isSpare } from "../helpers";
import type { IntendedBlock } from "./block-names";

type Fields = ReadonlyMap<string, Expression>;

/** What a resource gives is unknown during validation, where 0.11 then misses the block's fields. */
export function comesFromResource(
  { module, standalone }: RuleContext,
  { value }: Attribute,
): boolean {
  const source = splitAddress(listWithin(value, standalone.scope));
  return source !== undefined && module.resources.has(source.address);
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
  const maps = helperMapsIn(context, list);
  const literals = literalObjects(list);
  let text: string | undefined;
  if (maps) text = fromHelper(context, maps, intended);
  else if (literals) text = fromLiterals(file, literals, intended);
  else if (!context.isLegacy) text = fromExpression(context, resource, list, intended);
  if (text === undefined) return undefined;

  if (text === "") rewrite.remove(file, attribute);
  else rewrite.splice(file, [asParagraph(file, attribute, text)]);
  return maps && isSpare(context, maps.helper, 1) ? dropHelper(rewrite, context, maps.helper) : [];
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
  const elements = "items" in value ? (entriesOf(value) ?? []).map((entry) => entry.value) : [];
  const holdsObjects = elements.every(
    (element) => "entries" in element || element.kind === "unknown",
  );
  if (!holdsObjects || !("items" in value || value.kind === "unknown")) return undefined;
  // Each nested block would need a dynamic block of its own.
  if (shape.nested?.length) return undefined;

  const iterator = namer(block)(type);
  const lines = settableFields(shape).map((field) =>
    shape.required?.includes(field)
      ? `${field} = ${iterator}.value.${field}`
      : `${field} = lookup(${iterator}.value, ${quoted(field)}, null)`,
  );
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
