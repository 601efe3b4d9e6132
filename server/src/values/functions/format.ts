import { coerce } from "../coerce";
import { asText } from "../convert";
import { derive } from "../derive";
import { badArgument, unlessError, unlessUnsupported, unsupported, wrongType } from "../errors";
import { isWhollyKnown } from "../inspect";
import { stayWithin } from "../limits";
import {
  exactDecimal,
  exponentNotation,
  fixedNotation,
  generalNotation,
  roundDecimal,
} from "../numbers/decimal";
import { type Float, isWhole } from "../numbers/float";
import { joinPieces } from "../pieces";
import { BOOL, isPrimitive, NUMBER, STRING, typeOf } from "../type";
import { charactersOf } from "../unicode";
import { isSequence, listValue, type Piece, stringValue, type Value } from "../value";
import { type Builtins, variadic } from "./builtin";
import { jsonString, toJson } from "./json";
import { anything, STRINGS, text } from "./parameters";
import { withWait } from "./waits";

interface Verb {
  readonly flags: string;
  readonly width: number;
  readonly precision: number | undefined;
  readonly letter: string;
}

const VERB = /%(?:%|([0#+ -]*)([1-9]\d*)?(?:\.(\d*))?(?:\[([1-9]\d*)\])?([a-zA-Z]))?/g;
const RADIXES: Readonly<Record<string, { radix: number; prefix: string }>> = {
  b: { radix: 2, prefix: "0b" },
  o: { radix: 8, prefix: "0" },
  d: { radix: 10, prefix: "" },
  x: { radix: 16, prefix: "0x" },
  X: { radix: 16, prefix: "0X" },
};

function padText(content: string, { flags, width }: Verb): string {
  if (width === 0) return content;
  const missing = Math.max(0, width - charactersOf(content).length);
  const padding = (flags.includes("0") ? "0" : " ").repeat(missing);
  return flags.includes("-") ? content + padding : padding + content;
}

function signOf(negative: boolean, { flags }: Verb): string {
  if (negative) return "-";
  return ["+", " "].find((flag) => flags.includes(flag)) ?? "";
}

function padNumber(sign: string, digits: string, { flags, width }: Verb): string {
  if (flags.includes("-"))
    return flags.includes("0") ? unsupported() : (sign + digits).padEnd(width);
  if (flags.includes("0")) return sign + digits.padStart(width - sign.length, "0");
  return (sign + digits).padStart(width);
}

function formatInteger(float: Float, verb: Verb): string {
  const { radix, prefix } = RADIXES[verb.letter] ?? badArgument("a verb that it knows");
  if (!isWhole(float)) badArgument("a whole number for this verb");
  if (verb.precision === 0 && float.mantissa === 0n) return "";
  const digits = float.mantissa.toString(radix).padStart(verb.precision ?? 0, "0");
  const sign = signOf(float.negative && float.mantissa > 0n, verb);
  return padNumber(
    verb.flags.includes("#") ? sign + prefix : sign,
    verb.letter === "X" ? digits.toUpperCase() : digits,
    verb.precision === undefined ? verb : { ...verb, flags: verb.flags.replaceAll("0", "") },
  );
}

function floatDigits(float: Float, { letter, precision }: Verb): string {
  const exact = exactDecimal(float);
  const places = precision ?? 6;
  if (letter === "f") return fixedNotation(roundDecimal(exact, exact.point + places), places);
  if (letter === "e" || letter === "E") {
    return exponentNotation(roundDecimal(exact, places + 1), places);
  }
  return generalNotation(float, precision === 0 ? 1 : precision);
}

function formatFloat(float: Float, verb: Verb): string {
  const digits = floatDigits(float, verb);
  const cased = "EG".includes(verb.letter) ? digits.toUpperCase() : digits;
  return padNumber(signOf(float.negative, verb), cased, verb);
}

function formatString(value: Value, verb: Verb): string {
  const whole = asText(value) ?? wrongType("string", value);
  const kept = verb.precision ? charactersOf(whole).slice(0, verb.precision).join("") : whole;
  return padText(verb.letter === "q" ? jsonString(kept) : kept, verb);
}

function plainText(value: Value): string {
  if (value.kind === "string") return value.text;
  if (value.kind !== "number") return toJson(value);
  return (value.float.negative ? "-" : "") + generalNotation(value.float);
}

function formatValue(value: Value, verb: Verb): string {
  const { letter, flags } = verb;
  if (letter === "v") return padText(flags.includes("#") ? toJson(value) : plainText(value), verb);
  if (letter === "s" || letter === "q") return formatString(value, verb);
  if (letter === "t") return asText(coerce(value, BOOL)) ?? wrongType("bool", value);
  const number = coerce(value, NUMBER);
  if (number.kind !== "number") wrongType("number", value);
  return ("eEfgG".includes(letter) ? formatFloat : formatInteger)(number.float, verb);
}

function formatPiece(value: Value, verb: Verb): Piece {
  if (isWhollyKnown(value)) return formatValue(value, verb);
  if (verb.letter !== "v") coerce(value, STRING);
  const isAsItIs = verb.letter === "s" && verb.width === 0 && verb.precision === undefined;
  if (isAsItIs && value.kind === "unknown") return value;
  return derive(`format ${JSON.stringify(verb)}`, [value], { type: STRING });
}

function formatPieces(specification: string, args: readonly Value[]): Piece[] {
  const pieces: Piece[] = [];
  let size = 0;
  let copied = 0;
  let position = 0;
  let highest = 0;
  for (const match of specification.matchAll(VERB)) {
    const [whole, flags = "", width = "0", places, chosen, letter] = match;
    pieces.push(specification.slice(copied, match.index));
    copied = match.index + whole.length;
    if (letter === undefined) {
      pieces.push(whole === "%%" ? "%" : badArgument("a verb after each %"));
      continue;
    }
    const precision = places === undefined ? undefined : Number(places);
    stayWithin("valueSize", size + Number(width) + (precision ?? 0));
    position = chosen === undefined ? position + 1 : Number(chosen);
    highest = Math.max(highest, position);
    const verb = { flags, width: Number(width), precision, letter };
    const piece = formatPiece(args[position - 1] ?? badArgument("a value for each verb"), verb);
    size += typeof piece === "string" ? piece.length : 1;
    pieces.push(piece);
  }
  return highest < args.length
    ? badArgument("a verb for each value")
    : [...pieces, specification.slice(copied)];
}

function format(specification: string, args: readonly Value[]): Value {
  const run = (): Piece[] => formatPieces(specification, args);
  if (args.every(isWhollyKnown)) {
    const texts = run().filter((piece) => typeof piece === "string");
    return stringValue(texts.join(""));
  }
  // Terraform knows the text before the first verb, and raises no error until it knows the rest.
  const prefix = /^[ -$&-~]*(?=[ -$&-~])/.exec(specification)?.[0];
  const parts = unlessError(() => unlessUnsupported(run));
  const traits = { type: STRING, notNull: true, prefix, pieces: parts && joinPieces(parts) };
  return derive("format", [stringValue(specification), ...args], traits);
}

function formatList(specification: string, args: readonly Value[]): Value | undefined {
  const lengths = new Set(args.filter(isSequence).map(({ items }) => items.length));
  if (lengths.size > 1) badArgument("lists of one length");
  if (args.some((arg) => arg.kind === "unknown" && !isPrimitive(typeOf(arg)))) return undefined;

  const [length = 1] = lengths;
  let size = 0;
  const rows = Array.from({ length }, (_, i) => {
    const row = args.map((arg) => (isSequence(arg) ? (arg.items[i] ?? arg) : arg));
    const formatted = format(specification, row);
    size += asText(formatted)?.length ?? 0;
    stayWithin("valueSize", size);
    return formatted.kind === "unknown" ? withWait(formatted, "format", row, false) : formatted;
  });
  return listValue(rows, STRING);
}

/** Raises now what `format` raises only once its values are known. */
export function checkFormat([specification, ...args]: readonly Value[]): void {
  if (specification?.kind === "string")
    unlessUnsupported(() => formatPieces(specification.text, args));
}

export const FORMAT_FUNCTIONS: Builtins = {
  format: variadic([text], anything, STRING, format),
  formatlist: variadic([text], anything, STRINGS, formatList),
};
