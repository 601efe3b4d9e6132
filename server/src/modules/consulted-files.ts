import { dirname } from "pathe";
import { getOrCompute } from "../common/memo";
import type { SourceFile } from "../syntax/source-file";
import type { Files, FolderEntries } from "./files";

/** Remembers what was asked of some files, so as to tell when an answer may have changed. */
export class ConsultedFiles implements Files {
  /** By folder, then by path. */
  private readonly texts = new Map<string, Map<string, string | undefined>>();
  private readonly listings = new Map<string, FolderEntries>();

  constructor(private readonly files: Files) {}

  read(path: string): SourceFile | undefined {
    const file = this.files.read(path);
    getOrCompute(this.texts, dirname(path), () => new Map()).set(path, file?.text);
    return file;
  }

  list(folder: string): FolderEntries {
    const entries = this.files.list(folder);
    this.listings.set(folder, entries);
    return entries;
  }

  realPath(path: string): string {
    return this.files.realPath(path);
  }

  /** The folders that hold what was asked for. */
  get folders(): string[] {
    return [...new Set([...this.texts.keys(), ...this.listings.keys()])];
  }

  hasChangedIn(folder: string): boolean {
    const { files } = this;
    const listed = this.listings.get(folder);
    if (listed && namesOf(listed) !== namesOf(files.list(folder))) return true;
    const texts = [...(this.texts.get(folder) ?? [])];
    return texts.some(([path, text]) => files.read(path)?.text !== text);
  }
}

function namesOf({ files, folders, links = [] }: FolderEntries): string {
  return [...files, "", ...folders, "", ...links].join("/");
}
