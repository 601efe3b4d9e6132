import { basename } from "pathe";
import satisfies from "semver/functions/satisfies";
import { getOrCompute } from "../common/memo";
import type { ProviderFacts } from "../knowledge/facts";
import { type Knowledge, providerOfType } from "../knowledge/knowledge";
import { narrow, type ResourceKnowledge } from "../knowledge/narrowing";
import type { FoundSchema } from "../knowledge/schema";
import { newestAllowed, parseConstraint } from "../modules/constraints";
import type { Project } from "../modules/project";
import { sourceOf } from "../modules/provider-request";
import type { VersionSettings } from "../modules/versions";
import { type JsonObject, textOf } from "./reading/json";
import type { Plan, PlannedResource } from "./reading/plan";
import type { SourceMap } from "./source-map";

/** Of a plan that does not say which Terraform made it. */
const ANY_TERRAFORM = "1.0.0";

export type Typed = Pick<PlannedResource, "resource" | "type" | "isData" | "provider">;

/** What we know of one resource type in a plan. */
export interface KnownType {
  readonly type: string;
  readonly provider: string;
  readonly providerFacts: ProviderFacts | undefined;
  readonly schema: FoundSchema | undefined;
  /** Undefined for a data source, and where the provider or its version is not known. */
  readonly facts: ResourceKnowledge | undefined;
}

interface Setting {
  readonly project: Project;
  readonly versions: VersionSettings;
  readonly source: SourceMap | undefined;
}

/** A plan names no provider's version. The source gives it, or else the constraints in the plan do. */
export class PlanKnowledge {
  private readonly types = new Map<string, KnownType>();

  constructor(
    private readonly plan: Plan,
    readonly knowledge: Knowledge,
    private readonly setting: Setting,
  ) {}

  of(typed: Typed): KnownType {
    const key = `${typed.provider} ${typed.isData} ${typed.type}`;
    return getOrCompute(this.types, key, () => this.describe(typed));
  }

  /** The configurations of a provider. A module that only requires it has an entry too, but sets nothing. */
  configurationsOf(provider: string): [string, JsonObject][] {
    return [...this.plan.configuration.providers].filter(
      ([, entry]) =>
        isEntryOf(entry, provider) && (!("module_address" in entry) || "expressions" in entry),
    );
  }

  private describe(typed: Typed): KnownType {
    const { type, isData } = typed;
    const known = this.knowledge.providerAt(sourceInPlan(typed), providerOfType(type));
    const provider = known ?? providerOfType(type);
    const providerFacts = this.knowledge.provider(provider);
    const version = known && providerFacts && this.versionOf(typed.provider, known, providerFacts);
    const declared = this.setting.source?.resourceAt(typed.resource);
    const found = declared && this.setting.project.schemaOf(declared.module, declared.resource);
    const packed =
      version === undefined
        ? undefined
        : this.knowledge.schema(isData ? "data" : "resource", type, version, provider);
    const schema = found?.installed ? found : packed;
    if (version === undefined || isData)
      return { type, provider, providerFacts, schema, facts: undefined };
    const versions = { terraform: this.terraformVersion, provider: version };
    const facts = narrow(
      type,
      providerFacts?.resources[type] ?? {},
      versions,
      schema,
      providerFacts,
    );
    return { type, provider, providerFacts, schema, facts };
  }

  private get terraformVersion(): string {
    return this.plan.terraformVersion?.replace(/-.*/, "") ?? ANY_TERRAFORM;
  }

  /** By a setting, or by the lock file of the module that was planned. */
  private statedVersionOf(
    provider: string,
    { variantOf = provider }: ProviderFacts,
  ): string | undefined {
    const { project, source, versions } = this.setting;
    const assumed = source && project.versions(source.root.module.folder).provider(provider);
    return assumed?.source === "pin"
      ? assumed.version
      : (versions[provider] ?? versions[variantOf]);
  }

  private versionOf(address: string, name: string, facts: ProviderFacts): string | undefined {
    const stated = this.statedVersionOf(name, facts);
    if (stated !== undefined) return stated;
    const clauses = [...this.plan.configuration.providers.values()]
      .filter((entry) => isEntryOf(entry, address))
      .flatMap((entry) => parseConstraint(textOf(entry["version_constraint"]) ?? "") ?? []);
    const releases = facts.releases
      .filter(({ terraform = "*" }) => satisfies(this.terraformVersion, terraform))
      .map(({ version }) => version);
    return newestAllowed(clauses, releases);
  }
}

/** Such as `aws`, for `registry.terraform.io/hashicorp/aws` and for 0.12's `aws.west`. */
export function providerName(provider: string): string {
  return basename(provider).replace(/\..*/s, "");
}

/** A plan of 0.12 has only a name. */
function sourceInPlan({ provider, type }: Typed): string {
  return sourceOf(
    provider.includes("/") ? provider : providerName(provider) || providerOfType(type),
  );
}

function isEntryOf(entry: JsonObject, provider: string): boolean {
  const fullName = textOf(entry["full_name"]);
  return fullName === undefined ? entry["name"] === providerName(provider) : fullName === provider;
}
