/** A release with a binary, and of its source only an index of the declarations. */
import { posix } from "node:path";
import { type Field, fieldAt, type ResourceSchema } from "../../../server/src/knowledge/schema";
import { withFrameworkBehaviour } from "../framework";
import { byKind, compact, mapFields, mapValues } from "../records";
import type { Mined } from ".";
import { confirmedByBinary } from "./binary-only";
import { gated } from "./gated";
import { type Provider, sourceOf } from "./provider";

/** The index lacks the SDK's exact lists of values, and the framework's constraints are not read. The binary has both. */
export async function fromIndex(provider: Provider, version: string): Promise<Mined> {
  const { framework } = await sourceOf(provider, version);
  const mined = await gated(provider, version);
  const { schemas: confirmed } = await confirmedByBinary(provider, version);
  const schemas = byKind((kind) =>
    mapValues(confirmed[kind], (schema, type) => {
      const own = mined.schemas[kind][type];
      if (own?.file !== undefined) return joined(own, schema);
      return withFrameworkBehaviour(schema, kind === "resource" ? framework[type] : undefined);
    }),
  );
  return { ...mined, schemas };
}

/** The index does not say which file held a declaration, so only its folder is named. */
function joined(own: ResourceSchema, confirmed: ResourceSchema): ResourceSchema {
  const fields = mapFields(own.fields, (field, path) => {
    const { allowed, allowsAnyCase, conflictsWith, exactlyOneOf, atLeastOneOf, requiredWith } =
      fieldAt(confirmed.fields, path) ?? {};
    const values: Field = field.allowed ? {} : { allowed, allowsAnyCase };
    const constraints = { conflictsWith, exactlyOneOf, atLeastOneOf, requiredWith };
    return compact({ ...constraints, ...values, ...field, at: field.at && "" });
  });
  const identity = confirmed.identity && compact({ ...confirmed.identity, at: undefined });
  return compact({ ...own, fields, identity, file: posix.dirname(own.file ?? "") });
}
