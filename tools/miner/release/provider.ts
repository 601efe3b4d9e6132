import type { MinedRelease } from "../../../server/src/knowledge/pack";
import { schemasOfBinary } from "../binary/schemas";
import { schemaOfBinary } from "../binary/terraform";
import type { Schemas } from "../records";
import { sourceRelease, type SourceRelease } from "../source-release";

export interface Provider {
  readonly name: string;
  readonly clone: string | undefined;
  readonly releases: readonly MinedRelease[];
}

export function sourceOf({ name, clone }: Provider, version: string): Promise<SourceRelease> {
  if (clone === undefined) throw new Error(`Mining ${name} takes its git clone: give --clone.`);
  return sourceRelease(name, version, clone);
}

export function binaryOf({ name }: Provider, version: string): Schemas {
  return schemasOfBinary(name, schemaOfBinary({ provider: name, version }));
}
