import { unicodeEscape } from "../values/unicode";

const ESCAPES: Readonly<Record<string, string>> = {
  "\n": "\\n",
  "\r": "\\r",
  "\t": "\\t",
  '"': '\\"',
  "\\": "\\\\",
  "${": "$${",
  "%{": "%%{",
};

/** The last class is what Go does not count as printable. */
const NEEDS_ESCAPE = /[$%]\{|["\\]|[^\p{L}\p{M}\p{N}\p{P}\p{S} ]/gu;

/** A for_each key exactly as Terraform spells it in an address. */
export function quotedKey(key: string): string {
  return `"${key.replace(NEEDS_ESCAPE, (found) => ESCAPES[found] ?? unicodeEscape(found))}"`;
}
