/** Mines one release from its source alone. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { ResourceSchema, SchemaKind } from "../../server/src/knowledge/schema";
import { cachedAsync } from "./cache";
import { type Files, filesAtTag } from "./go/files";
import { GoSource } from "./go/source";
import { codeOf, mineIdentity } from "./identity";
import { byKind, compact, type Schemas } from "./records";
import { readRegistry, type Registered } from "./registry";
import { ResourceReader } from "./sdk/resource";

export interface SourceRelease {
  readonly schemas: Schemas;
  /** The types that have a page in its documentation, which those of the plugin framework have too. */
  readonly documented: Record<SchemaKind, readonly string[]>;
}

/** Editing the code that reads a provider's source makes the cached results stale. */
const MINING_CODE = readdirSync(__dirname, { recursive: true, encoding: "utf8" })
  .filter((path) => /^((go|sdk|identity)\/.*|registry|source-release)\.ts$/.test(path))
  .sort()
  .map((path) => readFileSync(join(__dirname, path), "utf8"))
  .join();

export function sourceRelease(
  provider: string,
  version: string,
  clone: string,
): Promise<SourceRelease> {
  return cachedAsync(`${provider}-${version}-source`, MINING_CODE, () =>
    mineSource(provider, version, filesAtTag(clone, `v${version}`)),
  );
}

export async function mineSource(
  provider: string,
  version: string,
  files: Files,
): Promise<SourceRelease> {
  const source = await GoSource.open(files);
  const registry = readRegistry(source);
  const reader = new ResourceReader(registry.evaluator);
  const read = (kind: SchemaKind, type: string, registered: Registered): ResourceSchema => {
    const schema = { ...reader.read(registered.resource), locatedIn: version };
    if (kind === "data") return schema;
    return compact({ ...schema, identity: mineIdentity(codeOf(type, schema.fields, registered)) });
  };
  const schemas = byKind((kind) =>
    Object.fromEntries([...registry[kind]].map(([type, each]) => [type, read(kind, type, each)])),
  );
  source.close();
  return { schemas, documented: byKind((kind) => documentedTypes(provider, kind, files)) };
}

function documentedTypes(provider: string, kind: SchemaKind, { paths }: Files): string[] {
  const page = new RegExp(`^website/docs/${kind[0]}/(?:${provider}_)?(\\w+)\\.`);
  return paths.flatMap((path) => page.exec(path)?.[1] ?? []).map((name) => `${provider}_${name}`);
}
