import { evaluate } from "../../evaluation/expressions/evaluate";
import type { Scope } from "../../evaluation/expressions/scope";
import type { BlockShape } from "../../knowledge/facts";
import { settableFields } from "../../knowledge/knowledge";
import { attributesOf, unwrap } from "../../syntax/query";
import type { Attribute, Block } from "../../syntax/tree";
import type { KnownResource } from "../context";

export interface IntendedBlock {
  readonly type: string;
  readonly shape: BlockShape;
}

/** A list, written where a block takes one value. */
export interface ListField {
  readonly attribute: Attribute;
  readonly field: string;
}

/** The nested block that a name stands for. `records` is taken for `record` where that holds the members. */
export function intendedBlock({ facts }: KnownResource, name: string): IntendedBlock | undefined {
  const members = facts.identity?.members?.name;
  const type = members !== undefined && isPluralOf(members, name) ? members : name;
  const shape = facts.blocks.get(type);
  return shape && { type, shape };
}

export function listFieldsOf(block: Block, shape: BlockShape, scope: Scope): ListField[] {
  const fields = settableFields(shape);
  const scalars = fields.filter(
    (field) => !shape.collections?.includes(field) && !shape.nested?.includes(field),
  );
  return attributesOf(block).flatMap((attribute) => {
    const name = attribute.name.text;
    if (fields.includes(name)) {
      const isList =
        unwrap(attribute.value).kind === "tuple" || "items" in evaluate(attribute.value, scope);
      return scalars.includes(name) && isList ? [{ attribute, field: name }] : [];
    }
    const field = scalars.find((scalar) => isPluralOf(scalar, name));
    return field === undefined ? [] : [{ attribute, field }];
  });
}

function isPluralOf(singular: string, name: string): boolean {
  return (
    [`${singular}s`, `${singular}es`, singular.replace(/y$/, "ies")].includes(name) &&
    name !== singular
  );
}
