/** ConflictsWith, ExactlyOneOf, AtLeastOneOf and RequiredWith. The SDK's keys have indexes: `logs.0.http_logs`. */
import { type Behaviour, fieldAt, type Fields } from "../../../server/src/knowledge/schema";
import { stringsOf, type Struct } from "../go/values";
import { ancestorsOf, compact, mapFields } from "../records";

export const CONSTRAINTS = [
  "conflictsWith",
  "exactlyOneOf",
  "atLeastOneOf",
  "requiredWith",
] as const;

export type Constraint = (typeof CONSTRAINTS)[number];

/** With the SDK's keys, until `withResolvedConstraints` has seen the whole resource. */
export function constraintsOf(schema: Struct): Behaviour {
  const keysOf = (name: string): string[] | undefined => {
    const keys = stringsOf(schema.get(name));
    return keys?.length ? keys : undefined;
  };
  return {
    conflictsWith: keysOf("ConflictsWith"),
    exactlyOneOf: keysOf("ExactlyOneOf"),
    atLeastOneOf: keysOf("AtLeastOneOf"),
    requiredWith: keysOf("RequiredWith"),
  };
}

export function withResolvedConstraints(root: Fields): Fields {
  return mapFields(root, (field, path) => {
    if (CONSTRAINTS.every((name) => field[name] === undefined)) return field;
    const others = (keys: readonly string[] = []): string[] | undefined => {
      const paths = keys
        .flatMap((key) => pathOfKey(root, key) ?? [])
        .filter((each) => each !== path);
      return paths.length > 0 ? sortedSet(paths) : undefined;
    };
    const group = (keys: readonly string[] | undefined): string[] | undefined =>
      keys && groupOfKeys(root, [...keys, keyOfPath(path)]);
    return compact({
      ...field,
      conflictsWith: others(field.conflictsWith),
      exactlyOneOf: group(field.exactlyOneOf),
      atLeastOneOf: group(field.atLeastOneOf),
      requiredWith: others(field.requiredWith),
    });
  });
}

/** A group with a member left out would forbid too much, so it is all or nothing. */
export function groupOfKeys(root: Fields, keys: readonly string[]): string[] | undefined {
  const paths = keys.map((key) => pathOfKey(root, key));
  return paths.every((path) => path !== undefined) ? sortedSet(paths) : undefined;
}

export function keyOfPath(path: string): string {
  return path.replaceAll(".", ".0.");
}

/** Undefined unless the key names one field for certain, which takes a list of one block at each step. */
function pathOfKey(root: Fields, key: string): string | undefined {
  const path = key.replaceAll(".0.", ".");
  const parents = ancestorsOf(path).map((each) => fieldAt(root, each));
  const isSingle = parents.every((parent) => parent?.nesting === "list" && parent.maxItems === 1);
  return isSingle && keyOfPath(path) === key && fieldAt(root, path) ? path : undefined;
}

function sortedSet(paths: readonly string[]): string[] {
  return [...new Set(paths)].sort();
}
