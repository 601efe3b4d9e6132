import {
  type Field,
  fieldOf,
  type Fields,
  isSettable,
  type MinedIdentity,
} from "../../../server/src/knowledge/schema";
import type { Declaration } from "../go/source";
import { Closure } from "../go/values";
import type { Registered } from "../registry";
import type { Flow } from "./flow";

/** One resource type of one release. */
export interface ResourceCode {
  readonly type: string;
  readonly fields: Fields;
  /** Each is a function, a method or a function literal, with the file that holds it. */
  readonly create: Declaration | undefined;
  readonly read: Declaration | undefined;
  readonly delete: Declaration | undefined;
}

/** `registered` is undefined for a resource that is not written with the plugin SDK. */
export function codeOf(
  type: string,
  fields: Fields,
  registered: Registered | undefined,
): ResourceCode {
  const operation = (verb: string): Declaration | undefined =>
    [verb, `${verb}Context`, `${verb}WithoutTimeout`]
      .map((name) => registered?.resource.get(name))
      .find((value) => value instanceof Closure);
  return {
    type,
    fields,
    create: registered?.create,
    read: operation("Read"),
    delete: operation("Delete"),
  };
}

/** Whether two instances that both leave an optional argument out get the same value for it. */
export type MayBeLeftOut = (name: string, field: Field) => boolean;

/** Undefined unless the flow is made of nothing but arguments that a configuration can set. */
export function identityOf(
  flow: Flow,
  fields: Fields,
  mayBeLeftOut: MayBeLeftOut,
): MinedIdentity | undefined {
  if (flow.isOpaque) return undefined;
  const always: string[] = [];
  const optional: string[] = [];
  for (const name of flow.arguments.toSorted()) {
    const field = fieldOf(fields, name);
    if (name === "id" || field === undefined || !isSettable(field)) return undefined;
    const isNeeded = field.required || flow.needed.includes(name) || !mayBeLeftOut(name, field);
    if (isNeeded && field.fields && !field.required) return undefined;
    (isNeeded && !field.fields ? always : optional).push(name);
  }
  return { arguments: always, ...(optional.length > 0 && { optionalArguments: optional }) };
}

export function namesOf(identity: MinedIdentity): string[] {
  return [...identity.arguments, ...(identity.optionalArguments ?? [])];
}

export function canSet(fields: Fields, name: string): boolean {
  const field = fieldOf(fields, name);
  return name !== "id" && field !== undefined && isSettable(field);
}
