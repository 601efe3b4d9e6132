/** Makes the schemas of one release from what can be had of it. */
import { lt, major, minor } from "semver";
import { agreedSchema } from "../../server/src/knowledge/agreement";
import type { MinedRelease } from "../../server/src/knowledge/pack";
import type { ResourceSchema } from "../../server/src/knowledge/schema";
import { confirm, type Verdict } from "./binary/confirm";
import { type Probe, probesFor } from "./binary/probes";
import { schemasOfBinary } from "./binary/schemas";
import { schemaOfBinary } from "./binary/terraform";
import { carry, keepStated } from "./carry";
import { differences, type GateResult, overlay, passesGate } from "./gate";
import { carryIdentity } from "./identity";
import { byKind, compact, KINDS, mapValues, type Schemas } from "./records";
import { sourceRelease, type SourceRelease } from "./source-release";

export interface Provider {
  readonly name: string;
  readonly clone: string | undefined;
  readonly releases: readonly MinedRelease[];
}

/** How a release stood up to its binary. */
export interface Checks {
  readonly gate?: GateResult;
  readonly probes?: Record<Verdict["outcome"], number>;
}

export interface Release extends MinedRelease, Checks {
  readonly schemas: Schemas;
  readonly documented?: SourceRelease["documented"];
}

const SAMPLE_SIZE = 300;
/** With no binary to compare, this catches a registry that was read only in part. */
const MIN_DOCUMENTED = 0.9;

export async function mineRelease(provider: Provider, release: MinedRelease): Promise<Release> {
  const miners = { both: gated, source: fromSource, binary: fromBinary };
  return { ...release, ...(await miners[release.basis](provider, release.version)) };
}

type Mined = Omit<Release, keyof MinedRelease>;

async function gated(provider: Provider, version: string): Promise<Mined> {
  const { schemas: mined } = await sourceOf(provider, version);
  const real = binaryOf(provider, version);
  const pairs = KINDS.flatMap((kind) =>
    Object.entries(real[kind]).map(([type, schema]) => ({
      type: kind === "data" ? `data.${type}` : type,
      schema,
      source: mined[kind][type],
    })),
  );
  const found = pairs.filter(({ source }) => source !== undefined);
  const mismatches = found.flatMap(({ type, schema, source }) => {
    const paths = differences(source?.fields, schema.fields);
    return paths.length > 0 ? [`${type}: ${paths.slice(0, 3).join(", ")}`] : [];
  });
  for (const mismatch of mismatches) console.log(`  Differs from the binary: ${mismatch}`);
  const gate = {
    total: pairs.length,
    found: found.length,
    matched: found.length - mismatches.length,
  };
  if (!passesGate(gate))
    throw new Error(`${provider.name} ${version} fails the gate: ${JSON.stringify(gate)}`);

  const schemas = byKind((kind) =>
    mapValues(real[kind], (schema, type) => {
      const source = mined[kind][type];
      return source ? overlay(source, schema) : schema;
    }),
  );
  const verdicts = confirm({ provider: provider.name, version }, sample(probesFor(schemas)));
  const contradicted = verdicts.filter(({ outcome }) => outcome === "contradicted");
  if (contradicted.length > 0) {
    const facts = contradicted.map(({ probe }) => `${probe.type}: ${probe.fact} of ${probe.path}`);
    (process.env.LAX
      ? console.log
      : (text: string) => {
          throw new Error(text);
        })(`${provider.name} ${version} contradicts what was mined:\n${facts.join("\n")}`);
  }
  return { schemas, gate, probes: tally(verdicts) };
}

