import type { MinedRelease } from "../../../server/src/knowledge/pack";
import { schemasOfBinary } from "../binary/schemas";
import { schemaOfBinary } from "../binary/terraform";
import { patched } from "../patches";
import type { Schemas } from "../records";
import { sourceRelease, type SourceRelease } from "../source-release";

export interface Provider {
  readonly name: string;
  readonly clone: string | undefined;
  /** The clone of an index of its source, for the releases that have no other. */
  readonly index: string | undefined;
  readonly releases: readonly MinedRelease[];
}

export async function sourceOf(provider: Provider, version: string): Promise<SourceRelease> {
  const { name, releases } = provider;
  const isIndex = releases.some((each) => each.version === version && each.basis === "index");
  const option = isIndex ? "index" : "clone";
  const clone = provider[option];
  if (clone === undefined)
    throw new Error(`Mining ${name} ${version} takes a git clone: give --${option}.`);
  return patched(await sourceRelease(name, version, clone, isIndex), version);
}

export function binaryOf({ name }: Provider, version: string): Schemas {
  return schemasOfBinary(name, schemaOfBinary({ provider: name, version }));
}
