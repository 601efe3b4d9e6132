import { kept } from "../../common/memo";
import type { ModuleInstance } from "../../evaluation/module-instance";
import { splitAddress } from "../../modules/addresses";
import type { Resource } from "../../modules/module";
import { expressionsOf } from "../../modules/references";
import { unitsOf } from "../../modules/units";
import { chosenVarFiles, pickableVarFiles } from "../../modules/var-files";
import type { SourceFile } from "../../syntax/source-file";
import type { Item, Span } from "../../syntax/tree";
import { isWhollyKnown } from "../../values/inspect";
import type { RuleContext } from "../context";

/** Tells where another run might find more: one with variable files, modules, a schema or a plan. */
export class MissingInputs {
  private readonly resourcesByBlock: ReadonlyMap<Item, Resource>;
  private readonly affected = new Set<Item>();

  constructor(private readonly context: RuleContext) {
    const { resources } = context.module;
    this.resourcesByBlock = new Map([...resources.values()].map((each) => [each.block, each]));
    this.findAffected();
  }

  mayHideFindingIn(file: SourceFile, span: Span): boolean {
    return this.declarationsIn(file)
      .filter(({ start, end }) => start < span.end && end > span.start)
      .some((item) => this.affected.has(item) || this.lacksSchema(item));
  }

  private findAffected(): void {
    const { module } = this.context;
    const readers = new Map<string, Item[]>();
    const addresses = new Map<Item, string>();
    for (const [address, { block }] of module.resources) addresses.set(block, address);
    for (const [name, { block }] of module.calls) addresses.set(block, `module.${name}`);
    for (const [name, { block }] of module.variables) addresses.set(block, `var.${name}`);
    for (const [name, { attribute }] of module.locals) addresses.set(attribute, `local.${name}`);
    for (const item of module.files.flatMap((file) => this.declarationsIn(file))) {
      for (const address of addressesReadBy(item)) kept(readers, address, () => []).push(item);
    }

    const open = new Set(["terraform.workspace", ...this.openAddresses()]);
    for (const address of open) {
      for (const reader of readers.get(address) ?? []) open.add(addresses.get(reader) ?? address);
    }
    for (const address of open) {
      for (const reader of readers.get(address) ?? []) this.affected.add(reader);
    }
    for (const [item, address] of addresses) if (open.has(address)) this.affected.add(item);
    this.addOtherParties(addresses);
  }

  /** A finding on two resources stands on one: a twin of its type, or an owner that it refers to. */
  private addOtherParties(addresses: ReadonlyMap<Item, string>): void {
    const affected = [...this.affected].flatMap((item) => this.resourcesByBlock.get(item) ?? []);
    const types = new Set(affected.map(({ type }) => type));
    const read = new Set(affected.flatMap(({ block }) => addressesReadBy(block)));
    for (const [block, { type }] of this.resourcesByBlock) {
      if (types.has(type) || read.has(addresses.get(block) ?? "")) this.affected.add(block);
    }
  }

  private openAddresses(): string[] {
    const { module, atHand } = this.context;
    const hasOtherValues = atHand.some((instance) => this.hasUnreadVarFile(instance));
    const isOpen = (name: string): boolean =>
      atHand.length === 0 ||
      atHand.some((instance) => {
        const value = instance.variable(name)?.value;
        return value === undefined || !isWhollyKnown(value);
      });
    const variables = [...module.variables.keys()].filter((name) => hasOtherValues || isOpen(name));
    const remote = [...module.calls.values()].filter(({ folder }) => folder === undefined);
    // A real plan has read these, and its review honours the same suppressions.
    const data = [...module.resources.values()].filter(({ isData }) => isData);
    return [
      ...data.map(({ address }) => address),
      ...variables.map((name) => `var.${name}`),
      ...remote.map(({ name }) => `module.${name}`),
    ];
  }

  private hasUnreadVarFile({ module, caller }: ModuleInstance): boolean {
    if (caller) return this.hasUnreadVarFile(caller.parent);
    const { project } = this.context;
    const read = chosenVarFiles(project, module.folder);
    return pickableVarFiles(project, module.folder).some((path) => !read.includes(path));
  }

  private lacksSchema(item: Item): boolean {
    const { project, module } = this.context;
    const resource = this.resourcesByBlock.get(item);
    return resource !== undefined && project.schemaOf(module, resource) === undefined;
  }

  /** The top-level blocks, but each local by itself. */
  private declarationsIn(file: SourceFile): Item[] {
    return unitsOf(file, this.context.module.dialect).map(({ item }) => item);
  }
}

function addressesReadBy(item: Item): string[] {
  return expressionsOf(item).flatMap((expression) => splitAddress(expression)?.address ?? []);
}
