import { anyInstance, BlockInstance, expandRepetition } from "../../evaluation/block-instance";
import type { ModuleInstance } from "../../evaluation/module-instance";
import type { Resource } from "../../modules/module";
import { attributeOf, blocksOf } from "../../syntax/query";
import type { Block } from "../../syntax/tree";
import { asBool } from "../../values/convert";
import { NULL, type Value } from "../../values/value";
import { type Address, addressText, keylessText, readAddress, segmentsOfModule } from "./addresses";

/** It holds in every instance of the module that has it. */
interface Move {
  readonly within: Address;
  readonly from: Address;
  readonly to: Address;
}

/** What the `moved` and `removed` blocks under a root module do to the objects in its state. */
export class Migrations {
  private readonly moves: Move[] = [];
  /** By an address with no keys. */
  private readonly removals = new Map<string, "delete" | "forget">();
  private readonly resources = new Map<string, Resource>();
  private readonly moved = new Set<string>();

  /** OpenTofu forgets unless it is told to destroy. */
  constructor(
    root: ModuleInstance,
    private readonly destroysByDefault: boolean,
  ) {
    this.read(root);
  }

  /** Where each object ends up. One stays where it is if another has taken its destination. */
  destinations(addresses: readonly Address[]): Address[] {
    const wanted = addresses.map((address) => this.follow(this.implied(address)));
    const texts = wanted.map(addressText);
    const taken = new Set(addresses.map(addressText).filter((text, at) => text === texts[at]));
    return addresses.map((address, at) => {
      const text = texts[at] ?? "";
      if (taken.has(text)) return address;
      taken.add(text);
      return wanted[at] ?? address;
    });
  }

  /** What a `removed` block does to an object that has no block any more. */
  removalOf(address: Address): "delete" | "forget" | undefined {
    return address
      .map((_, last) => this.removals.get(keylessText(address.slice(0, last + 1))))
      .findLast((removal) => removal !== undefined);
  }

  resourceAt(address: Address): Resource | undefined {
    return this.resources.get(keylessText(address));
  }

  private read(module: ModuleInstance): void {
    const within = segmentsOfModule(module);
    const keyless = (address: Address): string => keylessText([...within, ...address]);
    const end = (block: Block, name: string): Address | undefined =>
      readAddress(attributeOf(block, name)?.value, module.scope)?.address;
    for (const resource of module.module.resources.values())
      this.resources.set(keyless([{ name: resource.address, key: undefined }]), resource);
    for (const { block } of module.module.blocks("moved")) {
      const [from, to] = [end(block, "from"), end(block, "to")];
      if (!from?.length || !to?.length) continue;
      this.moves.push({ within, from, to });
      this.moved.add(keyless(from)).add(keyless(to));
    }
    for (const { block } of module.module.blocks("removed")) {
      const from = end(block, "from");
      const destroys = asBool(lifecycleValue(block, module, "destroy")) ?? this.destroysByDefault;
      if (from) this.removals.set(keyless(from), destroys ? "delete" : "forget");
    }
    for (const call of module.module.calls.values()) {
      const child = module.child(call, anyInstance(call.block, module.scope));
      if (child) this.read(child);
    }
  }

  /** Adding or dropping `count` moves between no key and [0], unless a `moved` block names the resource. */
  private implied(address: Address): Address {
    const [block, last] = [this.resourceAt(address)?.block, address.at(-1)];
    if (!block || !last || attributeOf(block, "for_each")) return address;
    if (this.moved.has(keylessText(address))) return address;
    const [from, to] = attributeOf(block, "count") ? [undefined, 0] : [0, undefined];
    return last.key === from ? address.with(-1, { ...last, key: to }) : address;
  }

  private follow(start: Address): Address {
    const unused = new Set(this.moves);
    let address = start;
    for (let hasMoved = true; hasMoved;) {
      hasMoved = false;
      for (const move of unused) {
        const next = applied(move, address);
        if (next === undefined) continue;
        unused.delete(move);
        [address, hasMoved] = [next, true];
      }
    }
    return address;
  }
}

function applied({ within, from, to }: Move, address: Address): Address | undefined {
  const end = within.length + from.length;
  const [last, target] = [address[end - 1], to.at(-1)];
  if (!last || !target || within.some(({ name }, at) => address[at]?.name !== name))
    return undefined;
  // With no key on either end, it moves all instances, and each keeps its key.
  const isWhole = from.at(-1)?.key === undefined && target.key === undefined;
  const matches = from.every(({ name, key }, at) => {
    const own = address[within.length + at];
    return own?.name === name && (own.key === key || (isWhole && own === last));
  });
  if (!matches) return undefined;
  const destination = isWhole ? to.with(-1, { ...target, key: last.key }) : to;
  return [...address.slice(0, within.length), ...destination, ...address.slice(end)];
}

/** The id or identity that each address is imported from. */
export function importsOf({ module, scope }: ModuleInstance): Map<string, Value> {
  const imports = new Map<string, Value>();
  for (const { block } of module.blocks("import")) {
    for (const instance of expandRepetition(block, scope) ?? []) {
      const target = readAddress(attributeOf(block, "to")?.value, instance.scope);
      const id = instance.value(attributeOf(block, "identity") ? "identity" : "id");
      if (target) imports.set(addressText(target.address), id);
    }
  }
  return imports;
}

export function lifecycleValue(block: Block, { scope }: ModuleInstance, name: string): Value {
  const [lifecycle] = blocksOf(block, "lifecycle");
  return lifecycle ? new BlockInstance(lifecycle, lifecycle, scope).value(name) : NULL;
}
