import type { Field } from "../../knowledge/schema";
import { compareText } from "../../values/unicode";
import {
  digitsOf,
  isList,
  isObject,
  type Json,
  marksAnything,
  maskAt,
  memberOf,
} from "../reading/json";
import type { Shown } from "../review";
import type { Secrets } from "./secrets";
import { isSet, shapeAt } from "./shapes";

const AFTER_APPLY: Shown = { unknown: "after apply" };

type Mask = Json | undefined;

/** Redacts the values of one change. */
export class ValueShower {
  private readonly numbers = new Map<string, number>();

  constructor(private readonly secrets: Secrets) {}

  /** The names of a resource's own attributes come from its provider, and so are no secrets. */
  resource(value: Json, secret: Mask, unknown: Mask, shape: Field | undefined): Shown {
    return this.value(value, secret, unknown, shape ?? { fields: {} });
  }

  value(value: Json | undefined, secret?: Mask, unknown?: Mask, shape?: Field): Shown {
    if (unknown === true) return AFTER_APPLY;
    if (value === undefined || value === null) return null;
    if (secret === true) return this.secret(marksAnything(unknown) ? [value, unknown] : value);
    if (typeof value === "boolean") return value;
    if (typeof value === "string")
      return this.secrets.has(value) ? this.secret(value) : this.secrets.redact(value);
    if (isList(value)) {
      const items = value.map((item, index) =>
        this.value(item, maskAt(secret, index), maskAt(unknown, index), shapeAt(shape, index)),
      );
      return isSet(shape) ? { set: items } : items;
    }
    const digits = digitsOf(value);
    if (digits === undefined) return this.object(value, secret, unknown, shape);
    return this.secrets.has(digits) ? this.secret(value) : { number: digits };
  }

  private object(value: Json, secret: Mask, unknown: Mask, shape: Field | undefined): Shown {
    const hasFieldNames = shape?.fields !== undefined && shape.nesting !== "map";
    const entries = keysOf(value, unknown).map((key): [string, Shown] => [
      hasFieldNames ? key : this.secrets.redact(key),
      this.value(
        memberOf(value, key),
        maskAt(secret, key),
        maskAt(unknown, key),
        shapeAt(shape, key),
      ),
    ]);
    return { entries };
  }

  private secret(value: unknown): Shown {
    const print = JSON.stringify(value);
    const number = this.numbers.get(print) ?? this.numbers.size;
    this.numbers.set(print, number);
    return { secret: number };
  }
}

/** An unknown member is absent from its object, and only the mask names it. */
function keysOf(value: Json, unknown: Mask): string[] {
  const keys = isObject(value) ? Object.keys(value) : [];
  if (isObject(unknown)) {
    for (const key of Object.keys(unknown))
      if (unknown[key] === true && memberOf(value, key) === undefined) keys.push(key);
  }
  const isSorted = keys.every((key, index) => index === 0 || (keys[index - 1] ?? "") < key);
  return isSorted ? keys : keys.sort(compareText);
}
