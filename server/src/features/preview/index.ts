import { InstanceWalk, type WalkedInstance } from "../../analysis/comparison/instance-walk";
import { budgetText, SizeBudget } from "../../analysis/comparison/size-budget";
import { givenFields, unknownBlocks } from "../../analysis/content";
import { providerOf } from "../../analysis/objects/providers";
import type { BlockInstance, InstanceKey } from "../../evaluation/block-instance";
import { ModuleInstance } from "../../evaluation/module-instance";
import { followLongChain, type Note } from "../../evaluation/notes";
import type { Resource } from "../../modules/module";
import type { Project } from "../../modules/project";
import { Marker } from "../../plan/redaction/marking";
import type { Secrets } from "../../plan/redaction/secrets";
import { isSecretArgument, secretsUnder } from "../../plan/redaction/source-secrets";
import { redactAddress } from "../../plan/redaction/texts";
import { attributeOf, blocksOf, generatedType } from "../../syntax/query";
import { markSensitive } from "../../values/inspect";
import {
  objectValue,
  tupleValue,
  type UnknownCause,
  unknownValue,
  type Value,
} from "../../values/value";

export interface PreviewedInstance {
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

/** What a root module would create from an empty state. */
export interface Preview {
  readonly instances: readonly PreviewedInstance[];
  readonly outputs: ReadonlyMap<string, Value>;
  readonly notes: readonly Note[];
}

export function previewOf(project: Project, folder: string): Preview {
  const root = new ModuleInstance(project, project.module(folder));
  const secrets = secretsUnder(root);
  const marker = new Marker(secrets);
  const walk = new InstanceWalk();
  const reader = new ValueReader(secrets, marker, walk);
  const instances = Array.from(walk.visit(root), (site) => reader.read(site));
  const names = [...root.module.outputs.keys()].sort();
  const outputs = new Map(names.map((name) => [name, marker.markMember(name, root.output(name))]));
  followLongChain(root);
  const notes = walk.notes.map((note) => ({ ...note, message: secrets.redactProse(note.message) }));
  return { instances, outputs, notes };
}

class ValueReader {
  private readonly budget = new SizeBudget();

  constructor(
    private readonly secrets: Secrets,
    private readonly marker: Marker,
    private readonly walk: InstanceWalk,
  ) {}

  read({ owner, resource, instance, unknownCount }: WalkedInstance): PreviewedInstance {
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
