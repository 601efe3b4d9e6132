/** Holds Terraform's values against the validators of a field. */
import { type Field, fieldOf, type TypeSpec } from "../../knowledge/schema";
import { asText } from "../../values/convert";
import { piecesOf } from "../../values/pieces";
import { isMapping, isSequence, type Value } from "../../values/value";
import { type Breach, breachOf, type Subject } from "./judge";

export interface FieldBreach extends Breach {
  readonly field: Field;
  /** Where the value holds objects, the names that lead to the field within them. */
  readonly members: readonly string[];
  /** Of that field. */
  readonly value: Value;
}

export function breachIn(field: Field, value: Value): FieldBreach | undefined {
  const { validator, type, fields, nesting } = field;
  if (fields === undefined) {
    const breach = validator && type && breachOf(validator, subjectOf(value, type));
    return breach && { ...breach, field, members: [], value };
  }
  if (nesting === "map") return undefined;
  for (const object of isSequence(value) ? value.items : [value]) {
    for (const [name, member] of isMapping(object) ? object.entries : []) {
      const inner = fieldOf(fields, name);
      const breach = inner && breachIn(inner, member);
      if (breach) return { ...breach, members: [name, ...breach.members] };
    }
  }
  return undefined;
}

/** What does not fit the type counts as unknown, since Terraform stops at that. */
function subjectOf(value: Value, type: TypeSpec): Subject {
  if (type === "number") {
    const digits = asText(value) ?? "";
    return /^-?\d+(\.\d+)?$/.test(digits) ? Number(digits) : undefined;
  }
  if (type === "string") {
    const text = asText(value);
    if (text !== undefined || value.kind !== "unknown") return text;
    return { pieces: piecesOf(value).map((each) => (typeof each === "string" ? each : undefined)) };
  }
  if (typeof type === "string" || type[0] === "object" || type[0] === "tuple") return undefined;
  const [kind, element] = type;
  if (kind === "map") {
    const given = isMapping(value) && [...value.entries].filter(([, { kind }]) => kind !== "null");
    if (!given) return undefined;
    return { entries: new Map(given.map(([key, each]) => [key, subjectOf(each, element)])) };
  }
  if (!isSequence(value)) return undefined;
  const items = value.items.map((each) => subjectOf(each, element));
  const isDistinct = (item: Subject, at: number): boolean =>
    kind === "list" || item === undefined || items.indexOf(item) === at;
  return { items: items.filter(isDistinct) };
}
