/** A release whose source cannot be had. */
import { gt, lt } from "semver";
import type { MinedRelease } from "../../../server/src/knowledge/pack";
import type { Fields, SchemaKind } from "../../../server/src/knowledge/schema";
import { confirm, tally } from "../binary/confirm";
import { withDiscovered } from "../binary/discover";
import { hiddenLimits, probesFor } from "../binary/probes";
import { schemasOfBinary } from "../binary/schemas";
import { schemaOfBinary } from "../binary/terraform";
import { carry, keepStated, withReplacementBetween, withValidatorsBetween } from "../carry";
import { carryIdentity } from "../identity";
import { byKind, compact, mapValues } from "../records";
import type { SourceRelease } from "../source-release";
import type { Mined } from ".";
import { type Provider, sourceOf } from "./provider";

export async function fromBinary(provider: Provider, version: string): Promise<Mined> {
  const confirmed = await confirmedByBinary(provider, version);
  const base = lastWithSource(provider, version);
  const later = provider.releases.filter((each) => gt(each.version, version));
  const next = later.find(({ basis }) => basis !== "binary");
  if (base === undefined) return confirmed;
  const before = await sourceOf(provider, base.version);
  const after = next && (await sourceOf(provider, next.version));
  // The last release of a major version is followed at once by the first of the next.
  const isAdjacent = next === later[0] && next?.version.endsWith(".0.0") === true;
  const schemas = byKind((kind) =>
    mapValues(confirmed.schemas[kind], (schema, type) => {
      const sides = [
        fieldsIn(before, kind, type),
        fieldsIn(after, kind, type),
        isAdjacent,
      ] as const;
      const validated = withValidatorsBetween(schema, ...sides);
      return kind === "data" ? validated : withReplacementBetween(validated, ...sides);
    }),
  );
  return { ...confirmed, schemas };
}

function fieldsIn(release: SourceRelease | undefined, kind: SchemaKind, type: string): Fields {
  const framework = kind === "resource" ? release?.framework[type] : undefined;
  return release?.schemas[kind][type]?.fields ?? framework ?? {};
}

function lastWithSource({ releases }: Provider, version: string): MinedRelease | undefined {
  return releases.findLast(
    (each) => (each.basis === "source" || each.basis === "both") && lt(each.version, version),
  );
}

/** The binary's schemas, with what it confirms of the last source's facts. */
export async function confirmedByBinary(provider: Provider, version: string): Promise<Mined> {
  const binary = { provider: provider.name, version };
  const json = schemaOfBinary(binary);
  const real = schemasOfBinary(provider.name, json);
  const base = lastWithSource(provider, version);
  if (base === undefined) return { schemas: real };

  const { schemas: earlier } = await sourceOf(provider, base.version);
  const carried = byKind((kind) =>
    mapValues(real[kind], (schema, type) => carry(earlier[kind][type], schema)),
  );
  const verdicts = [probesFor(carried), probesFor(carried, hiddenLimits)].flatMap((probes) =>
    confirm(binary, probes),
  );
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
  const resource = withDiscovered(binary, schemas.resource);
  return { schemas: { ...schemas, resource }, probes: tally(verdicts) };
}
