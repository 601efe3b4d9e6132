import { getOrCompute } from "../common/memo";
import type { NameHistory } from "./history";
import { Pack } from "./pack";
import type { FoundSchema, SchemaKind } from "./schema";

/** The pack of a provider such as google-beta. A type with no fields in it is the same as in the base provider. */
export class VariantPack extends Pack {
  private readonly resolved = new Map<FoundSchema, FoundSchema | undefined>();

  constructor(
    text: string,
    history: () => NameHistory | undefined,
    private readonly baseSource: string | undefined,
    private readonly base: () => Pack | undefined,
  ) {
    super(text, history);
  }

  override schema(kind: SchemaKind, type: string, version: string): FoundSchema | undefined {
    const own = super.schema(kind, type, version);
    if (own === undefined) return undefined;
    return getOrCompute(this.resolved, own, () => {
      if (Object.keys(own.fields).length > 0) return own;
      const shared = this.base()?.schema(kind, type, version);
      // Between its own mined releases, the variant may have had an argument before the base did.
      return (
        shared && { ...shared, isExact: own.isExact && shared.isExact, locatedAt: this.baseSource }
      );
    });
  }
}
