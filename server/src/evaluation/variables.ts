import type { Declaration } from "../modules/module";
import { attributeOf } from "../syntax/query";
import type { Block } from "../syntax/tree";
import { asBool, convert } from "../values/convert";
import { markSensitive } from "../values/inspect";
import { type Type, type UnknownValue, unknownValue, type Value } from "../values/value";
import { BlockInstance } from "./block-instance";
import { evaluate } from "./expressions/evaluate";
import type { Scope } from "./expressions/scope";
import { readType } from "./expressions/type-constraint";
import type { GivenValue } from "./root-inputs";

export interface VariableValue extends GivenValue {
  /** What it was given does not fit its type, so Terraform would stop. */
  readonly isMisfit: boolean;
}

/** A variable's value, from what it is given and how it is declared. `origin` names it if nobody gives one. */
export function settleVariable(
  declaration: Declaration,
  scope: Scope,
  given: GivenValue | undefined,
  origin: string,
): VariableValue {
  const { block } = declaration;
  const declared = new BlockInstance(block, block, scope);
  const refusesNull = asBool(declared.value("nullable")) === false;
  const fallback = defaultOf(declaration, scope);
  const otherwise: GivenValue = fallback
    ? { value: fallback, provenance: { kind: "default" } }
    : { value: unknownValue("input", origin), provenance: { kind: "nobody" } };
  const { value, provenance } =
    given && !(refusesNull && given.value.kind === "null") ? given : otherwise;

  const converted = toDeclaredType(block, scope, value);
  const isNotNull = refusesNull && converted?.kind === "unknown";
  const settled = isNotNull
    ? { ...converted, notNull: true }
    : (converted ?? unknownValue("opaque"));
  const isSecret = asBool(declared.value("sensitive")) || asBool(declared.value("ephemeral"));
  return {
    value: isSecret ? markSensitive(settled) : settled,
    provenance,
    isMisfit: converted === undefined,
  };
}

/** A default is converted where it is written, and again by each override's type. */
function defaultOf({ block, earlierForms = [] }: Declaration, scope: Scope): Value | undefined {
  const attribute = attributeOf(block, "default");
  if (attribute === undefined) return undefined;
  return earlierForms
    .filter((earlier) => attributeOf(earlier, "default") === attribute)
    .reduce(
      (value, earlier) => toDeclaredType(earlier, scope, value) ?? unknownValue("opaque"),
      evaluate(attribute.value, scope),
    );
}

/** For a variable or an output. Undefined where the value does not fit. */
export function toDeclaredType(block: Block, scope: Scope, value: Value): Value | undefined {
  const constraint = attributeOf(block, "type");
  // 0.11 only checks a type.
  if (constraint === undefined || scope.dialect === "legacy") return value;
  const type = readType(constraint.value, scope);
  if (type === undefined) return unknownValue("opaque");
  // Converting would lose what is known of its members.
  return value.kind === "unknown" && value.member
    ? withTypedMembers(value, type)
    : convert(value, type);
}

function withTypedMembers(value: UnknownValue, type: Type): Value {
  const member = (name: string): Value | undefined => {
    const known = value.member?.(name);
    const wanted = memberType(type, name);
    // A null may yet give way to an optional attribute's default.
    return known && known.kind !== "null" && wanted ? convert(known, wanted) : undefined;
  };
  return { ...value, member };
}

function memberType(type: Type, name: string): Type | undefined {
  if (type.kind === "object") return type.attributes.get(name);
  return "element" in type ? type.element : type;
}
