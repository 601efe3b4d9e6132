import { asText } from "../convert";
import { unicodeEscape } from "../unicode";
import { isMapping, isSequence, type Value } from "../value";

/** Go also escapes what could end a script in HTML. */
export function jsonString(text: string): string {
  return JSON.stringify(text).replace(/[<>&\u2028\u2029]/g, unicodeEscape);
}

/** Takes a wholly known value. */
export function toJson(value: Value): string {
  if (value.kind === "string") return jsonString(value.text);
  if (isSequence(value)) return `[${value.items.map(toJson).join()}]`;
  if (!isMapping(value)) return asText(value) ?? "null";
  const pairs = [...value.entries].map(([key, inner]) => `${jsonString(key)}:${toJson(inner)}`);
  return `{${pairs.join()}}`;
}
