/**
 * What can be said of a version that was not mined. A fact that could give a finding is kept only if
 * the releases on both sides state it. A fact that holds a finding back is kept if either does.
 */
import {
  type Behaviour,
  type Field,
  fieldOf,
  type Fields,
  isSettable,
  type MinedIdentity,
  type ResourceSchema,
} from "./schema";
import { anyOf } from "./validators";

export function agreedSchema(
  earlier: ResourceSchema | undefined,
  later: ResourceSchema | undefined,
): ResourceSchema | undefined {
  if (earlier === later) return later;
  if (!earlier || !later) return { fields: agreedFields(earlier?.fields, later?.fields) };
  return {
    ...later,
    fields: agreedFields(earlier.fields, later.fields),
    deprecated: earlier.deprecated && later.deprecated,
    identity: agreedIdentity(earlier.identity, later.identity),
  };
}

function agreedFields(earlier: Fields = {}, later: Fields = {}): Fields {
  if (earlier === later) return later;
  return fieldsFrom(Object.keys({ ...later, ...earlier }), (name) =>
    agreedField(fieldOf(earlier, name), fieldOf(later, name)),
  );
}

/** Each is made when it is first read: a few schemas nest so deep that they have 100,000 fields. */
function fieldsFrom(names: readonly string[], make: (name: string) => Field): Fields {
  const fields = {};
  for (const name of names) {
    let field: Field | undefined;
    Object.defineProperty(fields, name, { enumerable: true, get: () => (field ??= make(name)) });
  }
  return fields;
}

function agreedField(earlier: Field | undefined, later: Field | undefined): Field {
  const [first = {}, second = {}] = [earlier, later];
  const sides = [earlier, later].filter((side) => side !== undefined);
  const required = first.required && second.required;
  const isComputedOnOneSide = sides.length === 2 && first.computed !== second.computed;
  const cautions: Field = {
    required,
    optional: flag(!required && sides.some(isSettable)),
    computed: first.computed ?? second.computed,
    sensitive: first.sensitive ?? second.sensitive,
    normalised: first.normalised ?? second.normalised,
    plannedEarly: first.plannedEarly ?? second.plannedEarly ?? flag(isComputedOnOneSide),
    hasDefaultFunction:
      first.hasDefaultFunction ??
      second.hasDefaultFunction ??
      flag(first.default !== second.default),
  };
  if (new Set(sides.map(shapeKey)).size > 1) return cautions;

  const { type, nesting, form, fields } = later ?? first;
  const allowed = inEither(first.allowed, second.allowed);
  return {
    ...cautions,
    type,
    nesting,
    form,
    fields: fields && agreedFields(first.fields, second.fields),
    deprecated: first.deprecated && second.deprecated,
    minItems: ifEqual(first.minItems, second.minItems),
    maxItems: ifEqual(first.maxItems, second.maxItems),
    ...agreedReplacement(first, second),
    default: ifEqual(first.default, second.default),
    conflictsWith: inBoth(first.conflictsWith, second.conflictsWith),
    exactlyOneOf: ifEqual(first.exactlyOneOf, second.exactlyOneOf),
    atLeastOneOf: ifEqual(first.atLeastOneOf, second.atLeastOneOf),
    requiredWith: inBoth(first.requiredWith, second.requiredWith),
    allowed,
    allowsAnyCase: allowed && (first.allowsAnyCase ?? second.allowsAnyCase),
    validator:
      first.validator === second.validator
        ? first.validator
        : anyOf([first.validator, second.validator]),
    hashOmits: inBoth(first.hashOmits, second.hashOmits),
    at: second.at,
  };
}

/** Where the two differ on an edit, it is not known whether that replaces. */
export function agreedReplacement(first: Behaviour = {}, second: Behaviour = {}): Behaviour {
  const [one, other] = [first, second].map(({ forceNew, forceNewIf }) => forceNewIf ?? forceNew);
  const sameIf = ifEqual(first.sameIf, second.sameIf);
  if (one === other) return { forceNew: second.forceNew, forceNewIf: second.forceNewIf, sameIf };
  const [left, right] = [one, other].map((each) => `(${each ?? "unknown"})`);
  const isConditional = typeof one === "string" || typeof other === "string";
  const either = `(${left} && ${right}) || ((${left} || ${right}) && unknown)`;
  return { forceNew: undefined, forceNewIf: isConditional ? either : undefined, sameIf };
}

function agreedIdentity(earlier?: MinedIdentity, later?: MinedIdentity): MinedIdentity | undefined {
  if (!earlier || !later || !ifEqual(earlier.arguments, later.arguments)) return undefined;
  // A further argument only tells more instances apart.
  const optional = new Set([earlier, later].flatMap((each) => each.optionalArguments ?? []));
  return {
    ...later,
    optionalArguments: optional.size > 0 ? [...optional] : undefined,
    caseInsensitive: inBoth(earlier.caseInsensitive, later.caseInsensitive),
    secondCreate: ifEqual(earlier.secondCreate, later.secondCreate),
  };
}

function shapeKey({ type, nesting, form }: Field): string {
  return JSON.stringify([type, nesting, form]);
}

function flag(holds: boolean): true | undefined {
  return holds || undefined;
}

function ifEqual<Fact>(first: Fact, second: Fact): Fact | undefined {
  return JSON.stringify(first) === JSON.stringify(second) ? second : undefined;
}

function inEither(first?: readonly string[], second?: readonly string[]): Field["allowed"] {
  if (first === second) return first;
  return first && second && [...new Set([...first, ...second])].sort();
}

function inBoth(first?: readonly string[], second?: readonly string[]): string[] | undefined {
  const shared = second?.filter((each) => first?.includes(each));
  return shared?.length ? shared : undefined;
}
