import { readType } from "../../evaluation/variables";
import type { Slot, Slots } from "../../knowledge/language/slot";
import type { TypeSpec } from "../../knowledge/schema";
import { isRequiredVariable } from "../../modules/interface";
import type { Module } from "../../modules/module";
import { attributeOf, literalText } from "../../syntax/query";
import type { Block } from "../../syntax/tree";
import type { Type } from "../../values/value";
import { listedValues, type ValuesByPath } from "../listed-values";

export function slotsOfVariables({ variables }: Module): Slots {
  return Object.fromEntries(
    [...variables].map(([name, { block }]) => [name, slotOfVariable(block)]),
  );
}

export function slotOfVariable(variable: Block): Slot {
  const constraint = attributeOf(variable, "type")?.value;
  return {
    ...slotOfType(constraint && readType(constraint), listedValues(variable), []),
    required: isRequiredVariable(variable) || undefined,
    deprecated: attributeOf(variable, "deprecated") && true,
    summary: descriptionOf(variable),
  };
}

export function descriptionOf(declaration: Block): string | undefined {
  return literalText(attributeOf(declaration, "description")?.value)?.trim();
}

function slotOfType(type: Type | undefined, listed: ValuesByPath, path: readonly string[]): Slot {
  const plain = { type: type && specOf(type), allowed: listed.get(path.join(".")) };
  const object = type && "element" in type ? type.element : type;
  // Only as a field can an attribute have values of its own.
  if (listed.size === 0 || type === undefined || object?.kind !== "object") return plain;
  const fields = [...object.attributes].map(([name, inner]): [string, Slot] => {
    const required = !object.defaults?.has(name) || undefined;
    return [name, { ...slotOfType(inner, listed, [...path, name]), required }];
  });
  const nesting = "element" in type ? type.kind : "single";
  return { type: plain.type, nesting, form: "objects", fields: Object.fromEntries(fields) };
}

function specOf(type: Type): TypeSpec {
  switch (type.kind) {
    case "any":
    case "unsure":
      return "dynamic";
    case "tuple":
      return ["tuple", type.elements.map(specOf)];
    case "object": {
      const attributes = [...type.attributes].map(
        ([name, inner]) => [name, specOf(inner)] as const,
      );
      return ["object", Object.fromEntries(attributes), [...(type.defaults?.keys() ?? [])]];
    }
    case "list":
    case "set":
    case "map":
      return [type.kind, specOf(type.element)];
    default:
      return type.kind;
  }
}
