import type { Fields } from "../../server/src/knowledge/schema";
import { type BlockJson, readSchema } from "../../server/src/knowledge/schema-json";
import { localAzure } from "../../test/support/local-azure";
import { localCloud } from "../../test/support/local-cloud";
import {
  type Diagnostic,
  diagnosticsIn,
  terraformProject,
  type TerraformProject,
} from "../../test/support/terraform";
import { type Change, type Outcome, outcomeOf } from "./outcome";
import { configurationOf, type Probe, stateOf, UNKNOWN_LOCAL } from "./probe";

export const TERRAFORM = "1.15.5";

const PROVIDER_SETTINGS: Readonly<Record<string, string>> = {
  aws: 'region = "eu-west-1"\nskip_credentials_validation = true\nskip_requesting_account_id = true\nmax_retries = 1',
  azurerm: "features {}",
  google: 'project = "elsewhere"\nregion = "elsewhere"\nzone = "elsewhere"',
};

/** A provider that crashes takes its whole plan with it, so plans are kept small. */
const BATCH_SIZE = 400;
const CRASH = /Plugin did not respond|Plugin error|Request cancelled/;

type Schemas = Readonly<Record<string, { version: number; block: BlockJson }>>;

interface Plan {
  readonly resource_changes?: readonly { name: string; change: Change }[];
}

/** A resource to plan. With no state, it is new. */
export interface Subject {
  readonly type: string;
  readonly state: object | undefined;
  configuration(name: string): string;
}

export function providerBlock(provider: string): string {
  return `provider "${provider}" {\n${PROVIDER_SETTINGS[provider]}\n}\n`;
}

/** Asks one release of a real provider what it plans, from a written state and with no refresh. */
export class Prober {
  private constructor(
    private readonly provider: string,
    private readonly project: TerraformProject,
    private readonly schemas: Schemas,
  ) {}

  /** It lasts until the calling test or `withCleanup` ends. Every request of the provider goes to loopback. */
  static async start(provider: string, version: string): Promise<Prober> {
    const azure = provider === "azurerm" ? await localAzure() : undefined;
    // azurerm 3 has its own name for the setting that `localAzure` gives to 4.
    const isAzure3 = azure && version.startsWith("3.");
    const project = terraformProject({
      terraform: TERRAFORM,
      providers: { [provider]: version },
      files: { "main.tf": providerBlock(provider) + UNKNOWN_LOCAL },
      env: {
        ...(await localCloud()),
        ...azure?.env,
        ...(isAzure3 && { ARM_SKIP_PROVIDER_REGISTRATION: "true" }),
      },
    });
    await project.init();
    const printed = await project.json<{
      provider_schemas: Record<string, { resource_schemas: Schemas }>;
    }>("providers", "schema", "-json");
    const schemas = Object.values(printed.provider_schemas)[0]?.resource_schemas ?? {};
    return new Prober(provider, project, schemas);
  }

  has(type: string): boolean {
    return Object.hasOwn(this.schemas, type);
  }

  fieldsOf(type: string): Fields {
    return readSchema(this.schemas[type]?.block ?? {}).fields;
  }

  async outcomesOf<T extends Probe>(probes: readonly T[]): Promise<Map<T, Outcome>> {
    const changes = await this.changesOf(
      probes.map((probe) => ({
        type: probe.type,
        state: stateOf(probe, this.fieldsOf(probe.type)),
        configuration: (name) => configurationOf(probe, name, this.fieldsOf(probe.type)),
      })),
    );
    return new Map(
      probes.map((probe, index) => {
        const change = changes[index];
        return [probe, change ? outcomeOf(probe.path, change) : "untested"];
      }),
    );
  }

  /** Undefined for one that the provider refuses. */
  async changesOf(subjects: readonly Subject[]): Promise<(Change | undefined)[]> {
    const changes = new Map<Subject, Change>();
    for (let start = 0; start < subjects.length; start += BATCH_SIZE) {
      await this.settle(subjects.slice(start, start + BATCH_SIZE), changes);
    }
    return subjects.map((subject) => changes.get(subject));
  }

  /** An error stops a plan early, so those that it left out are tried again without its cause. */
  private async settle(probes: readonly Subject[], changes: Map<Subject, Change>): Promise<void> {
    if (probes.length === 0) return;
    const open = new Map(probes.map((probe, index) => [`probe_${index}`, probe]));
    const { errors, plan } = await this.plan(open);
    for (const { name, change } of plan.resource_changes ?? []) {
      const probe = open.get(name);
      if (probe) changes.set(probe, change);
      open.delete(name);
    }
    const refusals = errors.filter(({ summary }) => !CRASH.test(summary));
    for (const { range } of refusals) open.delete(range?.filename.replace(".tf", "") ?? "");

    const left = [...open.values()];
    const hasCrashed = refusals.length < errors.length;
    if (hasCrashed) return this.settleInHalves(left, changes);
    if (left.length === probes.length) throw new Error(`No plan: ${JSON.stringify(errors)}`);
    return this.settle(left, changes);
  }

  /** A crash names no resource. A type that crashes on its own stays untested. */
  private async settleInHalves(probes: Subject[], changes: Map<Subject, Change>): Promise<void> {
    const types = [...new Set(probes.map(({ type }) => type))];
    if (types.length < 2) return;
    const half = new Set(types.slice(types.length / 2));
    await this.settle(
      probes.filter(({ type }) => half.has(type)),
      changes,
    );
    await this.settle(
      probes.filter(({ type }) => !half.has(type)),
      changes,
    );
  }

  /** Each probe has a file of its own, which is how an error names it. */
  private async plan(
    probes: ReadonlyMap<string, Subject>,
  ): Promise<{ errors: Diagnostic[]; plan: Plan }> {
    const { project } = this;
    for (const [name, probe] of probes) {
      project.write({ [`${name}.tf`]: probe.configuration(name) });
    }
    project.write({ "terraform.tfstate": this.stateFile(probes), plan: "" });
    const { stdout } = await project.run("plan", "-refresh=false", "-json", "-out=plan");
    const plan =
      project.read("plan") === "" ? {} : await project.json<Plan>("show", "-json", "plan");
    for (const name of probes.keys()) project.write({ [`${name}.tf`]: "" });
    const errors = diagnosticsIn(stdout).filter(({ severity }) => severity === "error");
    return { errors, plan };
  }

  private stateFile(probes: ReadonlyMap<string, Subject>): string {
    const deployed = [...probes].filter(([, { state }]) => state);
    const resources = deployed.map(([name, probe]) => ({
      mode: "managed",
      type: probe.type,
      name,
      provider: `provider["registry.terraform.io/hashicorp/${this.provider}"]`,
      instances: [
        {
          schema_version: this.schemas[probe.type]?.version,
          attributes: probe.state,
        },
      ],
    }));
    return JSON.stringify({ version: 4, terraform_version: TERRAFORM, serial: 1, resources });
  }
}
