/** The blocks of one kind in a module's files, with overrides merged in. */
import { memoised } from "../common/memo";
import { attributeOf, attributesOf, literalText } from "../syntax/query";
import { isIdentifier } from "../syntax/scanner";
import type { Block, Dialect } from "../syntax/tree";
import { blocksIn } from "./blocks";
import { isOverrideFile } from "./files";
import type { Assignment, Declaration, Module, ModuleCall, Resource } from "./module";
import { overridden } from "./overrides";
import { localFolder } from "./paths";

/** What has been declared under each address of one kind, such as the variables. */
export class Declarations<Entry> {
  /** By name; for resources, by address. */
  readonly entries = new Map<string, Entry>();
  /** The addresses that are half-typed, misnamed or declared twice. */
  readonly uncertain = new Set<string>();
  readonly overridden = new Set<string>();
  private readonly declared = new Map<string, Declaration>();

  constructor(private readonly dialect: Dialect) {}

  /** Returns the declaration, merged over an earlier one if it is in an override file. */
  record(address: string, written: Declaration): Declaration {
    const earlier = this.declared.get(address);
    const base = earlier && isOverrideFile(written.file.path) ? earlier : undefined;
    const declaration = base
      ? {
          file: base.file,
          block: overridden(base.block, written.block),
          earlierForms: [...(base.earlierForms ?? []), base.block],
        }
      : written;
    if (base) this.overridden.add(address);
    const isSound = !written.block.broken && hasValidName(written.block, this.dialect);
    if (!isSound || (earlier && !base)) this.uncertain.add(address);
    this.declared.set(address, declaration);
    return declaration;
  }
}

/** Terraform refuses any other, and no reference or fix could spell it. In 0.11 a digit may come first. */
function hasValidName({ labels }: Block, dialect: Dialect): boolean {
  return labels.every(({ text }) => isIdentifier(dialect === "legacy" && text ? `_${text}` : text));
}

export const resourcesIn = memoised(({ files, dialect }: Module): Declarations<Resource> => {
  const resources = new Declarations<Resource>(dialect);
  for (const written of files.flatMap((file) => blocksIn(file, dialect, ["resource", "data"]))) {
    const [type, name] = written.block.labels.map(({ text }) => text);
    if (type === undefined || name === undefined) continue;
    const isData = written.block.type.text === "data";
    const address = `${isData ? "data." : ""}${type}.${name}`;
    resources.entries.set(address, {
      ...resources.record(address, written),
      isData,
      type,
      name,
      address,
    });
  }
  return resources;
});

export const variablesIn = memoised((module: Module) => namedIn(module, "variable", "var"));
export const outputsIn = memoised((module: Module) => namedIn(module, "output", "output"));

function namedIn(module: Module, type: string, prefix: string): Declarations<Declaration> {
  const named = new Declarations<Declaration>(module.dialect);
  for (const written of module.blocks(type)) {
    const name = written.block.labels[0]?.text;
    if (name !== undefined) named.entries.set(name, named.record(`${prefix}.${name}`, written));
  }
  return named;
}

export const localsIn = memoised((module: Module): Declarations<Assignment> => {
  const locals = new Declarations<Assignment>(module.dialect);
  for (const written of module.blocks("locals")) {
    for (const attribute of attributesOf(written.block)) {
      locals.record(`local.${attribute.name.text}`, written);
      locals.entries.set(attribute.name.text, { file: written.file, attribute });
    }
  }
  return locals;
});

export const callsIn = memoised((module: Module): Declarations<ModuleCall> => {
  const calls = new Declarations<ModuleCall>(module.dialect);
  for (const written of module.blocks("module")) {
    const name = written.block.labels[0]?.text;
    if (name === undefined) continue;
    const call = calls.record(`module.${name}`, written);
    const folder = localFolder(
      module.folder,
      literalText(attributeOf(call.block, "source")?.value),
    );
    calls.entries.set(name, { ...call, name, folder });
  }
  return calls;
});
