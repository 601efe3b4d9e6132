/** The types that a provider's schema gives to fields. */
import { memoised } from "../common/memo";
import { type Field, fieldOf, type FoundSchema, type TypeSpec } from "../knowledge/schema";
import { objectOf, UNSURE } from "../values/type";
import { NULL, type Type } from "../values/value";

/** A few schemas nest so deeply that comparing their whole types would take long. */
const DEEPEST_OBJECT = 4;

const boundedTypeOf = memoised((field: Field) => typeOfField(field, DEEPEST_OBJECT));
const outlineType = memoised((field: Field) => typeOfField(field, 0));

/** The type of a resource's attribute, where we can vouch for it. */
export function typeOfAttribute(schema: FoundSchema | undefined, name: string): Type | undefined {
  const field = fieldOf(schema?.fields, name);
  // Another release may have more fields in a block, and reading one must not pass for an error.
  const type = field && (schema?.isExact ? boundedTypeOf(field) : outlineType(field));
  return type === UNSURE ? undefined : type;
}

/** The type that a field has when it is read. Objects within more than `depth` others are unsure. */
export function typeOfField({ type, nesting, fields }: Field, depth = Infinity): Type {
  if (type !== undefined) return typeOfSpec(type, depth);
  if (fields === undefined) return UNSURE;
  const element = typeOfObject(fields, depth, typeOfField);
  return nesting === undefined || nesting === "single" ? element : { kind: nesting, element };
}

/**
 * What an argument's value is converted to. Undefined for a field that is written only as blocks.
 * What the objects of `either` leave out is not judged by this.
 */
export const constraintOf = memoised((field: Field): Type | undefined => {
  const { nesting = "single", fields, form } = field;
  if (fields === undefined) return field.type && typeOfField(field);
  if (form === "block") return undefined;
  const inner = Object.entries(fields);
  const optional = inner.filter(([, { required }]) => form === "either" || !required);
  const element = {
    ...objectOf(inner.map(([name, each]) => [name, constraintOf(each) ?? UNSURE])),
    defaults: new Map(optional.map(([name]) => [name, NULL])),
  };
  return nesting === "single" ? element : { kind: nesting, element };
});

function typeOfSpec(spec: TypeSpec, depth: number): Type {
  if (typeof spec === "string") return spec === "dynamic" ? UNSURE : { kind: spec };
  switch (spec[0]) {
    case "object":
      return typeOfObject(spec[1], depth, typeOfSpec);
    case "tuple":
      return { kind: "tuple", elements: spec[1].map((each) => typeOfSpec(each, depth)) };
    default:
      return { kind: spec[0], element: typeOfSpec(spec[1], depth) };
  }
}

function typeOfObject<Member>(
  members: Readonly<Record<string, Member>>,
  depth: number,
  typeOf: (member: Member, depth: number) => Type,
): Type {
  if (depth === 0) return UNSURE;
  return objectOf(Object.entries(members).map(([name, each]) => [name, typeOf(each, depth - 1)]));
}
