import major from "semver/functions/major";
import { kept } from "../common/memo";
import { shapesOf } from "./block-shapes";
import type { CompletionPack } from "./completion-pack";
import type { BlockShape, Ownership, ProviderFacts, ResourceFacts, VersionRanges } from "./facts";
import { identityOf } from "./identity";
import { ownershipsOf } from "./ownership";
import { satisfies } from "./ranges";
import { Pack } from "./pack";
import type { FoundSchema, SchemaKind } from "./schema";

/** A pack beside the main one, which holds the schemas. */
export type PackPart = "completion";

export interface KnowledgeSource {
  readFacts(provider: string): ProviderFacts | undefined;
  /** The providers that have facts. Only completion asks. */
  listProviders?(): readonly string[];
  /** The text of the pack for one major version. */
  readPack(provider: string, major: number, part?: PackPart): string | undefined;
}

/** The two versions that decide which facts hold for a resource. */
export interface VersionPair {
  readonly terraform: string;
  readonly provider: string;
}

/** What holds for one resource type on one pair of versions. */
export type ResourceKnowledge = Omit<
  ResourceFacts,
  "blocks" | "fork" | "echo" | "untypedArguments"
> & {
  readonly blocks: ReadonlyMap<string, BlockShape>;
  readonly scopeArguments?: readonly string[];
};

/** Reads each provider's facts when they are first asked for. */
export class Knowledge {
  private readonly providers = new Map<string, ProviderFacts | undefined>();
  private readonly packs = new Map<string, Pack | undefined>();
  private readonly completionPacks = new Map<string, CompletionPack | undefined>();
  private readonly owned = new Map<string, readonly Ownership[]>();

  constructor(private readonly source: KnowledgeSource) {}

  providerNames(): readonly string[] {
    return this.source.listProviders?.() ?? [];
  }

  provider(name: string): ProviderFacts | undefined {
    return kept(this.providers, name, () => this.source.readFacts(name));
  }

  pack(provider: string, version: string): Pack | undefined {
    const series = major(version);
    return kept(this.packs, `${provider} ${series}`, () => {
      const text = this.source.readPack(provider, series);
      return text === undefined ? undefined : new Pack(text);
    });
  }

  /** A major version of which no binary could be had goes by the one before. */
  completionPack(provider: string, version: string): CompletionPack | undefined {
    const series = major(version);
    return kept(this.completionPacks, `${provider} ${series}`, () => {
      const text =
        this.source.readPack(provider, series, "completion") ??
        this.source.readPack(provider, series - 1, "completion");
      return text ? (JSON.parse(text) as CompletionPack) : undefined;
    });
  }

  schema(kind: SchemaKind, type: string, version: string): FoundSchema | undefined {
    return this.pack(providerOfType(type), version)?.schema(kind, type, version);
  }

  /** Those in which the type is the owner, for all versions at once. */
  ownerships(type: string): readonly Ownership[] {
    return kept(this.owned, type, () => ownershipsOf(this.provider(providerOfType(type)), type));
  }

  isSecret(type: string, path: string): boolean {
    return this.provider(providerOfType(type))?.secrets?.[type]?.includes(path) ?? false;
  }

  /** For all versions at once. */
  resource(type: string): ResourceFacts | undefined {
    return this.provider(providerOfType(type))?.resources[type];
  }
}

export function providerOfType(type: string): string {
  const end = type.indexOf("_");
  return end < 0 ? type : type.slice(0, end);
}

export function holds(ranges: VersionRanges, versions: VersionPair): boolean {
  return (
    (ranges.terraform === undefined || satisfies(versions.terraform, ranges.terraform)) &&
    (ranges.provider === undefined || satisfies(versions.provider, ranges.provider))
  );
}

/** A curated fact goes before a mined one. */
export function narrow(
  type: string,
  facts: ResourceFacts,
  versions: VersionPair,
  schema?: FoundSchema,
  provider?: ProviderFacts,
): ResourceKnowledge {
  const applies = (ranges: VersionRanges): boolean => holds(ranges, versions);
  const blocks = new Map(schema && shapesOf(schema.fields));
  for (const [name, shapes] of Object.entries(facts.blocks ?? {})) {
    const shape = shapes.find(applies);
    if (shape) blocks.set(name, shape);
  }
  const curated = facts.identity && applies(facts.identity) ? facts.identity : undefined;
  return {
    blocks,
    identity: identityOf(type, curated, schema, provider),
    scopeArguments: provider?.scopeArguments,
    importIds: facts.importIds?.filter(applies),
    replacedBy: facts.replacedBy,
    hashOmissions: facts.hashOmissions?.filter(applies),
    keptWhenAbsent: facts.keptWhenAbsent?.filter(applies),
    removedArguments: facts.removedArguments?.filter(applies),
    conflicts: facts.conflicts?.filter(applies),
    computedLists: facts.computedLists?.filter(applies),
  };
}

/** The fields of a block that a configuration may set. */
export function settableFields(shape: BlockShape): string[] {
  return [...(shape.required ?? []), ...(shape.optional ?? [])];
}

/** Such as "Terraform >=0.12, azurerm <1.33.0"; undefined where a fact holds for all versions. */
export function describeRanges(ranges: VersionRanges, provider: string): string | undefined {
  const parts = [];
  if (ranges.terraform !== undefined) parts.push(`Terraform ${ranges.terraform}`);
  if (ranges.provider !== undefined) parts.push(`${provider} ${ranges.provider}`);
  return parts.length > 0 ? parts.join(", ") : undefined;
}
