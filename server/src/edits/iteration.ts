import { expressionsOf } from "../modules/references";
import type { SourceFile } from "../syntax/source-file";
import type { Attribute, Expression, Item } from "../syntax/tree";
import { bareText, freeName, numberText } from "./code";
import type { Bindings } from "./substitution";

/** A count or for_each, as code for the other ways to repeat. */
export interface Iteration {
  /** What a dynamic block runs over. */
  readonly collection: string;
  /** Stands for `count` or `each` within a dynamic block that has this iterator. */
  inDynamic(iterator: string): Bindings;
  /** What follows `for`, such as `index in range(3)`. */
  readonly loop: string;
  /** Stands for `count` or `each` within that loop. */
  readonly inLoop: Bindings;
  /** The instance key within that loop. */
  readonly loopKey: string;
}

/** `surroundings` is the code that the loop's names must not clash with. */
export function iterationOf(
  file: SourceFile,
  repetition: Attribute,
  ...surroundings: readonly (Expression | Item)[]
): Iteration {
  const name = namer(...surroundings);
  if (repetition.name.text === "count") {
    const collection = `range(${numberText(file, repetition.value)})`;
    const index = name("index");
    return {
      collection,
      inDynamic: (iterator) => ({ "count.index": `${iterator}.value` }),
      loop: `${index} in ${collection}`,
      inLoop: { "count.index": index },
      loopKey: index,
    };
  }
  const collection = bareText(file, repetition.value);
  const [key, value] = [name("key"), name("value")];
  return {
    collection,
    inDynamic: (iterator) => ({ "each.key": `${iterator}.key`, "each.value": `${iterator}.value` }),
    loop: `${key}, ${value} in ${collection}`,
    inLoop: { "each.key": key, "each.value": value },
    loopKey: key,
  };
}

/** Gives names that nothing in `surroundings` uses or binds. */
export function namer(...surroundings: readonly (Expression | Item)[]): (wanted: string) => string {
  const taken = new Set(
    surroundings.flatMap(expressionsOf).flatMap((expression) => {
      if (expression.kind === "for") return [expression.keyName?.text, expression.valueName.text];
      return expression.kind === "variable" ? [expression.name] : [];
    }),
  );
  return (wanted) => freeName(wanted, (name) => taken.has(name));
}

/** The name by which a repeated block refers to its instance. */
export function iteratorOf(repetition: Attribute): "count" | "each" {
  return repetition.name.text === "count" ? "count" : "each";
}
