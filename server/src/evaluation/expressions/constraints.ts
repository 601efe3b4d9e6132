import type { Call, Expression, ObjectLiteral } from "../../syntax/tree";
import { asText, convert } from "../../values/convert";
import { ANY, BOOL, listOf, mapOf, NUMBER, objectOf, STRING } from "../../values/type";
import { NULL, type Type, type Value } from "../../values/value";

type Evaluate = (expression: Expression) => Value;

const KEYWORDS = new Map([
  ["string", STRING],
  ["number", NUMBER],
  ["bool", BOOL],
  ["any", ANY],
  ["list", listOf(ANY)],
  ["map", mapOf(ANY)],
]);

function readQuoted(text: string | undefined): Type | undefined {
  return text === "string" || text === "list" || text === "map" ? KEYWORDS.get(text) : undefined;
}

function readObject({ entries }: ObjectLiteral, evaluate: Evaluate): Type | undefined {
  const attributes = new Map<string, Type>();
  const defaults = new Map<string, Value>();
  for (const { key, value } of entries) {
    const name = asText(evaluate(key));
    const isOptional = value.kind === "call" && value.name.text === "optional";
    const [constraint, fallback, surplus] = isOptional ? value.args : [value];
    const type = constraint && readConstraint(constraint, evaluate);
    if (name === undefined || type === undefined || surplus !== undefined) return undefined;
    attributes.set(name, type);
    if (!isOptional) continue;
    const converted = fallback ? convert(evaluate(fallback), type) : NULL;
    if (converted === undefined) return undefined;
    defaults.set(name, converted);
  }
  return { ...objectOf(attributes), defaults: defaults.size > 0 ? defaults : undefined };
}

function readConstructor({ name, args }: Call, evaluate: Evaluate): Type | undefined {
  const [argument] = args;
  if (argument === undefined || args.length > 1) return undefined;
  const kind = name.text;
  if (kind === "list" || kind === "set" || kind === "map") {
    const element = readConstraint(argument, evaluate);
    return element && { kind, element };
  }
  if (kind === "object" && argument.kind === "object") return readObject(argument, evaluate);
  if (kind !== "tuple" || argument.kind !== "tuple") return undefined;
  const elements = argument.elements.map((element) => readConstraint(element, evaluate));
  return elements.every((element) => element !== undefined) ? { kind, elements } : undefined;
}

/** Undefined where the expression is no valid type constraint. */
export function readConstraint(expression: Expression, evaluate: Evaluate): Type | undefined {
  switch (expression.kind) {
    case "variable":
      return KEYWORDS.get(expression.name);
    case "template":
      return readQuoted(asText(evaluate(expression)));
    case "parentheses":
      return readConstraint(expression.inner, evaluate);
    case "call":
      return readConstructor(expression, evaluate);
    default:
      return undefined;
  }
}
