import type { Field, Fields, ResourceSchema, SchemaKind } from "../../server/src/knowledge/schema";

/** All the types of one release. */
export type Schemas = Record<SchemaKind, Readonly<Record<string, ResourceSchema>>>;

export const KINDS = ["resource", "data"] as const;

/** Without the keys whose value is undefined. */
export function compact<Shape extends object>(object: Shape): Shape {
  return Object.fromEntries(
    Object.entries(object).filter(([, value]) => value !== undefined),
  ) as Shape;
}

export function mapValues<From, To>(
  record: Readonly<Record<string, From>>,
  change: (value: From, key: string) => To,
): Record<string, To> {
  return Object.fromEntries(
    Object.entries(record).map(([key, value]) => [key, change(value, key)]),
  );
}

/** Changes each field at any depth, the innermost first. */
export function mapFields(
  fields: Fields,
  change: (field: Field, path: string) => Field,
  prefix = "",
): Fields {
  return mapValues(fields, (field, name) => {
    const path = prefix + name;
    const inner = field.fields && mapFields(field.fields, change, `${path}.`);
    return change(inner ? { ...field, fields: inner } : field, path);
  });
}

/** Each field down to `depth` levels, with its path. */
export function* allFields(
  fields: Fields,
  depth = Infinity,
  prefix = "",
): Generator<[string, Field]> {
  for (const [name, field] of Object.entries(fields)) {
    yield [prefix + name, field];
    if (field.fields && depth > 1) yield* allFields(field.fields, depth - 1, `${prefix}${name}.`);
  }
}

/** Of `a.b.c`: `a` and `a.b`. */
export function ancestorsOf(path: string): string[] {
  const names = path.split(".");
  return names.slice(1).map((_, index) => names.slice(0, index + 1).join("."));
}

export function byKind<Entry>(make: (kind: SchemaKind) => Entry): Record<SchemaKind, Entry> {
  return { resource: make("resource"), data: make("data") };
}
