import { memoised } from "../../common/memo";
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
import type { Declaration, Module, ModuleCall, Resource } from "../../modules/module";
import { type Computed, queryIn } from "../../query/query";
import { isWithin, type Ref } from "../../values/term";
import type { UnknownCause } from "../../values/value";
import { type Address, callNamed, callSegment } from "./addresses";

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

  *visit(owner: ModuleInstance): Generator<WalkedInstance> {
    this.modules.push(owner);
    this.note(...syntaxNotes(owner.module));
    // Of a module whose instances are unknown there may be none, and so nothing to refuse.
    if (unknownCountOf(owner) === undefined) this.note(...variableNotes(owner));
    for (const resource of owner.module.resources.values())
      if (!resource.isData) yield* sitesOf(owner, resource);
    for (const call of owner.module.calls.values()) yield* this.visitCall(owner, call);
  }

  note(...notes: readonly Note[]): void {
    for (const note of notes) {
      const place = `${note.file.path}:${note.span.start}`;
      if (!this.noted.has(place)) this.noted.set(place, note);
    }
  }

  private *visitCall(owner: ModuleInstance, call: ModuleCall): Generator<WalkedInstance> {
    if (!owner.module.isCertain(callSegment(call).name)) {
      this.unseenCalls.push({ owner, call });
      return;
    }
    for (const instance of expand(owner, call).instances) {
      const child = owner.child(call, instance);
      if (child) {
        yield* this.visit(child);
      } else {
        this.unseenCalls.push({ owner, call, instance });
        this.note(...missingModuleNotes(owner, call));
      }
    }
  }
}

interface Expansion {
  readonly instances: readonly BlockInstance[];
  readonly cause?: UnknownCause;
}

const expansionsIn = memoised<ModuleInstance, Map<Declaration, Computed<Expansion>>>(
  () => new Map(),
);

/** Where the instances are not known, one stands for all, with the cause. */
export function expand(owner: ModuleInstance, declaration: Resource | ModuleCall): Expansion {
  return queryIn(expansionsIn(owner), declaration, () => {
    const { block } = declaration;
    const address = "address" in declaration ? declaration.address : callSegment(declaration).name;
    const known = owner.module.isCertain(address) ? owner.instancesOf(declaration) : undefined;
    if (known) return { instances: known };
    const { source, body, scope } = anyInstance(block, owner.scope);
    const instance = new BlockInstance(source, body, scope, ANY_KEY);
    return { instances: [instance], cause: causeOf(repetitionOf(block)?.value, scope) };
  });
}

export function sitesOf(owner: ModuleInstance, resource: Resource): WalkedInstance[] {
  const { instances, cause = unknownCountOf(owner) } = expand(owner, resource);
  return instances.map((instance) => ({ owner, resource, instance, unknownCount: cause }));
}

/** The instances of a call that are in sight, with one for all where they are not known. */
export function childrenOf(owner: ModuleInstance, call: ModuleCall): ModuleInstance[] {
  if (!owner.module.isCertain(callSegment(call).name)) return [];
  return expand(owner, call).instances.flatMap((instance) => owner.child(call, instance) ?? []);
}

/** The module instance, and all under it. */
export function modulesUnder(owner: ModuleInstance): ModuleInstance[] {
  const children = owner.module.calls.values().flatMap((call) => childrenOf(owner, call));
  return [owner, ...children.flatMap(modulesUnder)];
}

export function unknownCountOf({ caller }: ModuleInstance): UnknownCause | undefined {
  if (caller === undefined) return undefined;
  const { parent, key } = caller;
  return key === ANY_KEY ? expand(parent, caller.call).cause : unknownCountOf(parent);
}

const byKey = memoised(
  ({ instances }: Expansion) => new Map(instances.map((instance) => [instance.key, instance])),
);

export function moduleAt(root: ModuleInstance, address: Address): ModuleInstance | undefined {
  const found = instanceAt(root, address);
  if (found === undefined) return address.length === 0 ? root : undefined;
  const { owner, declaration, instance } = found;
  const isSound = "folder" in declaration && owner.module.isCertain(callSegment(declaration).name);
  return isSound ? owner.child(declaration, instance) : undefined;
}

/** One instance of a resource or of a module call. */
export interface DeclaredInstance {
  readonly owner: ModuleInstance;
  readonly declaration: Resource | ModuleCall;
  readonly instance: BlockInstance;
}

export function instanceAt(root: ModuleInstance, address: Address): DeclaredInstance | undefined {
  const last = address.at(-1);
  const owner = last && moduleAt(root, address.slice(0, -1));
  if (!last || !owner) return undefined;
  const declaration = declarationIn(owner.module, last.name);
  const instance = declaration && byKey(expand(owner, declaration)).get(last.key);
  return declaration && instance && { owner, declaration, instance };
}

export function siteAt(root: ModuleInstance, address: Address): WalkedInstance | undefined {
  const found = instanceAt(root, address);
  if (found === undefined || "folder" in found.declaration) return undefined;
  const { owner, declaration: resource, instance } = found;
  const unknownCount = expand(owner, resource).cause ?? unknownCountOf(owner);
  return { owner, resource, instance, unknownCount };
}

export function declarationIn(module: Module, name: string): Resource | ModuleCall | undefined {
  return callNamed(module, name) ?? module.resources.get(name);
}

/** The instances that the origin of an unknown refers to: one, or all of a block. */
export function instancesBehind(owner: ModuleInstance, reference: Ref): DeclaredInstance[] {
  const { to, type, name, address } = reference;
  const own = to === "module" ? `module.${name}` : `${to === "data" ? "data." : ""}${type}.${name}`;
  const block = owner.addressOf(own);
  const declaration = isWithin(reference, block) ? declarationIn(owner.module, own) : undefined;
  const instances = (declaration ? expand(owner, declaration).instances : []).filter(
    ({ key }) => address === block || address === owner.addressOf(own, key),
  );
  if (declaration && instances.length > 0)
    return instances.map((instance) => ({ owner, declaration, instance }));
  return owner.module.calls
    .keys()
    .filter((call) => isWithin(reference, owner.addressOf(`module.${call}`)))
    .flatMap((call) => owner.module.calls.get(call) ?? [])
    .flatMap((call) => childrenOf(owner, call))
    .filter(({ prefix }) => address.startsWith(prefix))
    .flatMap((child) => instancesBehind(child, reference));
}
