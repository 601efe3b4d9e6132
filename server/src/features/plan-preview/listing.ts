import { InstanceWalk, type WalkedInstance } from "../../analysis/comparison/instance-walk";
import { budgetText, SizeBudget } from "../../analysis/comparison/size-budget";
import { givenFields, unknownBlocks } from "../../analysis/content";
import { providerOf } from "../../analysis/objects/providers";
import type { BlockInstance, InstanceKey } from "../../evaluation/block-instance";
import { ModuleInstance, type ResourceSite } from "../../evaluation/module-instance";
import { followLongChain } from "../../evaluation/notes";
import type { Resource } from "../../modules/module";
import type { Project } from "../../modules/project";
import type { Scenario } from "../../modules/scenario";
import { Marker } from "../../plan/redaction/marking";
import type { Secrets } from "../../plan/redaction/secrets";
import { isSecretArgument, secretsUnder } from "../../plan/redaction/source-secrets";
import { redactAddress } from "../../plan/redaction/texts";
import type { Action, Change, Review, ReviewNote } from "../../plan/review";
import { sourcePlace } from "../../plan/source-map";
import { attributeOf, blocksOf, generatedType } from "../../syntax/query";
import { markSensitive } from "../../values/inspect";
import {
  objectValue,
  tupleValue,
  type UnknownCause,
  unknownValue,
  type Value,
} from "../../values/value";
import type { Preview } from "./preview";

export interface ListedInstance {
  readonly address: string;
  /** Empty in the root module. */
  readonly moduleAddress: string;
  readonly resource: Resource;
  readonly key: InstanceKey;
  readonly provider: string;
  /** Set where this stands for an unknown number of instances, of the resource or of a module around it. */
  readonly unknownCount: UnknownCause | undefined;
  /** An object of the arguments, with each type of nested block as a list. */
  readonly values: Value;
}

/** What a root module describes, with each value as it is written. */
export interface Listing {
  readonly instances: readonly ListedInstance[];
  readonly outputs: ReadonlyMap<string, Value>;
  readonly notes: readonly ReviewNote[];
}

/** The changes of a review, each with its values as the two revisions write them. */
export interface ChangeListing {
  readonly changes: readonly {
    readonly change: Change;
    readonly before?: ListedInstance;
    readonly after?: ListedInstance;
  }[];
  readonly outputs: readonly {
    readonly name: string;
    readonly action: Action;
    readonly before?: Value;
    readonly after?: Value;
  }[];
  readonly notes: readonly ReviewNote[];
}

/** With nothing deployed there is nothing to compare, so this only walks the module. */
export function previewOf(project: Project, folder: string, scenario?: Scenario): Listing {
  const root = new ModuleInstance(project, project.module(folder), { scenario });
  const secrets = secretsUnder(root);
  const walk = new InstanceWalk();
  const reader = new ValueReader(secrets, walk);
  const instances = Array.from(walk.visit(root), (site) => reader.read(site));
  const names = [...root.module.outputs.keys()].sort();
  const outputs = new Map(names.map((name) => [name, reader.output(root, name)]));
  followLongChain(root);
  const notes = walk.notes.map((note) => ({
    message: secrets.redactProse(note.message),
    place: sourcePlace(note),
  }));
  return { instances, outputs, notes };
}

export function listingOf(
  { comparison, outcomes, secrets }: Preview,
  review: Review,
): ChangeListing {
  const walk = new InstanceWalk();
  const reader = new ValueReader(secrets, walk);
  const changes = review.changes.map((change, at) => {
    const { old, site } = outcomes[at] ?? {};
    return { change, before: old && reader.read(old), after: site && reader.read(site) };
  });
  const outputs = review.outputs.map(({ name, action }) => {
    const [before, after] = [comparison.earlier?.root, comparison.current.root].map((root) =>
      root?.module.outputs.has(name) ? reader.output(root, name) : undefined,
    );
    return { name, action, before, after };
  });
  const limits = walk.notes.map((note) => ({ message: note.message, place: sourcePlace(note) }));
  return { changes, outputs, notes: [...review.notes, ...limits] };
}

class ValueReader {
  private readonly budget = new SizeBudget();
  private readonly marker: Marker;

  constructor(
    private readonly secrets: Secrets,
    private readonly walk: InstanceWalk,
  ) {
    this.marker = new Marker(secrets);
  }

  output(root: ModuleInstance, name: string): Value {
    return this.marker.markMember(name, root.output(name));
  }

  read(site: ResourceSite & Partial<WalkedInstance>): ListedInstance {
    const { owner, resource, instance, unknownCount } = site;
    const { key } = instance;
    return {
      address: redactAddress(this.secrets, owner.addressOf(resource.address, key)),
      moduleAddress: redactAddress(this.secrets, owner.prefix.slice(0, -1)),
      resource,
      key: typeof key === "string" ? this.secrets.redact(key) : key,
      provider: providerOf(owner, resource).address,
      unknownCount,
      values: owner.module.isCertain(resource.address)
        ? this.sizedValuesOf(owner, instance, resource)
        : unknownValue("opaque"),
    };
  }

  private sizedValuesOf(owner: ModuleInstance, instance: BlockInstance, resource: Resource): Value {
    if (this.budget.isSpent) return unknownValue("opaque");
    const values = this.valuesOf(owner, instance, "");
    if (this.budget.admits(values)) return values;
    const message = `From here on values are unknown, as they pass ${budgetText()} in all.`;
    this.walk.note({ file: resource.file, span: resource.block.type, message });
    return unknownValue("opaque");
  }

  /** `path` leads from the resource to this block, with a dot after each name. */
  private valuesOf(owner: ModuleInstance, instance: BlockInstance, path: string): Value {
    const argument = (name: string): Value => {
      const value = instance.value(name);
      const isSecret = isSecretArgument(owner, attributeOf(instance.body, name), value);
      return isSecret ? markSensitive(value) : this.marker.mark(value);
    };
    const nested = (type: string): Value => {
      const blocks = instance
        .nested(type)
        ?.map((block) => this.valuesOf(owner, block, `${path}${type}.`));
      return blocks ? tupleValue(blocks) : unknownBlocks(instance, type);
    };
    const types = new Set(blocksOf(instance.body).map(generatedType));
    return objectValue(
      givenFields(instance, path).map((name) => [
        name,
        types.has(name) ? nested(name) : argument(name),
      ]),
    );
  }
}
