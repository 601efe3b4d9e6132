import { getOrCompute } from "../../common/memo";
import { isSet, shapeAt } from "../../knowledge/field-shapes";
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
import type { Shown, ValuePath } from "../review";
import { type Mask, maskWithin } from "./masks";
import type { Secrets } from "./secrets";

const AFTER_APPLY: Shown = { unknown: "after apply" };

type Unknowns = Json | undefined;

/** Redacts the values of one change. */
export class ValueShower {
  private readonly numbers = new Map<string, number>();

  constructor(private readonly secrets: Secrets) {}

  value(value: Json | undefined, secret?: Mask, unknown?: Unknowns, shape?: Field): Shown {
    if (unknown === true) return AFTER_APPLY;
    if (value === undefined || value === null) return null;
    if (secret === true) return this.secret(marksAnything(unknown) ? [value, unknown] : value);
    if (typeof value === "boolean") return value;
    if (typeof value === "string") return this.secrets.visiblePartOf(value) ?? this.secret(value);
    if (isList(value)) {
      const items = value.map((item, index) =>
        this.value(item, maskWithin(secret, index), maskAt(unknown, index), shapeAt(shape, index)),
      );
      return isSet(shape) ? { set: items } : items;
    }
    const digits = digitsOf(value);
    if (digits === undefined) return this.object(value, secret, unknown, shape);
    return this.secrets.visiblePartOf(digits) === digits ? { number: digits } : this.secret(value);
  }

  /** Its steps must match the keys that are shown. */
  path(path: ValuePath, shape: Field | undefined): ValuePath {
    const [step, ...rest] = path;
    if (step === undefined) return [];
    const shown = typeof step === "string" ? this.key(step, shape) : step;
    return [shown, ...this.path(rest, shapeAt(shape, step))];
  }

  /** The names of fields come from the provider, and so are no secrets. */
  private key(key: string, shape: Field | undefined): string {
    return shape?.fields && shape.nesting !== "map" ? key : this.secrets.redact(key);
  }

  private object(value: Json, secret: Mask, unknown: Unknowns, shape: Field | undefined): Shown {
    const entries = keysOf(value, unknown).map((key): [string, Shown] => [
      this.key(key, shape),
      this.value(
        memberOf(value, key),
        maskWithin(secret, key),
        maskAt(unknown, key),
        shapeAt(shape, key),
      ),
    ]);
    return { entries };
  }

  private secret(value: unknown): Shown {
    return { secret: getOrCompute(this.numbers, JSON.stringify(value), () => this.numbers.size) };
  }
}

/** An unknown member is absent from its object, and only the mask names it. */
function keysOf(value: Json, unknown: Unknowns): string[] {
  const keys = isObject(value) ? Object.keys(value) : [];
  if (isObject(unknown)) {
    for (const key of Object.keys(unknown))
      if (unknown[key] === true && memberOf(value, key) === undefined) keys.push(key);
  }
  const isSorted = keys.every((key, index) => index === 0 || (keys[index - 1] ?? "") < key);
  return isSorted ? keys : keys.sort(compareText);
}
