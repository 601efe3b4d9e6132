import { dirname } from "pathe";
import type { Files, FolderEntries } from "../../modules/files";
import type { SourceFile } from "../../syntax/source-file";

/** Remembers what was asked of some files, so as to tell when an answer may have changed. */
export class ConsultedFiles implements Files {
  private readonly texts = new Map<string, string | undefined>();
  private readonly listings = new Map<string, string>();

  constructor(private readonly files: Files) {}

  read(path: string): SourceFile | undefined {
    const file = this.files.read(path);
    this.texts.set(path, file?.text);
    return file;
  }

  list(folder: string): FolderEntries {
    const entries = this.files.list(folder);
    this.listings.set(folder, entries.files.join("/"));
    return entries;
  }

  realPath(path: string): string {
    return this.files.realPath(path);
  }

  /** The folders that hold what was asked for. */
  get folders(): string[] {
    return [...new Set([...[...this.texts.keys()].map(dirname), ...this.listings.keys()])];
  }

  hasChanged(): boolean {
    const { files } = this;
    return (
      [...this.texts].some(([path, text]) => files.read(path)?.text !== text) ||
      [...this.listings].some(([folder, names]) => files.list(folder).files.join("/") !== names)
    );
  }
}
