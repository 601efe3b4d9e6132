/** The releases whose schemas are known: those in the packs, and a few more binaries. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { compare } from "semver";
import { parse } from "yaml";
import type { NameKind } from "../../../server/src/knowledge/history";
import { Knowledge } from "../../../server/src/knowledge/knowledge";
import { fieldOf, type Fields, type ResourceSchema } from "../../../server/src/knowledge/schema";
import { type BlockJson, readSchema } from "../../../server/src/knowledge/schema-json";
import { readFacts, readPack } from "../../facts";
import { type Binary, schemaOfBinary } from "../binary/terraform";
import { mapValues } from "../records";
import type { Provider } from "../release";

type Types = Readonly<Record<string, ResourceSchema>>;
type TypesJson = Readonly<Record<string, { readonly block: BlockJson }>>;

export interface Snapshot {
  readonly version: string;
  /** Without a binary, it has no provider block, and lacks the types that use the plugin framework. */
  readonly hasBinary: boolean;
  readonly types: Readonly<Partial<Record<NameKind, Types>>>;
}

/** Oldest first. */
export function snapshotsOf({ name, releases }: Provider): Snapshot[] {
  const knowledge = new Knowledge({ readFacts, readPack });
  const mined = releases.map(({ version, basis }): Snapshot => {
    const pack = knowledge.pack(name, version);
    if (pack === undefined) throw new Error(`${name} ${version} is in no pack. Mine it first.`);
    const packed = (kind: "resource" | "data"): Types =>
      Object.fromEntries(
        pack.types(kind).flatMap((type) => {
          const schema = pack.schema(kind, type, version);
          return schema ? [[type, schema]] : [];
        }),
      );
    const hasBinary = basis !== "source";
    const others = hasBinary ? snapshotOfBinary({ provider: name, version }).types : {};
    const types = { ...others, resource: packed("resource"), data: packed("data") };
    return { version, hasBinary, types };
  });
  const listed = parse(readFileSync(join(__dirname, "binaries.yaml"), "utf8")) as Partial<
    Record<string, string[]>
  >;
  const further = (listed[name] ?? [])
    .filter((version) => !releases.some((release) => release.version === version))
    .map((version) => snapshotOfBinary({ provider: name, version }));
  const all = [...mined, ...further].sort((left, right) => compare(left.version, right.version));
  return withRequiredSettings(all);
}

/** Once a provider takes up the plugin framework, its schema hides the limits on its own blocks. They still hold. */
function withRequiredSettings(snapshots: readonly Snapshot[]): Snapshot[] {
  let earlier: Fields = {};
  return snapshots.map((snapshot) => {
    const settings = snapshot.types.provider?.[""]?.fields;
    if (settings === undefined) return snapshot;
    earlier = mapValues(settings, (field, name) => {
      const hidesLimits = field.form === "block" && field.maxItems === undefined;
      const before = fieldOf(earlier, name);
      return hidesLimits && before?.required ? { ...field, required: true } : field;
    });
    return { ...snapshot, types: { ...snapshot.types, provider: { "": { fields: earlier } } } };
  });
}

export function snapshotOfBinary(binary: Binary): Snapshot {
  const json: ReturnType<typeof schemaOfBinary> & { ephemeral_resource_schemas?: TypesJson } =
    schemaOfBinary(binary);
  const read = (types: TypesJson = {}): Types => mapValues(types, ({ block }) => readSchema(block));
  const types = {
    resource: read(json.resource_schemas),
    data: read(json.data_source_schemas),
    ephemeral: read(json.ephemeral_resource_schemas),
    provider: read({ "": json.provider ?? { block: {} } }),
  };
  return { version: binary.version, hasBinary: true, types };
}
