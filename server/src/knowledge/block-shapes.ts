import { memoised } from "../common/memo";
import type { BlockShape } from "./facts";
import { type Field, type Fields, isComputedOnly, isSettable, takesBlocks } from "./schema";

/** The nested blocks among `fields`, in the form that curated facts have. */
export const shapesOf = memoised((fields: Fields): ReadonlyMap<string, BlockShape> => {
  const blocks = Object.entries(fields).filter(([, each]) => takesBlocks(each) && isSettable(each));
  return new Map(blocks.map(([name, block]) => [name, shapeOf(block)]));
});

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

/** The fields of a block that a configuration may set. */
export function settableFields(shape: BlockShape): string[] {
  return [...(shape.required ?? []), ...(shape.optional ?? [])];
}
