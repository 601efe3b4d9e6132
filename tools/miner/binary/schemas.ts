import type { Field } from "../../../server/src/knowledge/schema";
import { type ProviderJson, readSchema } from "../../../server/src/knowledge/schema-json";
import { byKind, compact, mapFields, mapValues, type Schemas } from "../records";

/**
 * A binary does not show which computed attributes its plan fills in, so all may be, but for these.
 * The small providers work their results out only when they apply, and time does so when it plans.
 */
const WAITS_FOR_APPLY: Readonly<Record<string, RegExp>> = {
  archive: /./,
  cloudinit: /./,
  local: /./,
  null: /./,
  random: /./,
  template: /./,
  time: /^$/,
  tls: /^(?!ready_for_renewal$)/,
};
const ASSIGNED_REMOTELY = /^(id|arn)$/;

export function schemasOfBinary(provider: string, json: ProviderJson): Schemas {
  const waitsForApply = WAITS_FOR_APPLY[provider] ?? ASSIGNED_REMOTELY;
  const withPlanning = (field: Field, path: string): Field => {
    const mayHaveDefault = field.optional === true && path !== "id";
    const isEarly = field.computed && (mayHaveDefault || !waitsForApply.test(path));
    return isEarly ? { ...field, plannedEarly: true } : field;
  };
  return byKind((kind) => {
    const types = kind === "resource" ? json.resource_schemas : json.data_source_schemas;
    return mapValues(types ?? {}, ({ block }) => {
      const schema = readSchema(block);
      const fields = mapFields(schema.fields, (field, path) =>
        compact(kind === "resource" ? withPlanning(field, path) : field),
      );
      return compact({ ...schema, fields });
    });
  });
}
