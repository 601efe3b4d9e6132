/** Writes, for a mined fact, a resource that breaks it. */
import {
  type Field,
  fieldAt,
  type Fields,
  type SchemaKind,
  type TypeSpec,
} from "../../../server/src/knowledge/schema";
import { allFields, ancestorsOf, KINDS, type Schemas } from "../records";
import { type Constraint, CONSTRAINTS } from "../sdk/constraints";

/** One field of one type. */
export interface Target {
  readonly kind: SchemaKind;
  readonly type: string;
  readonly root: Fields;
  readonly path: string;
}

export interface Probe extends Target {
  readonly fact: Constraint | Limit | "allowed";
  /** The other field of a conflict, or the second member of a group that is set. */
  readonly other?: string;
}

const LIMITS = ["minItems", "maxItems"] as const;

export type Limit = (typeof LIMITS)[number];

type Breach = Pick<Probe, "fact" | "other">;

/** Recursive schemas repeat their facts at each level, and take seconds to validate. */
const MAX_DEPTH = 5;

/** The values of fields that only have to be set. */
export const FILLER = { string: "x", number: "1" };

export function probesFor(schemas: Schemas, breachesOf = constraintsAndEnums): Probe[] {
  return KINDS.flatMap((kind) =>
    Object.entries(schemas[kind]).flatMap(([type, { fields: root }]) =>
      [...allFields(root, MAX_DEPTH)].flatMap(([path, field]) =>
        breachesOf(field, path).map((fact) => ({ kind, type, root, path, ...fact })),
      ),
    ),
  );
}

/** Those of a list of plain values, which the binary's schema leaves out. */
export function hiddenLimits(field: Field): { fact: Limit }[] {
  return LIMITS.filter((fact) => field.type && field[fact]).map((fact) => ({ fact }));
}

function constraintsAndEnums(field: Field, path: string): Breach[] {
  return ([...CONSTRAINTS, "allowed"] as const).flatMap<Breach>((fact) => {
    const named = field[fact];
    if (named === undefined) return [];
    if (fact === "conflictsWith") return named.map((other) => ({ fact, other }));
    return [
      { fact, other: fact === "exactlyOneOf" ? named.find((each) => each !== path) : undefined },
    ];
  });
}

function addWritten(written: Set<string>, root: Fields, path: string, needsCompany = true): void {
  if (written.has(path)) return;
  written.add(path);
  // The SDK stops at a field's first error, so one that lacks its company would hide the violation.
  const company = needsCompany ? (fieldAt(root, path)?.requiredWith ?? []) : [];
  for (const each of [...company, ...ancestorsOf(path)]) addWritten(written, root, each);
}

/** A resource with what it requires, in which the target has this code for its value. */
export function configurationSetting(target: Target, code: string, name: string): string {
  const written = new Set<string>();
  addWritten(written, target.root, target.path);
  return blockWith(target, written, name, (path) => (path === target.path ? code : undefined));
}

export function configurationOf(probe: Probe, name: string): string {
  const written = new Set<string>();
  const write = (path: string, needsCompany = true): void =>
    addWritten(written, probe.root, path, needsCompany);
  const isLeftOut =
    probe.fact === "atLeastOneOf" || (probe.fact === "exactlyOneOf" && !probe.other);
  if (isLeftOut) ancestorsOf(probe.path).forEach((each) => write(each));
  else write(probe.path, probe.fact !== "requiredWith");
  if (probe.other) write(probe.other, false);

  return blockWith(probe, written, name, (path, field) => {
    if (path !== probe.path) return undefined;
    if (isLimit(probe.fact)) return beyondLimit(field, probe.fact);
    return probe.fact === "allowed" ? valueOf(field, refusedValue(field)) : undefined;
  });
}

/** A resource with what it requires, and with these paths. */
export function configurationWith(
  type: string,
  root: Fields,
  written: readonly string[],
  name: string,
): string {
  return blockWith({ kind: "resource", type, root }, new Set(written), name, () => undefined);
}

function blockWith(
  { kind, type, root }: Pick<Probe, "kind" | "type" | "root">,
  written: ReadonlySet<string>,
  name: string,
  specialValue: (path: string, field: Field) => string | undefined,
): string {
  const body = (fields: Fields, prefix: string): string[] =>
    Object.entries(fields).flatMap(([key, field]) => {
      const path = prefix + key;
      if (!field.required && !written.has(path)) return [];
      if (field.fields && field.form !== "objects") {
        const block = [`${key} {`, ...body(field.fields, `${path}.`), "}"];
        return Array.from({ length: field.minItems ?? 1 }, () => block).flat();
      }
      return [`${key} = ${specialValue(path, field) ?? valueOf(field, FILLER.string)}`];
    });
  return [`${kind} "${type}" "${name}" {`, ...body(root, ""), "}\n"].join("\n");
}

function valueOf({ type = "dynamic", minItems }: Field, text: string): string {
  return sampleOf(type, text, minItems);
}

export function isLimit(fact: Probe["fact"]): fact is Limit {
  return fact === "minItems" || fact === "maxItems";
}

/** Numbers convert to strings, and differ, as a set's elements must. */
function beyondLimit({ minItems = 1, maxItems = 0 }: Field, limit: Limit): string {
  const length = limit === "minItems" ? minItems - 1 : maxItems + 1;
  return JSON.stringify(Array.from({ length }, (_, index) => index));
}

/** Where case is said to matter, an allowed value in the wrong case tests that too. */
function refusedValue({ allowed = [], allowsAnyCase }: Field): string {
  const recased = allowed.flatMap((value) => [value.toLowerCase(), value.toUpperCase()]);
  return (
    (allowsAnyCase ? undefined : recased.find((value) => !allowed.includes(value))) ?? "refused"
  );
}

function sampleOf(type: TypeSpec, text: string, count = 1): string {
  if (type === "bool") return "true";
  if (type === "number") return text === FILLER.string ? FILLER.number : "987654";
  if (typeof type === "string") return JSON.stringify(text);
  if (type[0] === "object" || type[0] === "tuple") return "null";
  const element = sampleOf(type[1], text);
  if (type[0] === "map") return `{ key = ${element} }`;
  return `[${Array.from({ length: count }, () => element).join(", ")}]`;
}
