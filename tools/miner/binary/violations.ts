/** Breaks a sample of the mined validators in generated resources, and has the real binary judge. */
import { breachOf, type Subject } from "../../../server/src/analysis/validators/judge";
import { groupBy } from "../../../server/src/common/collections";
import { type Field, fieldOf, type Fields } from "../../../server/src/knowledge/schema";
import { isTest, partsOf, type Validator } from "../../../server/src/knowledge/validators";
import { allFields, byKind, compact, KINDS, mapFields, mapValues, type Schemas } from "../records";
import { errorsOf, masks, type Tally } from "./confirm";
import { configurationSetting, type Target } from "./probes";
import type { Binary, Diagnostic } from "./terraform";

interface Violation extends Target {
  /** The one demand of the field's validator that is broken. */
  readonly demand: Validator;
  readonly value: Subject;
}

const SAMPLE_SIZE = 600;
const MAX_DEPTH = 3;
const MOST_FIELDS = 2000;
const MAX_CONTRADICTED = 0.03;
const LONGEST = 70_000;
const TEXTS = [
  "",
  " ",
  "a",
  "ab",
  "abc",
  "Abc",
  "1abc",
  "abc-",
  "a--b",
  "a_b",
  "abc #1",
  "-1",
  "{",
];

/** Without the validators that the binary contradicts. It fails if those are more than a few. */
export function withConfirmedValidators(
  binary: Binary,
  schemas: Schemas,
): { schemas: Schemas; validators?: Tally } {
  const violations = sampleOf(schemas);
  if (violations.length === 0) return { schemas };
  const errors = errorsOf(
    binary,
    violations,
    (each, name) => configurationSetting(each, written(each.value), name),
    ({ summary, detail, snippet }: Diagnostic) => `${summary}\n${detail}\n${snippet?.code}`,
  );
  const verdicts = groupBy([...violations.entries()], ([at, each]) =>
    outcomeOf(each, errors[at] ?? []),
  );
  const contradicted = (verdicts.get("contradicted") ?? []).map(([, each]) => each);
  for (const { type, path, value } of contradicted)
    console.log(`  The binary takes ${written(value).slice(0, 40)} for ${path} of ${type}`);
  if (contradicted.length > Math.max(2, violations.length * MAX_CONTRADICTED))
    throw new Error(`${binary.provider} ${binary.version} contradicts too many validators.`);

  const isWrong = (type: string, path: string): boolean =>
    contradicted.some((each) => each.type === type && each.path === path);
  const kept = byKind((kind) =>
    mapValues(schemas[kind], (schema, type) => {
      if (!contradicted.some((each) => each.type === type)) return schema;
      const fields = mapFields(schema.fields, (field, path) =>
        isWrong(type, path) ? compact({ ...field, validator: undefined }) : field,
      );
      return { ...schema, fields };
    }),
  );
  const [confirmed = 0, masked = 0] = (["confirmed", "masked"] as const).map(
    (each) => verdicts.get(each)?.length,
  );
  return { schemas: kept, validators: { confirmed, masked, contradicted: contradicted.length } };
}

export function outcomeOf(
  { root, path, value }: Pick<Violation, "root" | "path" | "value">,
  errors: readonly string[],
): keyof Tally {
  const name = new RegExp(`\\b${path.split(".").at(-1)}\\b`);
  const text = typeof value === "string" && value.length > 2 ? value : undefined;
  const own = errors.filter(
    (error) => !/^"[\w.]+": (conflicts|all of|(only )?one of)/m.test(error),
  );
  if (own.some((error) => name.test(error) || (text && error.includes(text)))) return "confirmed";
  // An error within a set points at the block, and one that names no other field may be about this one.
  const namesOther = (error: string): boolean =>
    error.split(/\W+/).some((word) => fieldOf(root, word)?.required);
  const isMasked =
    errors.some((error) => masks(error, path)) ||
    own.some((error) => path.includes(".") || !namesOther(error));
  return isMasked ? "masked" : "contradicted";
}

