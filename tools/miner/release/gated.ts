/** A release with both source and a binary. */
import { fieldAt, usesSdk } from "../../../server/src/knowledge/schema";
import { confirm, tally } from "../binary/confirm";
import { type Probe, probesFor } from "../binary/probes";
import { withFrameworkBehaviour } from "../framework";
import { differences, overlay, passesGate } from "../gate";
import { byKind, KINDS, mapValues } from "../records";
import type { Mined } from ".";
import { binaryOf, type Provider, sourceOf } from "./provider";

const SAMPLE_SIZE = 300;

export async function gated(provider: Provider, version: string): Promise<Mined> {
  const { schemas: mined, framework } = await sourceOf(provider, version);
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
  const expected = pairs.filter(({ schema }) => usesSdk(schema.fields)).length;
  if (!passesGate({ ...gate, total: expected }))
    throw new Error(`${provider.name} ${version} fails the gate: ${JSON.stringify(gate)}`);

  const schemas = byKind((kind) =>
    mapValues(real[kind], (schema, type) => {
      const source = mined[kind][type];
      if (source) return overlay(source, schema);
      return withFrameworkBehaviour(schema, kind === "resource" ? framework[type] : undefined);
    }),
  );
  const verdicts = confirm(
    { provider: provider.name, version },
    sample(probesFor(schemas).filter(canBeBroken)),
  );
  const contradicted = verdicts.filter(({ outcome }) => outcome === "contradicted");
  if (contradicted.length > 0) {
    const facts = contradicted.map(({ probe }) => `${probe.type}: ${probe.fact} of ${probe.path}`);
    throw new Error(`${provider.name} ${version} contradicts what was mined:\n${facts.join("\n")}`);
  }
  return { schemas, gate, probes: tally(verdicts) };
}

/** A field that requires only the blocks that hold it always has them. */
function canBeBroken({ root, path, fact }: Probe): boolean {
  if (fact !== "requiredWith") return true;
  return !fieldAt(root, path)?.requiredWith?.every((other) => path.startsWith(`${other}.`));
}

/** Evenly spread, and half of them constraints, of which there are fewer than enums. */
function sample(probes: readonly Probe[]): Probe[] {
  return [true, false].flatMap((isEnum) => {
    const family = probes.filter(({ fact }) => (fact === "allowed") === isEnum);
    const step = Math.ceil(family.length / (SAMPLE_SIZE / 2));
    return family.filter((_, index) => index % step === 0);
  });
}
