import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, constants } from "node:zlib";
import major from "semver/functions/major";
import type { PackIndex } from "../../server/src/knowledge/pack";
import type { Fields, ResourceSchema, SchemaKind } from "../../server/src/knowledge/schema";
import { packFileName } from "../../server/src/node/packs";
import { PACKS_FOLDER } from "../facts";

export type Schemas = Record<SchemaKind, Record<string, ResourceSchema>>;

export function writePack(provider: string, release: string, schemas: Schemas): void {
  const lines = new Map<string, number>();
  const lineOf = (value: unknown): number => {
    const text = JSON.stringify(value);
    if (!lines.has(text)) lines.set(text, lines.size + 1);
    return lines.get(text) ?? 0;
  };
  const store = <Holder extends { fields?: Fields }>(holder: Holder): unknown => {
    if (holder.fields === undefined) return holder;
    const fields = Object.entries(holder.fields).map(([name, field]) => [name, store(field)]);
    return { ...holder, fields: lineOf(Object.fromEntries(fields)) };
  };
  const storeAll = (kind: SchemaKind): Record<string, number> =>
    Object.fromEntries(
      Object.entries(schemas[kind]).map(([type, schema]) => [type, lineOf(store(schema))]),
    );

  const index: PackIndex = { release, resource: storeAll("resource"), data: storeAll("data") };
  const text = [JSON.stringify(index), ...lines.keys()].join("\n");
  const packed = brotliCompressSync(text, { params: { [constants.BROTLI_PARAM_LGWIN]: 24 } });
  writeFileSync(join(PACKS_FOLDER, packFileName(provider, major(release))), packed);
}
