import { derive } from "./derive";
import { inheritMarks } from "./inspect";
import { isWhole } from "./numbers/float";
import { UNSURE } from "./type";
import { listValue, tupleValue, type UnknownValue, type Value } from "./value";
import { partly, waitIn } from "./waiting";

function blurUnmarked(value: Value): Value {
  switch (value.kind) {
    case "string":
      return value;
    case "null":
      return { kind: "null", type: UNSURE };
    case "unknown":
      return value.type === undefined || value.type.kind === "string" ? value : blurred(value);
    case "number":
      return { ...blurred(value), upToType: isWhole(value.float) ? value : undefined };
    case "bool":
      return { ...blurred(value), upToType: value };
    case "object":
    case "map": {
      const entries = new Map([...value.entries].map(([key, e]) => [key, blur(e)]));
      return { kind: "object", entries, kindUnsure: true };
    }
    case "list":
      return listValue(value.items.map(blur), UNSURE);
    default:
      // A tuple may become a set, and so lose its order, its keys and its duplicates.
      return value.items.length === 0 ? { ...tupleValue([]), kindUnsure: true } : blurred(value);
  }
}

function blurred(value: Value): UnknownValue {
  const notNull = value.kind !== "unknown" || value.notNull;
  return derive(undefined, [value], { notNull, wait: partly(waitIn(value)) });
}

/** What is still sure of a value after it is unified with a type that we do not know. */
export function blur(value: Value): Value {
  return inheritMarks(blurUnmarked(value), value);
}
