/** A release whose source cannot be had. */
import { lt } from "semver";
import { confirm, tally } from "../binary/confirm";
import { withDiscovered } from "../binary/discover";
import { hiddenLimits, probesFor } from "../binary/probes";
import { schemasOfBinary } from "../binary/schemas";
import { schemaOfBinary } from "../binary/terraform";
import { carry, keepStated } from "../carry";
import { carryIdentity } from "../identity";
import { byKind, compact, mapValues } from "../records";
import type { Mined } from ".";
import { type Provider, sourceOf } from "./provider";

export async function fromBinary(provider: Provider, version: string): Promise<Mined> {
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
