import type { Document, Pair, Scalar, YAMLError } from "yaml";
import { depthsInYaml, yaml } from "../../syntax/yaml";
import { asText } from "../convert";
import { badArgument, unsupported } from "../errors";
import { checkLimits } from "../inspect";
import { stayWithin } from "../limits";
import { parseFloatText } from "../numbers/decimal";
import {
  boolValue,
  floatValue,
  isMapping,
  NULL,
  objectValue,
  stringValue,
  tupleValue,
  type Value,
} from "../value";

/** Terraform reads YAML 1.1's words for these. */
const TRUE = /^(?:y|Y|yes|Yes|YES|true|True|TRUE|on|On|ON)$/;
const FALSE = /^(?:n|N|no|No|NO|false|False|FALSE|off|Off|OFF)$/;
const NOTHING = /^(?:|~|null|Null|NULL)$/;
const DECIMAL = /^-?(?:0|[1-9]\d*)(?:\.\d+)?$/;
/** Dates, and numbers in other bases and notations, whose reading has changed between versions. */
const NUMBER_LIKE =
  /^(?:\d{4}-\d|[-+]?(?:(?=\d|\..)[\d_]*\.?[\d_]*(?:e[-+]?\d+)?$|0[xob]|\.inf$|\.nan$))/i;
/** Directives, tabs, and the line breaks and the escape on which YAML 1.1 and 1.2 differ. */
const TREACHEROUS = /^%|[^\P{Cc}\n\r]|[\u2028\u2029\ufeff]|\r(?!\n)|\\\//mu;

function readScalar({ type, value }: Scalar): Value {
  const source = String(value);
  if (type !== "PLAIN") return stringValue(source);
  if (NOTHING.test(source)) return NULL;
  if (TRUE.test(source) || FALSE.test(source)) return boolValue(TRUE.test(source));
  if (DECIMAL.test(source) && source !== "-0")
    return floatValue(parseFloatText(source) ?? unsupported());
  return NUMBER_LIKE.test(source) ? unsupported() : stringValue(source);
}

type Read = (node: unknown) => Value;

/** Where `<<` comes first, the entries after it win whichever way a parser merges. */
function readEntries({ key, value }: Pair, position: number, read: Read): [string, Value][] {
  const name = asText(read(key)) ?? unsupported();
  if (name !== "<<") return [[name, read(value)]];
  const merged = read(value);
  const isMerge = position === 0 && yaml().isScalar(key) && key.type === "PLAIN";
  return isMerge && isMapping(merged) ? [...merged.entries] : unsupported();
}

function readContent(node: unknown, read: Read): Value {
  const { isMap, isScalar, isSeq } = yaml();
  if (isScalar(node)) return readScalar(node);
  if (isSeq(node)) return tupleValue(node.items.map(read));
  if (!isMap(node)) unsupported();
  const keys = new Set(node.items.map(({ key }) => (isScalar(key) ? key.value : key)));
  if (keys.size < node.items.length) unsupported();
  return objectValue(node.items.flatMap((pair, position) => readEntries(pair, position, read)));
}

/** An alias shares the value of its anchor, so that aliases of aliases cost nothing. */
function readTree(root: unknown): Value {
  const { isAlias, isNode } = yaml();
  const anchored = new Map<string, Value>();
  const read: Read = (node) => {
    if (isAlias(node)) return anchored.get(node.source) ?? unsupported();
    if (!isNode(node)) return NULL;
    if (node.tag !== undefined) unsupported();
    if (node.anchor !== undefined) anchored.delete(node.anchor);
    const value = readContent(node, read);
    if (node.anchor !== undefined) anchored.set(node.anchor, value);
    checkLimits(value);
    return value;
  };
  return read(root);
}

/** Gives up on the scalars that the library and Terraform read differently. */
function checkScalars(document: Document, source: string): void {
  const { isCollection, visit } = yaml();
  visit(document, {
    Scalar(_, { type, value, range }, ancestors) {
      // The library gives a block that ends the text a line break which is not there.
      if (type?.startsWith("BLOCK") && range?.[1] === source.length && !source.endsWith("\n"))
        unsupported();
      const isInFlow = ancestors.some((ancestor) => isCollection(ancestor) && ancestor.flow);
      if (isInFlow && type === "PLAIN" && String(value).includes("?")) unsupported();
    },
  });
}

const MOST_REMEMBERED_CHARACTERS = 2_000_000;
const decoded = new Map<string, Value>();
let rememberedCharacters = 0;

/** Some repositories decode hundreds of files, and would do so again at every keystroke. */
export function fromYaml(source: string): Value {
  const known = decoded.get(source);
  if (known) return known;
  const value = decode(source);
  rememberedCharacters += source.length;
  if (rememberedCharacters > MOST_REMEMBERED_CHARACTERS) {
    decoded.clear();
    rememberedCharacters = source.length;
  }
  decoded.set(source, value);
  return value;
}

/** A shorter text can do no harm, and is spared the second reading. */
const MEASURED_FROM = 10_000;
/** The parser's stack also holds the document and the current scalar. */
const STACK_OVERHEAD = 2;

function checkSize(source: string): void {
  let tokens = 0;
  for (const depth of depthsInYaml(source)) {
    stayWithin("valueDepth", depth - STACK_OVERHEAD);
    stayWithin("yamlTokens", ++tokens);
  }
}

/** What a wrong indentation comes to. Go takes much else that the library does not. */
function isRefusedByGo({ code, message }: YAMLError): boolean {
  return code === "BLOCK_AS_IMPLICIT_KEY" || message.includes("must start at the same column");
}

function decode(source: string): Value {
  if (TREACHEROUS.test(source)) unsupported();
  if (source.length >= MEASURED_FROM) checkSize(source);
  // The library's search for repeated keys compares each with every other.
  const options = { schema: "failsafe", prettyErrors: false, uniqueKeys: false };
  const document = yaml().parseDocument(source, options);
  const [first] = document.errors;
  if (first && isRefusedByGo(first))
    badArgument("valid YAML, with each key in line with its siblings");
  const hasComplaints = document.errors.length > 0 || document.warnings.length > 0;
  if (hasComplaints || document.contents === null) unsupported();
  checkScalars(document, source);
  return readTree(document.contents);
}
