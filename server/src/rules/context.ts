import { Rewrite } from "../edits/rewrite";
import { ModuleInstance, type ModuleSource } from "../evaluation/module-instance";
import { counterpart, type Scenarios } from "../evaluation/scenarios";
import {
  type Knowledge,
  narrow,
  providerOfType,
  type ResourceKnowledge,
  type VersionPair,
} from "../knowledge/knowledge";
import type { FoundSchema } from "../knowledge/schema";
import type { Module, Resource } from "../modules/module";
import type { Project } from "../modules/project";
import type { Versions } from "../modules/versions";
import { withProviderBlocks } from "../syntax/json/provider-blocks";
import type { Block } from "../syntax/tree";
import { unknownValue, type Value } from "../values/value";

/** A managed resource, with the facts that hold for it on the module's versions. */
export interface KnownResource extends Resource {
  readonly facts: ResourceKnowledge;
  readonly schema: FoundSchema | undefined;
  readonly provider: string;
  readonly versions: VersionPair;
}

/** All that a rule may know about one module. */
export class RuleContext {
  readonly module: Module;
  readonly versions: Versions;
  readonly knowledge: Knowledge;
  /** The module with its defaults, whoever calls it. */
  readonly standalone: ModuleInstance;
  /** Those that are neither half-typed, nor declared twice, nor changed by an override file. */
  readonly resources: readonly Resource[];
  readonly known: readonly KnownResource[];
  private used: readonly ModuleInstance[] | undefined;
  private withoutInputs: ModuleInstance | undefined;
  private readonly described = new Map<Resource, KnownResource | undefined>();
  private readonly counterparts = new Map<ModuleInstance, ModuleInstance | undefined>();

  constructor(
    readonly project: Project,
    folder: string,
    private readonly scenarios: Scenarios,
    private readonly baseline: () => ModuleSource | undefined,
  ) {
    this.module = project.module(folder);
    this.versions = project.versions(folder);
    this.knowledge = project.knowledgeFor(folder);
    this.standalone = new ModuleInstance(project, this.module);
    this.resources = [...this.module.resources.values()].filter(
      ({ address }) => this.module.isCertain(address) && !this.module.isOverridden(address),
    );
    this.known = this.resources.flatMap((resource) => this.withFacts(resource) ?? []);
  }

  /** The module under the inputs with which it is really used. */
  get atHand(): readonly ModuleInstance[] {
    return (this.used ??= this.scenarios.atHand(this.module.folder));
  }

  /** The instances that rules have asked about so far. */
  get evaluated(): readonly ModuleInstance[] {
    return [...(this.used ?? []), this.standalone];
  }

  /** The module with no variable known, as Terraform sees it during validation. */
  get beforeInputs(): ModuleInstance {
    const inputs = (): Value => unknownValue("input");
    return (this.withoutInputs ??= new ModuleInstance(this.project, this.module, { inputs }));
  }

  /** Whether no module that we can see calls this one. */
  get isRoot(): boolean {
    return this.project.callersOf(this.module.folder).length === 0;
  }

  get isLegacy(): boolean {
    return this.module.dialect === "legacy";
  }

  /** The module at the revision that edits are measured from, if there is one. */
  get earlierModule(): Module | undefined {
    return this.earlier(this.standalone)?.module;
  }

  /** The same instance at the revision that edits are measured from, if there is one. */
  earlier(instance: ModuleInstance): ModuleInstance | undefined {
    if (!this.counterparts.has(instance)) {
      const source = this.baseline();
      this.counterparts.set(instance, source && counterpart(instance, source));
    }
    return this.counterparts.get(instance);
  }

  rewrite(): Rewrite {
    return new Rewrite(this.module.dialect);
  }

  /** Also for a resource of a called module, which runs with the same providers. */
  withFacts(resource: Resource): KnownResource | undefined {
    if (!this.described.has(resource)) this.described.set(resource, this.describe(resource));
    return this.described.get(resource);
  }

  private describe(resource: Resource): KnownResource | undefined {
    if (resource.isData) return undefined;
    const { project, module } = this;
    const knownVersion = project.providerVersionOf(module, resource);
    const schema = project.schemaOf(module, resource);
    // Of a provider that only the user's own schema shows, none of our facts holds.
    const stranger = knownVersion === undefined ? schema?.installed?.source : undefined;
    const provider = stranger ?? providerOfType(resource.type);
    const version = knownVersion ?? schema?.release;
    const facts = stranger ? undefined : this.knowledge.resource(resource.type);
    if (version === undefined || (!facts && !schema)) return undefined;
    const versions = { terraform: this.versions.terraform.version, provider: version };
    const known = narrow(
      resource.type,
      facts ?? {},
      versions,
      schema,
      this.knowledge.provider(provider),
    );
    const block = nativeForm(resource, known);
    return { ...resource, block, facts: known, schema, provider, versions };
  }
}

/** JSON writes a provider's blocks as it writes arguments, so only facts can tell them apart. */
export function nativeForm({ file, block }: Resource, facts: ResourceKnowledge): Block {
  if (!file.isJson) return block;
  return withProviderBlocks(
    block,
    (name) => facts.blocks.has(name) && !facts.blocks.get(name)?.assignable,
  );
}
