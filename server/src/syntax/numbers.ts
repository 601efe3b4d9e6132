import type { Scanner } from "./scanner";
import type { Name, NumberLiteral } from "./tree";

/** HashiCorp's scanner takes all of `1.2.3` for one token, and only then finds it no number. */
const NUMBER_TOKEN = /\d+(?:\.*(?:[eE][+-]?)?\d+)*/y;
const WELL_FORMED = /^\d+(?:\.\d*)?(?:[eE]([+-]?\d+))?$/;
const LARGEST_EXPONENT = 2 ** 31 - 1;

const LEGACY_HEX = /0[xX][\da-fA-F]+/y;
const LEGACY_OCTAL = /0[0-7]+(?![\d.eE])/y;
const LEGACY_HALF_FRACTION = /\.\d+(?:[eE][+-]?\d+)?|\d+\.(?![\w.*])/y;

export function parseNumber(scanner: Scanner): NumberLiteral | undefined {
  const token = (scanner.inLegacyStructure && matchLegacyNumber(scanner)) || matchNumber(scanner);
  return token && { kind: "number", digits: token.text, start: token.start, end: token.end };
}

export function matchNumber(scanner: Scanner): Name | undefined {
  const token = scanner.match(NUMBER_TOKEN);
  if (token === undefined) return undefined;
  const [wellFormed, exponent] = WELL_FORMED.exec(token.text) ?? [];
  if (exponent !== undefined && scanner.openTags > 0) scanner.reportModern(token);
  if (wellFormed !== undefined && Math.abs(Number(exponent ?? 0)) <= LARGEST_EXPONENT) return token;
  scanner.report("This is not a number. A version or an address needs quotes.", token);
  return { ...token, text: "0" };
}

/** The forms that 0.12 dropped or reads otherwise, with their text in plain decimal. */
function matchLegacyNumber(scanner: Scanner): Name | undefined {
  const hex = scanner.match(LEGACY_HEX);
  if (hex) return { ...hex, text: BigInt(hex.text).toString() };
  const octal = scanner.match(LEGACY_OCTAL);
  if (octal) return { ...octal, text: BigInt(`0o${octal.text}`).toString() };
  const half = scanner.match(LEGACY_HALF_FRACTION);
  return half && { ...half, text: half.text.replace(/^\./, "0.").replace(/\.$/, "") };
}
