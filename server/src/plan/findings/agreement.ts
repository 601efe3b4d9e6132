/** Whether a plan's value is provably another than the one that was written. */
import type { Field } from "../../knowledge/schema";
import { isBlank, isList, isObject, type Json, scalarText } from "../reading/json";
import { scan } from "../reading/scan";

/** What a provider keeps in place of a value: a hash, or stars. */
const STAND_IN = /^(?:[\da-f]{32,}|\*+)$/i;
const IPV6 = /^[\da-f]*:[\da-f]*:[\da-f:.]*(?:\/\d+)?$/i;

/** Spelling, order, case, white space and the type of a scalar do not count. */
export function provablyDiffers(
  written: Json,
  stored: Json | undefined,
  field: Field | undefined,
): boolean {
  const text = scalarText(stored);
  if (text !== undefined) {
    if (STAND_IN.test(text) || IPV6.test(text)) return false;
    if (field?.normalised && documentIn(text) === undefined) return false;
  }
  return essenceOf(written) !== essenceOf(stored);
}

function essenceOf(json: Json | undefined): string {
  if (isBlank(json)) return "";
  if (isList(json)) return `[${[...new Set(json.map(essenceOf))].sort().join()}]`;
  if (isObject(json)) {
    const entries = Object.entries(json)
      .filter(([, value]) => !isBlank(value))
      .map(([key, value]) => `${key.toLowerCase()}:${essenceOf(value)}`);
    return `{${entries.sort().join()}}`;
  }
  const text = scalarText(json) ?? "";
  const document = documentIn(text);
  if (document !== undefined) return essenceOf(document);
  const isNumber = /^-?\d{1,15}(?:\.\d+)?$/.test(text);
  return isNumber ? String(Number(text)) : text.toLowerCase().replace(/\s+|[./]$/g, "");
}

function documentIn(text: string): Json | undefined {
  try {
    return /^\s*[[{]/.test(text) ? (JSON.parse(scan(text).exactText) as Json) : undefined;
  } catch {
    return undefined;
  }
}
