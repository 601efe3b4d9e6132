import type { Body } from "../../analysis/bodies";
import type { KnownResource, ModuleAnalysis } from "../../analysis/module-analysis";
import { shapeIn } from "../../analysis/reads";
import { isSurelyAbsent } from "../../analysis/releases";
import { evaluate } from "../../evaluation/expressions/evaluate";
import { settableFields, shapeOf } from "../../knowledge/block-shapes";
import type { BlockShape } from "../../knowledge/facts";
import { fieldOf, type Fields, isComputedOnly, takesBlocks } from "../../knowledge/schema";
import { attributesOf, unwrap } from "../../syntax/query";
import type { Attribute, Block, Expression } from "../../syntax/tree";
import { isSequence } from "../../values/value";

export interface IntendedBlock {
  readonly type: string;
  readonly shape: BlockShape;
  /** Undefined where only curated facts tell of the block. */
  readonly fields: Fields | undefined;
}

/** A list, written where a block takes one value. */
export interface ListField {
  readonly attribute: Attribute;
  readonly field: string;
}

/** The nested block that a name stands for. `records` is taken for `record` where that holds the members. */
export function intendedBlock(
  { facts, schema }: KnownResource,
  name: string,
): IntendedBlock | undefined {
  const members = facts.identity?.members?.name;
  const isPlural = members !== undefined && isPluralOf(members, name);
  const type = isPlural && !fieldOf(schema?.fields, name) ? members : name;
  const shape = facts.blocks.get(type);
  return shape && { type, shape, fields: fieldOf(schema?.fields, type)?.fields };
}

/** As `intendedBlock`, at any depth. */
export function blockIn({ known, fields }: Body, name: string): IntendedBlock | undefined {
  return known ? intendedBlock(known, name) : blockAmong(fields, name);
}

export function blockAmong(fields: Fields | undefined, type: string): IntendedBlock | undefined {
  const field = fieldOf(fields, type);
  return field && takesBlocks(field) && !isComputedOnly(field)
    ? { type, shape: shapeOf(field), fields: field.fields }
    : undefined;
}

/** Within `block`, which `parent` holds and which could be repeated instead. */
export function listFieldsOf(
  context: ModuleAnalysis,
  parent: Body,
  block: Block,
  { type, shape }: IntendedBlock,
): ListField[] {
  if (shape.single) return [];
  const fields = settableFields(shape);
  const scalars = fields.filter(
    (field) => !shape.collections?.includes(field) && !shape.nested?.includes(field),
  );
  const holdsMembers = parent.known?.facts.identity?.members?.name === type;
  // Evaluating the arguments of every block would cost too much.
  const isList = (value: Expression): boolean =>
    isDeclaredList(context, value) ||
    (holdsMembers && isSequence(evaluate(value, context.standalone.scope)));
  return attributesOf(block).flatMap((attribute) => {
    const name = attribute.name.text;
    if (fields.includes(name))
      return scalars.includes(name) && isList(attribute.value) ? [{ attribute, field: name }] : [];
    const field = scalars.find((scalar) => isPluralOf(scalar, name));
    if (field === undefined) return [];
    const path = [...parent.path, type, name].join(".");
    const isMeant =
      holdsMembers || (isList(attribute.value) && isSurelyAbsent(context, parent.resource, path));
    return isMeant ? [{ attribute, field }] : [];
  });
}

function isDeclaredList(context: ModuleAnalysis, value: Expression): boolean {
  if (context.isLegacy) return unwrap(value).kind === "tuple";
  if (unwrap(value).kind === "template") return false;
  const { kind } = shapeIn(context, value);
  return kind === "list" || kind === "set";
}

function isPluralOf(singular: string, name: string): boolean {
  return (
    [`${singular}s`, `${singular}es`, singular.replace(/y$/, "ies")].includes(name) &&
    name !== singular
  );
}
