import type { SourceFile } from "../syntax/source-file";

export interface FolderEntries {
  readonly files: readonly string[];
  readonly folders: readonly string[];
}

/** The files as they are now, or as they were at a revision. Paths are absolute, with `/`. */
export interface Files {
  read(path: string): SourceFile | undefined;
  /** Sorted by name; empty where there is no such folder. */
  list(folder: string): FolderEntries;
}

/** Terraform skips hidden files and editors' backups. */
export function isConfigurationFile(name: string): boolean {
  return /^[^.].*\.(tf|tofu)$/.test(name);
}

export function isJsonConfigurationFile(name: string): boolean {
  return /^[^.].*\.(tf|tofu)\.json$/.test(name);
}

export function isOverrideFile(name: string): boolean {
  return /(^|_)override\.(tf|tofu)(\.json)?$/.test(name);
}

/** The variable files that Terraform loads unasked, in the order in which later ones win. */
export function automaticValueFiles(names: readonly string[]): string[] {
  return [
    ...names.filter((name) => /^terraform\.tfvars(\.json)?$/.test(name)),
    ...names.filter((name) => /\.auto\.tfvars(\.json)?$/.test(name)),
  ];
}

/** OpenTofu reads `x.tofu` in place of `x.tf`. */
export function configurationFiles(names: readonly string[]): string[] {
  const all = new Set(names);
  const isShadowed = (name: string): boolean =>
    name.endsWith(".tf") && all.has(`${name.slice(0, -3)}.tofu`);
  return names.filter((name) => isConfigurationFile(name) && !isShadowed(name));
}
