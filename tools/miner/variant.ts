/** Keeps the pack of a provider such as google-beta small. `VariantPack` reads the result. */
import { isDeepStrictEqual } from "node:util";
import type { Pack } from "../../server/src/knowledge/pack";
import type { ResourceSchema, SchemaKind } from "../../server/src/knowledge/schema";
import { byKind, mapValues } from "./records";
import type { Release } from "./release";

const AS_IN_BASE: ResourceSchema = { fields: {} };

/** Empties each type that is the same as the base provider's in every mined release. */
export function withoutShared(releases: readonly Release[], base: Pack): Release[] {
  const isShared = (kind: SchemaKind, type: string): boolean =>
    releases.every(({ version, schemas }) =>
      isDeepStrictEqual(
        contentOf(schemas[kind][type]),
        contentOf(base.schema(kind, type, version)),
      ),
    );
  const shared = byKind((kind) => new Set(base.types(kind).filter((type) => isShared(kind, type))));
  return releases.map((release) => ({
    ...release,
    schemas: byKind((kind) =>
      mapValues(release.schemas[kind], (schema, type) =>
        shared[kind].has(type) ? AS_IN_BASE : schema,
      ),
    ),
  }));
}

/** Without where its code stands. A field that is called `at` is no text. */
function contentOf(schema: ResourceSchema | undefined): unknown {
  const { fields, identity, deprecated } = schema ?? {};
  const text = JSON.stringify({ fields, identity, deprecated }, (key, value: unknown) =>
    key === "at" && typeof value === "string" ? undefined : value,
  );
  return JSON.parse(text);
}
