import { type Document, isAlias, isMap, isScalar, isSeq, parseDocument, type Scalar } from "yaml";
import { asText } from "../convert";
import { parseFloatText } from "../numbers/decimal";
import { doubt } from "../refusal";
import {
  boolValue,
  floatValue,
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
  /^(?:\d{4}-\d|[-+]?(?:[\d_]*\.?[\d_]*(?:e[-+]?\d+)?$|0[xob]|\.inf$|\.nan$))|^<<$/i;
/** Tabs, directives, and characters that are line breaks only in YAML 1.1. */
const TREACHEROUS = /^%|[^\P{Cc}\n\r]|[\u2028\u2029\ufeff]|\r(?!\n)/mu;

function readScalar({ type, value }: Scalar): Value {
  const source = String(value);
  if (type !== "PLAIN") return stringValue(source);
  if (NOTHING.test(source)) return NULL;
  if (TRUE.test(source) || FALSE.test(source)) return boolValue(TRUE.test(source));
  if (DECIMAL.test(source) && source !== "-0") return floatValue(parseFloatText(source) ?? doubt());
  return NUMBER_LIKE.test(source) ? doubt() : stringValue(source);
}

/** An alias gives the value that its anchor has, so that aliases of aliases cost nothing. */
function readNode(node: unknown, document: Document, anchored: Map<unknown, Value>): Value {
  if (isAlias(node)) return anchored.get(node.resolve(document)) ?? doubt();
  if (node === null) return NULL;
  const read = (inner: unknown): Value => readNode(inner, document, anchored);
  let value: Value;
  if (isScalar(node)) value = readScalar(node);
  else if (isSeq(node)) value = tupleValue(node.items.map(read));
  else if (!isMap(node)) doubt();
  else
    value = objectValue(
      node.items.map((pair) => [asText(read(pair.key)) ?? doubt(), read(pair.value)]),
    );
  if (node.tag !== undefined) doubt();
  if (node.anchor !== undefined) anchored.set(node, value);
  return value;
}

export function fromYaml(source: string): Value {
  if (TREACHEROUS.test(source)) doubt();
  const document = parseDocument(source, { schema: "failsafe", prettyErrors: false });
  const hasComplaints = document.errors.length > 0 || document.warnings.length > 0;
  if (hasComplaints || document.contents === null) doubt();
  return readNode(document.contents, document, new Map());
}
