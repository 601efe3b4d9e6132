import {
  ANY_KEY,
  anyInstance,
  BlockInstance,
  collectionOf,
  type InstanceKey,
  repetitionOf,
} from "../evaluation/block-instance";
import { evaluate } from "../evaluation/expressions/evaluate";
import { withCommas } from "../evaluation/limits";
import { ModuleInstance } from "../evaluation/module-instance";
import {
  limitNotes,
  missingModuleNotes,
  type Note,
  syntaxNotes,
  variableNotes,
} from "../evaluation/notes";
import { providerOf } from "../evaluation/providers";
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
import type { Expression } from "../syntax/tree";
import { unknownsIn } from "../values/inspect";
import {
  objectValue,
  tupleValue,
  type UnknownCause,
  unknownValue,
  type Value,
} from "../values/value";

/** Resource instances and their nested blocks, counted together. */
const MAX_PREVIEWED_BLOCKS = 200_000;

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
  const walk = new Walk();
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
  private blocksLeft = MAX_PREVIEWED_BLOCKS;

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
          provider: providerOf(module, resource),
          unknownCount: cause ?? unknownCount,
          values: module.module.isCertain(resource.address)
            ? this.valuesOf(instance, resource)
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
    if (known && this.spend(known.length, declaration)) return { instances: known };
    const { source, body, scope } = anyInstance(block, module.scope);
    const instance = new BlockInstance(source, body, scope, ANY_KEY);
    return { instances: [instance], cause: causeOf(repetitionOf(block)?.value, instance) };
  }

  private valuesOf(instance: BlockInstance, resource: Resource): Value {
    const { body } = instance;
    const isResource = body === resource.block;
    const names = attributesOf(body)
      .map(({ name }) => name.text)
      .filter((name) => !(isResource && META_ARGUMENTS.has(name)));
    const types = blocksOf(body)
      .map(generatedType)
      .filter((type) => !(isResource && META_BLOCKS.has(type)));
    return objectValue([
      ...names.map((name) => [name, instance.value(name)] as const),
      ...[...new Set(types)].map(
        (type) => [type, this.blocksOf(instance, type, resource)] as const,
      ),
    ]);
  }

  private blocksOf(instance: BlockInstance, type: string, resource: Resource): Value {
    if (this.blocksLeft < 0) return unknownValue("opaque");
    const blocks = instance.nested(type);
    if (blocks && this.spend(blocks.length, resource))
      return tupleValue(blocks.map((block) => this.valuesOf(block, resource)));
    const causes = blocksGenerating(instance.body, type).map((block) =>
      causeOf(collectionOf(block), instance),
    );
    return unknownValue(causes.find((cause) => cause !== "opaque") ?? "opaque");
  }

  private note(...notes: readonly Note[]): void {
    for (const note of notes) {
      const place = `${note.file.path}:${note.span.start}`;
      if (!this.notes.has(place)) this.notes.set(place, note);
    }
  }

  /** Returns whether there is room for so many more blocks. */
  private spend(blocks: number, { file, block }: Declaration): boolean {
    const hadRoom = this.blocksLeft >= 0;
    this.blocksLeft -= blocks;
    if (hadRoom && this.blocksLeft < 0) {
      const message = `The rest is unknown, as the preview has more than ${withCommas(MAX_PREVIEWED_BLOCKS)} blocks.`;
      this.note({ file, span: block.type, message });
    }
    return blocks === 0 || this.blocksLeft >= 0;
  }
}

function causeOf(expression: Expression | undefined, { scope }: BlockInstance): UnknownCause {
  return (expression && unknownsIn(evaluate(expression, scope))[0]?.cause) ?? "opaque";
}
