/**
 * What a provider demands of one value. It holds only what the miner could follow, so a value that
 * breaks it is refused, and one that meets it may be refused still.
 */
export type Validator = Combination | Test;

export interface Combination {
  readonly kind: "all" | "any";
  readonly parts: readonly Validator[];
}

export type Test = Check & {
  /** Lead from the value to what is checked, such as its length. */
  readonly of?: readonly Step[];
  readonly not?: true;
};

export type Check =
  | { readonly kind: "range"; readonly min?: number; readonly max?: number }
  | { readonly kind: "multipleOf"; readonly divisor: number }
  /** A number is given as its digits. */
  | { readonly kind: "oneOf"; readonly values: readonly string[]; readonly anyCase?: true }
  /** In RE2's syntax. It may match anywhere in the text. */
  | { readonly kind: "matches"; readonly pattern: string }
  | { readonly kind: "startsWith" | "endsWith" | "contains"; readonly text: string }
  | { readonly kind: "format"; readonly format: Format }
  | { readonly kind: "url"; readonly schemes: readonly string[] }
  /** Azure's. In the template, `{name}` is one segment and `{scope...}` is several. */
  | { readonly kind: "resourceId"; readonly template: string; readonly anyCase?: true }
  /** Of the elements of a list, or the values of a map. */
  | { readonly kind: "each"; readonly element: Validator };

export type Format =
  | "arn"
  | "azure-id"
  | "base64"
  | "cidr"
  | "duration"
  | "email"
  | "integer"
  | "ip"
  | "ipv4"
  | "ipv4-cidr"
  | "iso-duration"
  | "iso-time"
  | "json"
  | "network"
  | "number"
  | "regexp"
  | "time"
  | "url"
  | "uuid";

/** As in Go, `length` counts the bytes of a text. A position below zero counts from the end. */
export type Step =
  | readonly ["length" | "characters" | "number" | "keys" | "lower" | "upper" | "trimSpace"]
  | readonly ["count" | "split" | "trim" | "trimPrefix" | "trimSuffix" | "remove", string]
  | readonly ["element", number]
  | readonly ["slice", number, number | null]
  | readonly ["url", "scheme" | "host" | "path"]
  | readonly ["arn", (typeof ARN_PARTS)[number]];

export const ARN_PARTS = ["partition", "service", "region", "account", "resource"] as const;

/** Undefined, here and below, takes any value. */
export function allOf(validators: readonly (Validator | undefined)[]): Validator | undefined {
  const parts = merged(
    validators.flatMap((each) => partsOf(each, "all")),
    bothTests,
  );
  for (const [at, part] of parts.entries()) {
    // Go code tests one thing in the branch where it has ruled out another, which is then no real choice.
    const choices = partsOf(part, "any");
    const open = choices.filter((choice) => !parts.some((other) => excludes(other, choice)));
    if (open.length > 0 && open.length < choices.length)
      return allOf(parts.with(at, combined("any", open) ?? part));
  }
  return combined("all", parts);
}

function excludes(one: Validator, other: Validator): boolean {
  if (!isTest(one) || !isTest(other)) return areEqual(negationOf(one), other);
  if (one.kind !== "range" || one.not) return areEqual(negationOf(one), other);
  const { min = -Infinity, max = Infinity } = one;
  if (takesOnlyEmpty(other)) return min > 0 && String(one.of) === "length";
  if (other.kind !== "range" || other.not || !areEqual(one.of, other.of)) return false;
  return (other.min ?? -Infinity) > max || (other.max ?? Infinity) < min;
}

function negationOf(validator: Validator): Validator {
  if (isTest(validator)) return { ...validator, not: !validator.not || undefined };
  return { kind: validator.kind === "all" ? "any" : "all", parts: validator.parts.map(negationOf) };
}

export function takesOnlyEmpty(validator: Validator): boolean {
  if (!isTest(validator) || validator.not) return false;
  if (validator.kind === "oneOf") return !validator.of && validator.values.join() === "";
  return validator.kind === "range" && validator.max === 0 && String(validator.of) === "length";
}

export function anyOf(validators: readonly (Validator | undefined)[]): Validator | undefined {
  const demands = validators.map((each) => partsOf(each, "all"));
  const isCommon = (part: Validator): boolean =>
    demands.every((parts) => parts.some((other) => areEqual(part, other)));
  const common = demands[0]?.filter(isCommon) ?? [];
  const rests = demands.map((parts) => allOf(parts.filter((part) => !isCommon(part))));
  if (rests.includes(undefined)) return allOf(common);
  const alternatives = rests.flatMap((each) => partsOf(each, "any"));
  return allOf([...common, combined("any", merged(alternatives, eitherTest))]);
}

export function partsOf(
  validator: Validator | undefined,
  kind: Combination["kind"],
): readonly Validator[] {
  if (validator === undefined) return [];
  return validator.kind === kind ? validator.parts : [validator];
}

export function isTest(validator: Validator): validator is Test {
  return validator.kind !== "all" && validator.kind !== "any";
}

function combined(kind: Combination["kind"], parts: readonly Validator[]): Validator | undefined {
  return parts.length > 1 ? { kind, parts } : parts[0];
}

function areEqual(left: unknown, right: unknown): boolean {
  return left === right || JSON.stringify(left) === JSON.stringify(right);
}

/** `join` makes one test of two that check the same thing, where it can. */
function merged(
  parts: readonly Validator[],
  join: (left: Test, right: Test) => Test | undefined,
): Validator[] {
  const joined = (left: Validator, right: Validator): Validator | undefined => {
    if (areEqual(left, right)) return left;
    const areAlike =
      isTest(left) && isTest(right) && left.not === right.not && areEqual(left.of, right.of);
    return areAlike ? join(left, right) : undefined;
  };
  const kept: Validator[] = [];
  for (const part of parts) {
    const joins = kept.map((each) => joined(each, part));
    const at = joins.findIndex(Boolean);
    kept[at < 0 ? kept.length : at] = joins[at] ?? part;
  }
  return kept;
}

function bothTests(left: Test, right: Test): Test | undefined {
  if (left.not) return joinedLists(left, right);
  if (left.kind !== "range" || right.kind !== "range") return undefined;
  const min = Math.max(left.min ?? -Infinity, right.min ?? -Infinity);
  return withBounds(left, min, Math.min(left.max ?? Infinity, right.max ?? Infinity));
}

function eitherTest(left: Test, right: Test): Test | undefined {
  if (left.not) return undefined;
  if (left.kind !== "range" || right.kind !== "range") return joinedLists(left, right);
  const mins = [left.min ?? -Infinity, right.min ?? -Infinity];
  const maxes = [left.max ?? Infinity, right.max ?? Infinity];
  if (Math.max(...mins) > Math.min(...maxes)) return undefined;
  return withBounds(left, Math.min(...mins), Math.max(...maxes));
}

function withBounds({ of }: Test, ...bounds: [min: number, max: number]): Test {
  const [min, max] = bounds.map((bound) => (Number.isFinite(bound) ? bound : undefined));
  return { kind: "range", min, max, of };
}

function joinedLists(left: Test, right: Test): Test | undefined {
  if (left.kind !== "oneOf" || right.kind !== "oneOf" || left.anyCase !== right.anyCase)
    return undefined;
  return { ...left, values: [...new Set([...left.values, ...right.values])].sort() };
}
