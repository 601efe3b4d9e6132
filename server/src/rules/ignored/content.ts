import type { BlockInstance } from "../../evaluation/block-instance";
import type { Literal } from "../../knowledge/facts";
import type { Field } from "../../knowledge/schema";
import { attributeOf, generatedType } from "../../syntax/query";
import { asText } from "../../values/convert";
import { fingerprint, isWhollyKnown } from "../../values/inspect";
import { isMapping, type Value } from "../../values/value";
import type { Pair } from "./revisions";

/** What an argument or a nested block amounts to, in a form that can be compared. */
export interface Content {
  /** Equal for equal content. Undefined where nothing can be said. */
  readonly print: string | undefined;
  /** How many values it holds, with the nested ones; undefined where that is not known. */
  readonly size: number | undefined;
  readonly isKnown: boolean;
}

const ABSENT: Content = { print: "", size: 0, isKnown: true };
const MYSTERY: Content = { print: undefined, size: undefined, isKnown: false };

export function fieldNames({ body }: BlockInstance): string[] {
  const names = body.items.map((item) =>
    item.kind === "block" ? generatedType(item) : item.name.text,
  );
  return [...new Set(names)].sort();
}

export function contentOfField(instance: BlockInstance, name: string): Content {
  if (attributeOf(instance.body, name)) return contentOfValue(instance.value(name));
  const blocks = instance.nested(name);
  return blocks ? joined(blocks.map((block) => contentOfFields(block))) : MYSTERY;
}

export function contentOfFields(instance: BlockInstance, names = fieldNames(instance)): Content {
  const parts = names.map((name) => {
    const content = contentOfField(instance, name);
    return content.print ? { ...content, print: `${name}=${content.print}` } : content;
  });
  return joined(parts.filter(({ print }) => print !== ""));
}

/** Whether the field is left out: null, or with no block. An empty list is not left out. */
export function isUnset(instance: BlockInstance, name: string): boolean {
  if (attributeOf(instance.body, name)) return instance.value(name).kind === "null";
  return instance.nested(name)?.length === 0;
}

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

export function holdsLiteral(instance: BlockInstance, name: string, literal: Literal): boolean {
  const isEmpty = literal === "" || typeof literal === "object";
  return contentOfField(instance, name).print === (isEmpty ? "" : JSON.stringify(String(literal)));
}

/** Providers see no difference between null, "" and an empty list, nor between 1 and "1". */
function contentOfValue(value: Value): Content {
  if ("items" in value) return joined(value.items.map(contentOfValue));
  // git may hold a file with other line ends than the working copy has.
  const text = asText(value)?.replaceAll("\r\n", "\n");
  const isEmptyMap = isMapping(value) && value.entries.size === 0;
  if (value.kind === "null" || text === "" || isEmptyMap) return ABSENT;
  return {
    print: text === undefined ? fingerprint(value) : JSON.stringify(text),
    size: 1,
    isKnown: isWhollyKnown(value),
  };
}

/** Without regard to order: most of these are sets. */
function joined(parts: readonly Content[]): Content {
  if (parts.length === 0) return ABSENT;
  const [prints, sizes] = [parts.map(({ print }) => print), parts.map(({ size }) => size)];
  return {
    print: prints.every((print) => print !== undefined)
      ? `[${prints.sort().join(",")}]`
      : undefined,
    size: sizes.every((size) => size !== undefined)
      ? sizes.reduce((sum, size) => sum + size, 0)
      : undefined,
    isKnown: parts.every(({ isKnown }) => isKnown),
  };
}
