/** Mines one release from its source alone. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Field, Fields, ResourceSchema, SchemaKind } from "../../server/src/knowledge/schema";
import { awsConstantOf } from "./aws/enums";
import { filesOfIndex } from "./aws/index-files";
import { schemasOfBinary } from "./binary/schemas";
import { cachedAsync } from "./cache";
import { FrameworkReader, withFrameworkBehaviour } from "./framework";
import { FrameworkSchema } from "./framework-schema";
import { type Files, filesAtTag } from "./go/files";
import { GoSource } from "./go/source";
import type { Struct } from "./go/values";
import { codeOf, mineIdentity } from "./identity";
import { byKind, compact, type Schemas } from "./records";
import { prefixOf, readRegistry, type Registered } from "./registry";
import { ResourceReader } from "./sdk/resource";

export interface SourceRelease {
  readonly schemas: Schemas;
  /** The behaviour of the resources that use the plugin framework. */
  readonly framework: Readonly<Record<string, Fields>>;
  /** The types that have a page in its documentation, which those of the plugin framework have too. */
  readonly documented: Record<SchemaKind, readonly string[]>;
}

/** Editing the code that reads a provider's source makes the cached results stale. */
const MINING_CODE = readdirSync(__dirname, { recursive: true, encoding: "utf8" })
  .filter((path) =>
    /^((aws|conditions|go|sdk|identity|validators)\/.*|framework.*|registry|source-release)\.ts$/.test(
      path,
    ),
  )
  .sort()
  .map((path) => readFileSync(join(__dirname, path), "utf8"))
  .join();

/** aws adds it as it starts, and has a change replace the resource. */
const REGION: Field = { type: "string", optional: true, computed: true, plannedEarly: true };

export function sourceRelease(
  provider: string,
  version: string,
  clone: string,
  isIndex: boolean,
): Promise<SourceRelease> {
  return cachedAsync(`${provider}-${version}-source`, MINING_CODE, () => {
    const files = filesAtTag(clone, `v${version}`);
    return mineSource(provider, version, isIndex ? filesOfIndex(files) : files, !isIndex);
  });
}

export async function mineSource(
  provider: string,
  version: string,
  files: Files,
  withIdentities = true,
): Promise<SourceRelease> {
  const source = await GoSource.open(files);
  const registry = readRegistry(source, provider);
  const reader = new ResourceReader(registry.evaluator, awsConstantOf);
  const read = (kind: SchemaKind, type: string, registered: Registered): ResourceSchema => {
    const declared = reader.read(registered.resource);
    const { region = REGION } = declared.fields;
    const added = registry.regional[kind].has(type) && {
      region: { ...region, forceNew: kind === "resource" },
    };
    const schema = { ...declared, fields: { ...declared.fields, ...added }, locatedIn: version };
    if (kind === "data" || !withIdentities) return schema;
    return compact({ ...schema, identity: mineIdentity(codeOf(type, schema.fields, registered)) });
  };
  const frameworkReader = new FrameworkReader(registry.evaluator, awsConstantOf);
  const readDeclared = (kind: SchemaKind, resource: Struct): ResourceSchema => {
    const { block, isApproximate } = new FrameworkSchema(registry.evaluator, kind, resource);
    const json = {
      [kind === "data" ? "data_source_schemas" : "resource_schemas"]: { it: { block } },
    };
    const { it: schema = { fields: {} } } = schemasOfBinary(provider, json)[kind];
    return compact({
      ...withFrameworkBehaviour(schema, frameworkReader.read(resource)),
      file: resource.type.declaration?.file.path,
      locatedIn: version,
      isApproximate: isApproximate || undefined,
    });
  };
  const schemas = byKind((kind) =>
    Object.fromEntries([
      ...[...registry[kind]].map(([type, each]) => [type, read(kind, type, each)] as const),
      ...[...registry.declared[kind]].map(
        ([type, each]) => [type, readDeclared(kind, each)] as const,
      ),
    ]),
  );
  const framework = Object.fromEntries(
    [...registry.framework].map(([type, each]) => {
      const fields = frameworkReader.read(each);
      return [
        type,
        registry.regional.resource.has(type) ? { ...fields, region: { forceNew: true } } : fields,
      ];
    }),
  );
  source.close();
  return {
    schemas,
    framework,
    documented: byKind((kind) => documentedTypes(prefixOf(provider), kind, files)),
  };
}

function documentedTypes(prefix: string, kind: SchemaKind, { paths }: Files): string[] {
  const folder = `website/docs/${kind[0]}|docs/${kind === "data" ? "data-sources" : "resources"}`;
  const page = new RegExp(`^(?:${folder})/(?:${prefix}_)?(\\w+)\\.(?:html|markdown|md)`);
  return paths.flatMap((path) => page.exec(path)?.[1] ?? []).map((name) => `${prefix}_${name}`);
}
