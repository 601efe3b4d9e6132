import type { Knowledge } from "../knowledge/knowledge";
import { providerOfType } from "../knowledge/knowledge";
import type { Resource } from "../modules/module";
import { META_ARGUMENTS } from "../syntax/query";
import { blur } from "../values/blur";
import { unknownValue, type Value } from "../values/value";

/** No provider's normalising would change it. */
const PLAIN_TEXT = /^[a-z][a-z\d_-]*$/;
/** Providers reformat JSON and documents, and may store an empty string as null. */
const REFORMATTED_TEXT = /^\s*([{[]|$)|\n/;
/** Its argument may be a number or a bool. */
const CONVERTIBLE_TEXT = /^([+-]?[\d.]+|true|false)$/;

/**
 * What reading an argument back from a resource gives, where that is sure. The provider stands in
 * between: it converts to a type that we do not know, fills in what is null, and normalises some text.
 */
export function readBack(
  knowledge: Knowledge,
  resource: Resource,
  name: string,
  configured: Value,
  origin: string,
): Value | undefined {
  if (resource.isData || name === "id" || META_ARGUMENTS.has(name) || configured.kind === "null")
    return undefined;
  const mayBeNormalised = isNormalised(knowledge, resource.type, name);
  if (configured.kind === "string") {
    const { text } = configured;
    const isKept = mayBeNormalised ? PLAIN_TEXT.test(text) : !REFORMATTED_TEXT.test(text);
    if (isKept && !CONVERTIBLE_TEXT.test(text)) return configured;
  } else if (configured.kind !== "unknown" && !mayBeNormalised) {
    const blurred = blur(configured);
    return blurred.kind === "unknown" ? { ...blurred, origin } : blurred;
  }
  const cause = configured.kind === "unknown" ? configured.cause : "opaque";
  return { ...unknownValue(cause, origin), sensitive: configured.sensitive };
}

function isNormalised(knowledge: Knowledge, type: string, name: string): boolean {
  const facts = knowledge.provider(providerOfType(type));
  const names = facts?.normalised?.arguments ?? [];
  return facts === undefined || names.includes(name) || names.includes(`${type}.${name}`);
}
