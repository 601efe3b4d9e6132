/** Between the evaluator's values and a plan's. */
import { asText } from "../values/convert";
import { markSensitive } from "../values/inspect";
import { parseFloatText } from "../values/numbers/decimal";
import {
  boolValue,
  floatValue,
  isMapping,
  isSequence,
  NULL,
  objectValue,
  stringValue,
  tupleValue,
  unknownValue,
  type Value,
} from "../values/value";
import {
  digitsOf,
  EXACT_NUMBER,
  isList,
  isObject,
  type Json,
  maskAt,
  memberOf,
  objectOf,
} from "./reading/json";

/** What is unknown becomes null. */
export function knownPartsOf(value: Value): Json {
  if (value.kind === "string") return value.text;
  if (value.kind === "bool") return value.truth;
  if (value.kind === "number") return { [EXACT_NUMBER]: asText(value) };
  if (isSequence(value)) return value.items.map(knownPartsOf);
  if (!isMapping(value)) return null;
  return Object.fromEntries([...value.entries].map(([key, inner]) => [key, knownPartsOf(inner)]));
}

export function valueOf(json: Json | undefined, unknown?: Json, secret?: Json): Value {
  if (secret === true) return markSensitive(valueOf(json, unknown));
  if (unknown === true) return unknownValue("apply");
  const part = (key: string | number): Value =>
    valueOf(memberOf(json, key), maskAt(unknown, key), maskAt(secret, key));
  if (isList(json)) return tupleValue(json.map((_, index) => part(index)));
  if (isObject(json)) {
    const keys = Object.keys({ ...objectOf(unknown), ...json });
    return objectValue(keys.map((key) => [key, part(key)]));
  }
  if (typeof json === "string") return stringValue(json);
  if (typeof json === "boolean") return boolValue(json);
  const digits = digitsOf(json);
  if (digits === undefined) return NULL;
  const float = parseFloatText(digits);
  return float ? floatValue(float) : unknownValue("opaque");
}
