/** The blocks of one kind in a module's files, with overrides merged in. */
import { kept, memoised } from "../common/memo";
import { isIdentifier } from "../syntax/scanner";
import type { SourceFile } from "../syntax/source-file";
import type { Block, Dialect } from "../syntax/tree";
import { isOverrideFile } from "./files";
import { overridden } from "./overrides";

export interface Declaration {
  readonly file: SourceFile;
  readonly block: Block;
  /** What the block was before each override was merged into it. */
  readonly earlierForms?: readonly Block[];
}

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

/** In the order in which they are written. A file is parsed only if it may hold one of the types. */
export function blocksIn(
  file: SourceFile,
  dialect: Dialect,
  types?: readonly string[],
): Declaration[] {
  if (types && !types.some((type) => mayHold(file, type))) return [];
  const found: Declaration[] = [];
  for (const block of file.tree(dialect).items) {
    if (block.kind === "block" && (!types || types.includes(block.type.text)))
      found.push({ file, block });
  }
  return found;
}

const typesAskedOf = memoised<SourceFile, Map<string, boolean>>(() => new Map());

/** `module.x` is a reference. In JSON an escape can spell anything. */
function mayHold(file: SourceFile, type: string): boolean {
  return kept(
    typesAskedOf(file),
    type,
    () => file.isJson || new RegExp(`${type}(?![\\w.])`).test(file.text),
  );
}
