import type { BlockShape } from "./facts";
import { type Field, type Fields, isComputedOnly, isSettable, takesBlocks } from "./schema";

const shapesByFields = new WeakMap<Fields, ReadonlyMap<string, BlockShape>>();

/** The nested blocks among `fields`, in the form that curated facts have. */
export function shapesOf(fields: Fields): ReadonlyMap<string, BlockShape> {
  let shapes = shapesByFields.get(fields);
  if (shapes === undefined) {
    const blocks = Object.entries(fields).filter(
      ([, each]) => takesBlocks(each) && isSettable(each),
    );
    shapes = new Map(blocks.map(([name, block]) => [name, shapeOf(block)]));
    shapesByFields.set(fields, shapes);
  }
  return shapes;
}

export function shapeOf({ nesting, form, maxItems, fields = {} }: Field): BlockShape {
  const namesWhere = (test: (field: Field) => boolean): string[] =>
    Object.entries(fields).flatMap(([name, field]) => (test(field) ? [name] : []));
  const holdsMany = (field: Field): boolean =>
    !takesBlocks(field) && (typeof field.type !== "string" || field.type === "dynamic");
  return {
    nesting: nesting === "set" ? "set" : "list",
    single: nesting === "single" || maxItems === 1,
    assignable: form === "either",
    required: namesWhere((field) => field.required === true),
    optional: namesWhere((field) => !field.required && !isComputedOnly(field)),
    computed: namesWhere(isComputedOnly),
    collections: namesWhere((field) => holdsMany(field) && !isComputedOnly(field)),
    nested: namesWhere((field) => takesBlocks(field) && !isComputedOnly(field)),
  };
}
