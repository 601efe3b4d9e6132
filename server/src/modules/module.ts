import { basename, join } from "pathe";
import { attributeOf, attributesOf, literalText } from "../syntax/query";
import type { SourceFile } from "../syntax/source-file";
import type { Attribute, Block, Dialect, Item } from "../syntax/tree";
import {
  automaticValueFiles,
  configurationFiles,
  type Files,
  isJsonConfigurationFile,
  isOverrideFile,
} from "./files";

export interface Declaration {
  readonly file: SourceFile;
  readonly block: Block;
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
  readonly json: readonly SourceFile[];
  readonly values: readonly SourceFile[];
}

export function readModuleFiles(files: Files, folder: string): ModuleFiles {
  const names = files.list(folder).files;
  const read = (chosen: readonly string[]): SourceFile[] =>
    chosen.flatMap((name) => files.read(join(folder, name)) ?? []);
  return {
    folder,
    configuration: read(configurationFiles(names)),
    json: read(names.filter(isJsonConfigurationFile)),
    values: read(automaticValueFiles(names)),
  };
}

/** What the files of one folder declare. Broken blocks are kept, so check `isCertain`. */
export class Module {
  readonly folder: string;
  readonly files: readonly SourceFile[];
  readonly resources = new Map<string, Resource>();
  readonly variables = new Map<string, Declaration>();
  readonly locals = new Map<string, Assignment>();
  readonly outputs = new Map<string, Declaration>();
  readonly calls = new Map<string, ModuleCall>();
  /** What the automatic variable files assign. */
  readonly assignedValues = new Map<string, Assignment>();
  private readonly declared = new Set<string>();
  private readonly uncertain = new Set<string>();
  /** Files that can change any declaration, and that we cannot read. */
  private readonly unreadOverrides: SourceFile[];

  constructor(
    readonly sources: ModuleFiles,
    readonly dialect: Dialect,
  ) {
    this.folder = sources.folder;
    this.files = sources.configuration;
    this.unreadOverrides = sources.json.filter((file) => isOverrideFile(basename(file.path)));
    for (const { file, block } of this.blocks()) this.declare(file, block);
    for (const file of sources.values) this.assign(file);
  }

  itemsOf(file: SourceFile): readonly Item[] {
    return file.tree(this.dialect).items;
  }

  /** The top-level blocks of every file, or those of one type. */
  blocks(type?: string): Declaration[] {
    return this.files.flatMap((file) =>
      this.itemsOf(file)
        .filter((item) => item.kind === "block")
        .filter((block) => type === undefined || block.type.text === type)
        .map((block) => ({ file, block })),
    );
  }

  /** False for `var.x`, `local.x`, a resource and so on, if it is half-typed or also declared elsewhere. */
  isCertain(address: string): boolean {
    const name = address.slice(address.lastIndexOf(".") + 1);
    return (
      !this.uncertain.has(address) && !this.unreadOverrides.some(({ text }) => text.includes(name))
    );
  }

  private declare(file: SourceFile, block: Block): void {
    const [first, second] = block.labels.map((label) => label.text);
    const kind = block.type.text;
    if (kind === "locals") {
      for (const attribute of attributesOf(block)) {
        this.locals.set(attribute.name.text, { file, attribute });
        this.record(`local.${attribute.name.text}`, block);
      }
    } else if (first === undefined) {
      return;
    } else if ((kind === "resource" || kind === "data") && second !== undefined) {
      const isData = kind === "data";
      const address = `${isData ? "data." : ""}${first}.${second}`;
      this.resources.set(address, { file, block, isData, type: first, name: second, address });
      this.record(address, block);
    } else if (kind === "variable") {
      this.variables.set(first, { file, block });
      this.record(`var.${first}`, block);
    } else if (kind === "output") {
      this.outputs.set(first, { file, block });
      this.record(`output.${first}`, block);
    } else if (kind === "module") {
      const folder = localFolder(this.folder, literalText(attributeOf(block, "source")?.value));
      this.calls.set(first, { file, block, name: first, folder });
      this.record(`module.${first}`, block);
    }
  }

  private record(address: string, block: Block): void {
    if (block.broken || this.declared.has(address)) this.uncertain.add(address);
    this.declared.add(address);
  }

  private assign(file: SourceFile): void {
    const { items, problems } = file.tree(this.dialect);
    if (problems.length > 0 || items.some((item) => item.kind === "block")) {
      this.unreadOverrides.push(file);
      return;
    }
    for (const attribute of items.filter((item) => item.kind === "attribute")) {
      this.assignedValues.set(attribute.name.text, { file, attribute });
    }
  }
}

export function localFolder(caller: string, source: string | undefined): string | undefined {
  if (source === undefined || !/^\.\.?([/\\]|$)/.test(source)) return undefined;
  return join(caller, source, ".");
}
