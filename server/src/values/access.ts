import { coerce } from "./coerce";
import { asInteger } from "./convert";
import { derive, originOfElement } from "./derive";
import { evaluationError, missingKey } from "./errors";
import { inheritMarks } from "./inspect";
import { floatText, parseFloatText } from "./numbers/decimal";
import { isPrimitive, NUMBER, STRING, typeOf } from "./type";
import {
  floatValue,
  isMapping,
  normalised,
  type NumberValue,
  type SequenceValue,
  stringValue,
  type Type,
  type UnknownValue,
  type Value,
} from "./value";
import { partly, waitIn, waitOfWhole, wholly } from "./waiting";

function elementType(container: Type, key: Value): Type | undefined {
  if (container.kind === "list" || container.kind === "map") return container.element;
  if (container.kind === "tuple") return container.elements[asInteger(key) ?? -1];
  if (container.kind === "object" && key.kind === "string")
    return container.attributes.get(key.text);
  return undefined;
}

function unknownElement(container: Value, key: Value): Value {
  if (container.kind === "unknown" && container.element) return container.element();
  const type = elementType(typeOf(container), key);
  const wait = waitOfWhole(container) ?? waitIn(key);
  // A type that Terraform has and we lack may give the element's length away.
  const isTypeShared = type ? type.kind !== "unsure" : container.kind !== "unknown";
  return derive(undefined, [container, key], {
    origin: originOfElement(container, key),
    type,
    wait: isTypeShared ? wholly(wait) : partly(wait),
  });
}

function positionOf(key: Value): Value {
  if (key.kind !== "string") return coerce(key, NUMBER);
  const position = parseFloatText(key.text);
  return position
    ? floatValue(position)
    : evaluationError({ kind: "attribute-of-list", given: key.text });
}

function elementOfUnknown(container: UnknownValue, key: Value): Value {
  const type = typeOf(container);
  if (isPrimitive(type) || type.kind === "set")
    evaluationError({ kind: "not-indexable", found: type.kind });
  if (type.kind === "list" || type.kind === "tuple") positionOf(key);
  if (type.kind === "map" || type.kind === "object") coerce(key, STRING);
  if (key.kind !== "string") return unknownElement(container, key);
  if (type.kind === "object" && !type.attributes.has(key.text))
    missingKey(key.text, type.attributes);
  return container.member?.(key.text) ?? unknownElement(container, key);
}

function outOfRange({ items }: SequenceValue, { float }: NumberValue): never {
  evaluationError({ kind: "index-out-of-range", given: floatText(float), length: items.length });
}

function elementAt(container: Value, key: Value): Value {
  if (key.kind === "null") evaluationError({ kind: "null" });
  if (container.kind === "unknown") return elementOfUnknown(container, key);
  if (isMapping(container)) {
    const name = coerce(key, STRING);
    if (name.kind !== "string") return unknownElement(container, name);
    return container.entries.get(name.text) ?? missingKey(name.text, container.entries);
  }
  if (container.kind !== "tuple" && container.kind !== "list")
    evaluationError({ kind: "not-indexable", found: container.kind });
  const position = positionOf(key);
  if (position.kind !== "number") return unknownElement(container, key);
  return container.items[asInteger(position) ?? -1] ?? outOfRange(container, position);
}

/** `container[key]` */
export function indexInto(container: Value, key: Value): Value {
  return inheritMarks(elementAt(container, key), container, key);
}

/** `container.name` */
export function memberOf(container: Value, name: string): Value {
  // The commonest case by far, as `var` and `local` are such unknowns.
  const isBare = container.kind === "unknown" && !container.type && !container.sensitive;
  if (!isBare) return indexInto(container, stringValue(name));
  return container.member?.(normalised(name)) ?? unknownElement(container, stringValue(name));
}

const IDENTIFIERS = new Set(["id", "arn", "self_link"]);

/** For the `id` of a resource and its like, which are never null: a text that stands for that resource. */
export function objectIdentifiedBy(value: Value): string | undefined {
  if (value.kind !== "unknown" || value.cause !== "apply") return undefined;
  const { origin } = value;
  const isIdentifier =
    origin?.kind === "attr" && !origin.isArgument && IDENTIFIERS.has(origin.name);
  return isIdentifier ? origin.of.key : undefined;
}
