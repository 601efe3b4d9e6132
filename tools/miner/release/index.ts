/** Makes the schemas of one release from what can be had of it. */
import type { MinedRelease } from "../../../server/src/knowledge/pack";
import type { Tally } from "../binary/confirm";
import { withConfirmedValidators } from "../binary/violations";
import { withListsAllowed } from "../carry";
import type { GateResult } from "../gate";
import { byKind, mapValues, type Schemas } from "../records";
import { fromBinary } from "./binary-only";
import { gated } from "./gated";
import { fromIndex } from "./indexed";
import type { Provider } from "./provider";
import { fromSource } from "./source-only";

export type { Provider };

/** How a release stood up to its binary. */
export interface Checks {
  readonly gate?: GateResult;
  readonly probes?: Tally;
  readonly validators?: Tally;
}

export interface Mined extends Checks {
  readonly schemas: Schemas;
}

export type Release = MinedRelease & Mined;

export async function mineRelease(provider: Provider, release: MinedRelease): Promise<Release> {
  const miners = { both: gated, source: fromSource, binary: fromBinary, index: fromIndex };
  const { basis, version } = release;
  const mined = await miners[basis](provider, version);
  const confirmed =
    basis === "source"
      ? mined
      : withConfirmedValidators({ provider: provider.name, version }, mined.schemas);
  const schemas = byKind((kind) => mapValues(confirmed.schemas[kind], withListsAllowed));
  return { ...release, ...mined, ...confirmed, schemas };
}
