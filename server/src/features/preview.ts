import {
  ANY_KEY,
  anyInstance,
  BlockInstance,
  causeOf,
  collectionOf,
  type InstanceKey,
  repetitionOf,
} from "../evaluation/block-instance";
import { ModuleInstance } from "../evaluation/module-instance";
import {
  limitNotes,
  missingModuleNotes,
  type Note,
  syntaxNotes,
  variableNotes,
} from "../evaluation/notes";
import { providerOf } from "../evaluation/providers";
import type { Knowledge } from "../knowledge/knowledge";
import type { Declaration, ModuleCall, Resource } from "../modules/module";
import type { Project } from "../modules/project";
import {
  attributesOf,
  blocksGenerating,
  blocksOf,
  generatedType,
  META_ARGUMENTS,
  META_BLOCKS,
} from "../syntax/query";
import { countParts, markSensitive, sizeOf } from "../values/inspect";
import { withCommas } from "../values/limits";
import {
  objectValue,
  tupleValue,
  type UnknownCause,
  unknownValue,
  type Value,
} from "../values/value";

// One value may stand in many instances, and each is kept and printed.
const MAX_ELEMENTS = 500_000;
const MAX_CHARACTERS = 20_000_000;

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
  const walk = new Walk(project.knowledgeFor(folder));
  walk.visit(root, undefined);
  const names = [...root.module.outputs.keys()].sort();
  const outputs = new Map(names.map((name) => [name, root.output(name)]));
  return {
    instances: walk.instances,
    outputs,
    notes: [...walk.notes.values(), ...limitNotes(walk.modules)],
  };
}

class Walk {
  readonly instances: PreviewedInstance[] = [];
  readonly modules: ModuleInstance[] = [];
  /** By their place, so that a repeated module gives each once. */
  readonly notes = new Map<string, Note>();
  private elements = 0;
  private characters = 0;

  constructor(private readonly knowledge: Knowledge) {}

  visit(module: ModuleInstance, unknownCount: UnknownCause | undefined): void {
    this.modules.push(module);
    this.note(...syntaxNotes(module.module));
    // Of a module whose instances are unknown there may be none, and so nothing to refuse.
    if (unknownCount === undefined) this.note(...variableNotes(module));
    for (const resource of module.module.resources.values()) {
      if (resource.isData) continue;
      const { instances, cause } = this.expand(module, resource, resource.address);
      for (const instance of instances) {
        this.instances.push({
          address: module.addressOf(resource.address, instance.key),
          moduleAddress: module.prefix.slice(0, -1),
          resource,
          key: instance.key,
          provider: providerOf(module, resource).address,
          unknownCount: cause ?? unknownCount,
          values: module.module.isCertain(resource.address)
            ? this.sizedValuesOf(instance, resource)
            : unknownValue("opaque"),
        });
      }
    }
    for (const call of module.module.calls.values()) this.visitCall(module, call, unknownCount);
  }

  private visitCall(
    module: ModuleInstance,
    call: ModuleCall,
    unknownCount: UnknownCause | undefined,
  ): void {
    const address = `module.${call.name}`;
    if (!module.module.isCertain(address)) return;
    const { instances, cause } = this.expand(module, call, address);
    for (const instance of instances) {
      const child = module.child(call, instance);
      if (child) this.visit(child, cause ?? unknownCount);
      else this.note(...missingModuleNotes(module, call));
    }
  }

  /** Where the instances are not known, one stands for all, with the cause. */
  private expand(
    module: ModuleInstance,
    declaration: Declaration,
    address: string,
  ): { instances: BlockInstance[]; cause?: UnknownCause } {
    const { block } = declaration;
    const known = module.module.isCertain(address) ? module.instancesOf(declaration) : undefined;
    if (known) return { instances: known };
    const { source, body, scope } = anyInstance(block, module.scope);
    const instance = new BlockInstance(source, body, scope, ANY_KEY);
    return { instances: [instance], cause: causeOf(repetitionOf(block)?.value, scope) };
  }

  private sizedValuesOf(instance: BlockInstance, resource: Resource): Value {
    if (this.isFull()) return unknownValue("opaque");
    const values = this.valuesOf(instance, resource.type, "");
    this.elements += countParts(values);
    this.characters += sizeOf(values) - countParts(values);
    if (!this.isFull()) return values;
    const message = `From here on values are unknown, as they pass ${withCommas(MAX_ELEMENTS)} elements or ${withCommas(MAX_CHARACTERS)} characters in all.`;
    this.note({ file: resource.file, span: resource.block.type, message });
    return unknownValue("opaque");
  }

  private isFull(): boolean {
    return this.elements > MAX_ELEMENTS || this.characters > MAX_CHARACTERS;
  }

  /** `path` leads from the resource to this block, with a dot after each name. */
  private valuesOf(instance: BlockInstance, resourceType: string, path: string): Value {
    const isMeta = (name: string): boolean =>
      path === "" && (META_ARGUMENTS.has(name) || META_BLOCKS.has(name));
    const argument = (name: string): Value => {
      const value = instance.value(name);
      const isSecret = value.kind !== "null" && this.knowledge.isSecret(resourceType, path + name);
      return isSecret ? markSensitive(value) : value;
    };
    const nested = (type: string): Value => {
      const blocks = instance
        .nested(type)
        ?.map((block) => this.valuesOf(block, resourceType, `${path}${type}.`));
      return blocks ? tupleValue(blocks) : unknownBlocks(instance, type);
    };
    const names = attributesOf(instance.body).map(({ name }) => name.text);
    const types = new Set(blocksOf(instance.body).map(generatedType));
    const entries = [...names, ...types].filter((name) => !isMeta(name));
    return objectValue(
      entries.map((name) => [name, types.has(name) ? nested(name) : argument(name)]),
    );
  }

  private note(...notes: readonly Note[]): void {
    for (const note of notes) {
      const place = `${note.file.path}:${note.span.start}`;
      if (!this.notes.has(place)) this.notes.set(place, note);
    }
  }
}

function unknownBlocks({ body, scope }: BlockInstance, type: string): Value {
  const causes = blocksGenerating(body, type).map((block) => causeOf(collectionOf(block), scope));
  return unknownValue(causes.find((cause) => cause !== "opaque") ?? "opaque");
}