/** Each distinct demand counts once, so that the commonest do not fill the sample. */
function sampleOf(schemas: Schemas): Violation[] {
  const distinct = new Map<string, Omit<Violation, "value"> & { field: Field }>();
  for (const kind of KINDS) {
    for (const [type, { fields: root }] of Object.entries(schemas[kind])) {
      if (isVast(root)) continue;
      for (const [path, field] of allFields(root, MAX_DEPTH)) {
        for (const demand of partsOf(field.validator, "all")) {
          const key = JSON.stringify(demand);
          const isBetter = path.length < (distinct.get(key)?.path.length ?? Infinity);
          if (isBetter) distinct.set(key, { kind, type, root, path, field, demand });
        }
      }
    }
  }
  const step = Math.ceil(distinct.size / SAMPLE_SIZE);
  return [...distinct.values()]
    .filter((_, index) => index % step === 0)
    .flatMap(({ field, ...target }) => {
      const value = violationOf(target.demand, field);
      return value === undefined ? [] : { ...target, value };
    });
}

/** A resource with a recursive schema takes seconds to validate. */
function isVast(root: Fields): boolean {
  const fields = allFields(root);
  for (let count = 0; count < MOST_FIELDS; count++) if (fields.next().done) return false;
  return true;
}

/** Of the values that break the demand, the one that breaks the fewest others. */
function violationOf(demand: Validator, { type, validator }: Field): Subject {
  const [collection, element] = typeof type === "object" ? type : [undefined, type];
  const bounds = boundsIn(demand);
  const lengths = bounds.filter(
    (bound) => Number.isInteger(bound) && bound >= 0 && bound < LONGEST,
  );
  const texts = [...textsNear(demand), ...lengths.map((length) => "a".repeat(length)), ...TEXTS];
  const plain: Subject[] = element === "number" ? [...bounds, 0, -1, 987_654] : texts;
  const candidates = plain.flatMap((each): Subject[] => {
    if (collection === undefined) return [each];
    if (collection !== "map") return [{ items: [each] }];
    return [
      { entries: new Map([["key", each]]) },
      { entries: new Map([[written(each).slice(1, -1), "a"]]) },
    ];
  });
  const broken = (value: Subject): number =>
    partsOf(validator, "all").filter((part) => breachOf(part, value)).length;
  return candidates
    .filter((value) => breachOf(demand, value))
    .sort((left, right) => broken(left) - broken(right))[0];
}

function testsIn(validator: Validator): Validator[] {
  if (!isTest(validator)) return validator.parts.flatMap(testsIn);
  return validator.kind === "each" ? testsIn(validator.element) : [validator];
}

/** The numbers just outside each range. */
function boundsIn(validator: Validator): number[] {
  return testsIn(validator)
    .flatMap((test) =>
      test.kind === "range" ? [(test.max ?? NaN) + 1, (test.min ?? NaN) - 1] : [],
    )
    .filter((bound) => Math.abs(bound) < 2 ** 31);
}

/** What is nearly right shows whether case matters. */
function textsNear(validator: Validator): string[] {
  return testsIn(validator).flatMap((test) => {
    if (test.kind === "resourceId") return test.template.replaceAll(/\{.*?\}/g, "a").toLowerCase();
    if (test.kind !== "oneOf") return "text" in test ? `${test.text}a${test.text}` : [];
    return test.values
      .slice(0, 1)
      .flatMap((each) => [each, each.toLowerCase(), each.toUpperCase()]);
  });
}

function written(value: Subject): string {
  if (typeof value !== "object")
    return JSON.stringify(value ?? null).replaceAll(/([$%])\{/g, "$1$1{");
  if ("items" in value) return `[${value.items.map(written).join(", ")}]`;
  const entries = "entries" in value ? [...value.entries] : [];
  return `{ ${entries.map(([key, each]) => `${written(key)} = ${written(each)}`).join(", ")} }`;
}
