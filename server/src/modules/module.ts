import { join } from "pathe";
import { groupBy } from "../common/groups";
import { attributeOf, attributesOf, literalText } from "../syntax/query";
import { isIdentifier } from "../syntax/scanner";
import { SourceFile } from "../syntax/source-file";
import type { Attribute, Block, Dialect, Item } from "../syntax/tree";
import { automaticValueFiles, configurationFiles, type Files, isOverrideFile } from "./files";
import { overridden } from "./overrides";

/** Why a name that its folder lists cannot be read. */
const NO_FILE = "it is a link to no file, a pipe or a device, or it has just been removed";

export interface Declaration {
  readonly file: SourceFile;
  readonly block: Block;
  /** What the block was before each override was merged into it. */
  readonly earlierForms?: readonly Block[];
}

/** A `resource` or `data` block. */
export interface Resource extends Declaration {
  readonly isData: boolean;
  readonly type: string;
  readonly name: string;
  readonly address: string;
}

export interface ModuleCall extends Declaration {
  readonly name: string;
  /** Where the called module is, if its source is a local path. */
  readonly folder: string | undefined;
}

export interface Assignment {
  readonly file: SourceFile;
  readonly attribute: Attribute;
}

/** The files of one folder, by the part that they play. */
export interface ModuleFiles {
  readonly folder: string;
  readonly configuration: readonly SourceFile[];
  /** The variable files that Terraform loads unasked. */
  readonly values: readonly SourceFile[];
}

export function readModuleFiles(files: Files, folder: string): ModuleFiles {
  const names = files.list(folder).files;
  const read = (chosen: readonly string[]): SourceFile[] =>
    chosen
      .map((name) => join(folder, name))
      .map((path) => files.read(path) ?? new SourceFile(path, "", NO_FILE));
  return {
    folder,
    configuration: read(configurationFiles(names)),
    values: read(automaticValueFiles(names)),
  };
}

/** What the files of one folder declare, with overrides merged in. Broken blocks are kept: check `isCertain`. */
export class Module {
  readonly folder: string;
  readonly files: readonly SourceFile[];
  readonly resources = new Map<string, Resource>();
  readonly variables = new Map<string, Declaration>();
  readonly locals = new Map<string, Assignment>();
  readonly outputs = new Map<string, Declaration>();
  readonly calls = new Map<string, ModuleCall>();
  private readonly written: readonly Declaration[];
  private readonly writtenByType: ReadonlyMap<string, readonly Declaration[]>;
  private readonly declared = new Map<string, Declaration>();
  private readonly uncertain = new Set<string>();
  private readonly overridden = new Set<string>();
  /** An override that we cannot read may change anything. */
  private readonly hasLostOverride: boolean;
  private callsByFolder: ReadonlyMap<string, readonly ModuleCall[]> | undefined;
  private hasEphemerals: boolean | undefined;

  constructor(
    readonly sources: ModuleFiles,
    readonly dialect: Dialect,
  ) {
    this.folder = sources.folder;
    this.files = sources.configuration;
    this.hasLostOverride = this.files.some(
      (file) => isOverrideFile(file.path) && !file.isReadable(dialect),
    );
    this.written = this.files.flatMap((file) => blocksIn(file, dialect));
    this.writtenByType = groupBy(this.written, ({ block }) => block.type.text);
    for (const declaration of this.written) this.declare(declaration);
  }

  itemsOf(file: SourceFile): readonly Item[] {
    return file.tree(this.dialect).items;
  }

  /** The top-level blocks of every file as they are written, or those of one type. */
  blocks(type?: string): readonly Declaration[] {
    return type === undefined ? this.written : (this.writtenByType.get(type) ?? []);
  }

  /** The calls whose source is this local folder. */
  callsInto(folder: string): readonly ModuleCall[] {
    this.callsByFolder ??= groupBy(this.calls.values(), (call) => call.folder);
    return this.callsByFolder.get(folder) ?? [];
  }

  /** False for `var.x`, `local.x`, a resource and so on, if it is half-typed, misnamed or declared twice. */
  isCertain(address: string): boolean {
    return !this.hasLostOverride && (this.uncertain.size === 0 || !this.uncertain.has(address));
  }

  /** Whether an ephemeral value can arise here, or come back from a call. */
  get mayHoldEphemerals(): boolean {
    return (this.hasEphemerals ??=
      this.calls.size > 0 ||
      this.blocks("ephemeral").length > 0 ||
      [...this.variables.values()].some(({ block }) => attributeOf(block, "ephemeral")));
  }

  /** Then its block is drawn from several files: good for its values, but not for its spans. */
  isOverridden(address: string): boolean {
    return this.overridden.has(address);
  }

  private declare(written: Declaration): void {
    const { file, block } = written;
    const [first, second] = block.labels.map((label) => label.text);
    const kind = block.type.text;
    if (kind === "locals") {
      for (const attribute of attributesOf(block)) {
        this.record(`local.${attribute.name.text}`, written);
        this.locals.set(attribute.name.text, { file, attribute });
      }
    } else if (first === undefined) {
      return;
    } else if ((kind === "resource" || kind === "data") && second !== undefined) {
      const isData = kind === "data";
      const address = `${isData ? "data." : ""}${first}.${second}`;
      this.resources.set(address, {
        ...this.record(address, written),
        isData,
        type: first,
        name: second,
        address,
      });
    } else if (kind === "variable") {
      this.variables.set(first, this.record(`var.${first}`, written));
    } else if (kind === "output") {
      this.outputs.set(first, this.record(`output.${first}`, written));
    } else if (kind === "module") {
      const call = this.record(`module.${first}`, written);
      const folder = localFolder(
        this.folder,
        literalText(attributeOf(call.block, "source")?.value),
      );
      this.calls.set(first, { ...call, name: first, folder });
    }
  }

  /** Returns the declaration, merged over an earlier one if it is in an override file. */
  private record(address: string, written: Declaration): Declaration {
    const earlier = this.declared.get(address);
    const base = isOverrideFile(written.file.path) ? earlier : undefined;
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

function blocksIn(file: SourceFile, dialect: Dialect): Declaration[] {
  const blocks = file.tree(dialect).items.filter((item) => item.kind === "block");
  return blocks.map((block) => ({ file, block }));
}

export function localFolder(caller: string, source: string | undefined): string | undefined {
  if (source === undefined || !/^\.\.?([/\\]|$)/.test(source)) return undefined;
  return join(caller, source, ".");
}