/** The nearest binary lends it the types of the plugin framework, and shows which types the miner misreads. */
async function fromSource(provider: Provider, version: string): Promise<Mined> {
  const { schemas: mined, documented } = await sourceOf(provider, version);
  if (Object.keys(mined.resource).length < documented.resource.length * MIN_DOCUMENTED) {
    throw new Error(`${provider.name} ${version} documents many more resources than were found.`);
  }
  const nearest = nearestWithBinary(provider, version);
  if (nearest === undefined) return { schemas: mined, documented };
  const real = binaryOf(provider, nearest.version);
  const reference =
    nearest.basis === "both" ? await sourceOf(provider, nearest.version) : undefined;

  const schemas = byKind((kind) => {
    const types: Record<string, ResourceSchema> = { ...mined[kind] };
    for (const [type, schema] of Object.entries(real[kind])) {
      const [own, compared] = [types[type], reference?.schemas[kind][type]];
      const misread = compared ? differences(compared.fields, schema.fields) : [];
      if (own ? misread.length > 0 : documented[kind].includes(type)) {
        types[type] = borrow(own, schema, misread);
      }
    }
    return types;
  });
  return { schemas, documented };
}

/** Takes the arguments that hold a misread path, or all of them, loosely from another release's binary. */
function borrow(
  own: ResourceSchema | undefined,
  real: ResourceSchema,
  misread: readonly string[],
): ResourceSchema {
  const loose = agreedSchema(own, real)?.fields ?? {};
  const isRead = (name: string): boolean => !misread.some((path) => path.split(".")[0] === name);
  const fields = mapValues(
    loose,
    (field, name) => (isRead(name) ? own?.fields[name] : undefined) ?? field,
  );
  return { ...own, fields, isApproximate: true };
}

async function fromBinary(provider: Provider, version: string): Promise<Mined> {
  const binary = { provider: provider.name, version };
  const json = schemaOfBinary(binary);
  const real = schemasOfBinary(provider.name, json);
  const base = provider.releases.findLast(
    (each) => each.basis !== "binary" && lt(each.version, version),
  );
  if (base === undefined) return { schemas: real };

  const { schemas: earlier } = await sourceOf(provider, base.version);
  const carried = byKind((kind) =>
    mapValues(real[kind], (schema, type) => carry(earlier[kind][type], schema)),
  );
  const verdicts = confirm(binary, probesFor(carried));
  const schemas = byKind((kind) =>
    mapValues(carried[kind], (schema, type) => {
      const own = verdicts.filter(({ probe }) => probe.kind === kind && probe.type === type);
      if (kind === "data") return keepStated(schema, own);
      const source = earlier.resource[type];
      // Early releases list a type here without saying what its identity is.
      const { attributes } = json.resource_identity_schemas?.[type] ?? {};
      const declared = attributes && { attributes };
      const identity = carryIdentity({ type, fields: schema.fields, earlier: source, declared });
      const location = identity?.at ? { locatedIn: source?.locatedIn, file: source?.file } : {};
      return compact({ ...keepStated(schema, own), ...location, identity });
    }),
  );
  return { schemas, probes: tally(verdicts) };
}

function sourceOf({ name, clone }: Provider, version: string): Promise<SourceRelease> {
  if (clone === undefined) throw new Error(`Mining ${name} takes its git clone: give --clone.`);
  return sourceRelease(name, version, clone);
}

function binaryOf({ name }: Provider, version: string): Schemas {
  return schemasOfBinary(name, schemaOfBinary({ provider: name, version }));
}

function nearestWithBinary({ releases }: Provider, version: string): MinedRelease | undefined {
  const distance = (release: MinedRelease): number =>
    Math.abs(minor(release.version) - minor(version));
  return releases
    .filter((each) => each.basis !== "source" && major(each.version) === major(version))
    .sort((left, right) => distance(left) - distance(right))[0];
}

/** Evenly spread, and half of them constraints, of which there are fewer than enums. */
function sample(probes: readonly Probe[]): Probe[] {
  return [true, false].flatMap((isEnum) => {
    const family = probes.filter(({ fact }) => (fact === "allowed") === isEnum);
    const step = Math.ceil(family.length / (SAMPLE_SIZE / 2));
    return family.filter((_, index) => index % step === 0);
  });
}

function tally(verdicts: readonly Verdict[]): Checks["probes"] {
  const counts = { confirmed: 0, contradicted: 0, masked: 0 };
  for (const { outcome } of verdicts) counts[outcome]++;
  return counts;
}
