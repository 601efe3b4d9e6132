/** Applies patches.yaml, which has the conditions of replacement that the miner cannot follow. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { satisfies } from "semver";
import { parse } from "yaml";
import type { Fields } from "../../server/src/knowledge/schema";
import { compact, mapFields, mapValues } from "./records";
import type { SourceRelease } from "./source-release";

export interface Patch {
  readonly types: readonly string[];
  /** The provider versions whose code was read. */
  readonly provider: string;
  /** By dotted path. `*` stands for each other field of which nothing is known. */
  readonly forceNew: Readonly<Record<string, string | boolean>>;
  readonly evidence: string;
}

export const PATCHES = parse(readFileSync(join(__dirname, "patches.yaml"), "utf8")) as Patch[];

export function patched(release: SourceRelease, version: string): SourceRelease {
  const patchedFields = (fields: Fields, type: string): Fields =>
    PATCHES.filter(
      (patch) => patch.types.includes(type) && satisfies(version, patch.provider),
    ).reduce(withPatch, fields);
  const resource = mapValues(release.schemas.resource, (schema, type) => ({
    ...schema,
    fields: patchedFields(schema.fields, type),
  }));
  const framework = mapValues(release.framework, patchedFields);
  return { ...release, schemas: { ...release.schemas, resource }, framework };
}

/** What the miner is sure of stands. */
function withPatch(fields: Fields, { forceNew }: Patch): Fields {
  return mapFields(fields, (field, path) => {
    const verdict = forceNew[path] ?? forceNew["*"];
    if (verdict === undefined || field.forceNew !== undefined) return field;
    return typeof verdict === "boolean"
      ? compact({ ...field, forceNew: verdict, forceNewIf: undefined })
      : { ...field, forceNewIf: verdict };
  });
}
