import { LineIndex } from "./lines";
import { parseFile } from "./parse";
import type { Dialect, Span, Tree } from "./tree";

/** One version of one file. What is derived from its text is computed once. */
export class SourceFile {
  private readonly trees: Partial<Record<Dialect, Tree>> = {};
  private lineIndex: LineIndex | undefined;

  constructor(
    readonly path: string,
    readonly text: string,
    /** Why the file could not be read, in which case its text is empty. */
    readonly refusal?: string,
  ) {}

  get lines(): LineIndex {
    return (this.lineIndex ??= new LineIndex(this.text));
  }

  tree(dialect: Dialect): Tree {
    return (this.trees[dialect] ??= parseFile(this.text, dialect));
  }

  textOf({ start, end }: Span): string {
    return this.text.slice(start, end);
  }
}
