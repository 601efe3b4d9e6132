import {
  ANY_KEY,
  anyInstance,
  BlockInstance,
  causeOf,
  repetitionOf,
} from "../../evaluation/block-instance";
import type { ModuleInstance, ResourceSite } from "../../evaluation/module-instance";
import {
  limitNotes,
  missingModuleNotes,
  type Note,
  syntaxNotes,
  variableNotes,
} from "../../evaluation/notes";
import type { Declaration, ModuleCall } from "../../modules/module";
import type { UnknownCause } from "../../values/value";

export interface WalkedInstance extends ResourceSite {
  /** Set where this stands for an unknown number of instances, of the resource or of a module around it. */
  readonly unknownCount: UnknownCause | undefined;
}

/** A call whose resources are out of sight: it is half-typed, or its module is not there. */
export interface UnseenCall {
  readonly owner: ModuleInstance;
  readonly call: ModuleCall;
  /** Undefined where it is half-typed. */
  readonly instance?: BlockInstance;
}

/** Lists the instances of the managed resources under a module, and what it meets on the way. */
export class InstanceWalk {
  readonly modules: ModuleInstance[] = [];
  readonly unseenCalls: UnseenCall[] = [];
  /** By their place, so that a repeated module gives each once. */
  private readonly noted = new Map<string, Note>();

  /** Ask last: any evaluation may reach a limit. */
  get notes(): Note[] {
    return [...this.noted.values(), ...limitNotes(this.modules)];
  }

  *visit(owner: ModuleInstance, unknownCount?: UnknownCause): Generator<WalkedInstance> {
    this.modules.push(owner);
    this.note(...syntaxNotes(owner.module));
    // Of a module whose instances are unknown there may be none, and so nothing to refuse.
    if (unknownCount === undefined) this.note(...variableNotes(owner));
    for (const resource of owner.module.resources.values()) {
      if (resource.isData) continue;
      const { instances, cause } = expand(owner, resource, resource.address);
      for (const instance of instances)
        yield { owner, resource, instance, unknownCount: cause ?? unknownCount };
    }
    for (const call of owner.module.calls.values())
      yield* this.visitCall(owner, call, unknownCount);
  }

  note(...notes: readonly Note[]): void {
    for (const note of notes) {
      const place = `${note.file.path}:${note.span.start}`;
      if (!this.noted.has(place)) this.noted.set(place, note);
    }
  }

  private *visitCall(
    owner: ModuleInstance,
    call: ModuleCall,
    unknownCount: UnknownCause | undefined,
  ): Generator<WalkedInstance> {
    const address = `module.${call.name}`;
    if (!owner.module.isCertain(address)) {
      this.unseenCalls.push({ owner, call });
      return;
    }
    const { instances, cause } = expand(owner, call, address);
    for (const instance of instances) {
      const child = owner.child(call, instance);
      if (child) {
        yield* this.visit(child, cause ?? unknownCount);
      } else {
        this.unseenCalls.push({ owner, call, instance });
        this.note(...missingModuleNotes(owner, call));
      }
    }
  }
}

/** Where the instances are not known, one stands for all, with the cause. */
function expand(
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
