import type { Field } from "../../knowledge/schema";
import { contentOfField, holdsLiteral, isUnset } from "../content";
import type { Pair } from "./revisions";

export function isEdited({ before, after }: Pair, name: string): boolean {
  return contentOfField(before, name).print !== contentOfField(after, name).print;
}

/** Whether the edit only writes out the field's default, or stops doing so. A bool's is false. */
export function staysDefault({ before, after }: Pair, name: string, field: Field): boolean {
  const fallback = field.default ?? (field.type === "bool" && !field.computed ? false : "");
  return [before, after].every(
    (instance) => isUnset(instance, name) || holdsLiteral(instance, name, fallback),
  );
}
