/**
 * Reads constraints off a binary's errors, for a release whose source cannot be had. Each resource is
 * validated twice: with only what it requires, and with every top-level field set.
 */
import {
  type Field,
  fieldOf,
  type Fields,
  isSettable,
  type ResourceSchema,
} from "../../../server/src/knowledge/schema";
import { mapValues } from "../records";
import { groupOfKeys } from "../sdk/constraints";
import { errorsOf } from "./confirm";
import { configurationWith } from "./probes";
import type { Binary } from "./terraform";

interface Discovery {
  /** The top-level field that states it. */
  readonly name: string;
  readonly fact: "conflictsWith" | "exactlyOneOf" | "atLeastOneOf";
  readonly paths: readonly string[];
}

/** Terraform or the SDK adds these to every resource. */
const UNIVERSAL = new Set(["id", "timeouts"]);

const FRAMEWORK_GROUPS = new Map<string, Discovery["fact"]>([
  ["Exactly one of these attributes must be configured", "exactlyOneOf"],
  ["At least one of these attributes must be configured", "atLeastOneOf"],
  ["These attributes cannot be configured together", "conflictsWith"],
]);

type Resources = Readonly<Record<string, ResourceSchema>>;

export function withDiscovered(binary: Binary, resources: Resources): Resources {
  const trials = Object.entries(resources).flatMap(([type, { fields }]) => {
    const optional = Object.keys(fields).filter(
      (name) => fields[name]?.optional && !UNIVERSAL.has(name),
    );
    return optional.length < 2 ? [] : [[], optional].map((written) => ({ type, fields, written }));
  });
  const errors = errorsOf(binary, trials, ({ type, fields, written }, name) =>
    configurationWith(type, fields, written, name),
  );
  return mapValues(resources, (schema, type) => {
    const own = trials.flatMap((trial, index) =>
      trial.type === type ? (errors[index] ?? []) : [],
    );
    return withConstraintsIn(own, schema);
  });
}

export function withConstraintsIn(
  errors: readonly string[],
  schema: ResourceSchema,
): ResourceSchema {
  const fields: Record<string, Field> = { ...schema.fields };
  for (const error of errors) {
    const found = [...inSdkError(error, fields), ...inFrameworkError(error, fields)];
    for (const { name, fact, paths } of found) {
      const known = fact === "conflictsWith" ? (fields[name]?.conflictsWith ?? []) : [];
      fields[name] = { ...fields[name], [fact]: [...new Set([...known, ...paths])] };
    }
  }
  return { ...schema, fields };
}

function inSdkError(error: string, fields: Fields): Discovery[] {
  const [, name = "", complaint = ""] = /^"(\w+)": (.*)/m.exec(error) ?? [];
  const conflict = /^conflicts with ([\w.]+)$/.exec(complaint)?.[1];
  const group = /^(?:only )?one of `(.*?)`/.exec(complaint)?.[1];
  const keys = conflict ?? group;
  const paths = keys === undefined ? undefined : groupOfKeys(fields, keys.split(","));
  if (!paths || !fieldOf(fields, name)) return [];
  if (conflict) return [{ name, fact: "conflictsWith", paths }];
  const isExact = error.startsWith("Invalid combination of arguments");
  return [{ name, fact: isExact ? "exactlyOneOf" : "atLeastOneOf", paths }];
}

/** Only among plain arguments: the framework takes an absent block for an empty list, not for null. */
function inFrameworkError(error: string, fields: Fields): Discovery[] {
  const pair = /^Attribute "(\w+)" cannot be specified when "(\w+)" is specified$/m.exec(error);
  const [, opening = "", list = ""] = /^(.*): \[([\w,]+)\]$/m.exec(error) ?? [];
  const fact = pair ? "conflictsWith" : FRAMEWORK_GROUPS.get(opening);
  const names = (pair ? pair.slice(1) : list.split(",")).sort();
  const isPlain = (name: string): boolean => {
    const field = fieldOf(fields, name);
    return field?.type !== undefined && isSettable(field);
  };
  if (fact === undefined || !names.every(isPlain)) return [];
  return names.map((name) => {
    const paths = fact === "conflictsWith" ? names.filter((other) => other !== name) : names;
    return { name, fact, paths };
  });
}
