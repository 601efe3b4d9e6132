import type { FoundSchema, ResourceSchema, SchemaKind } from "./schema";

/** The first line of a pack. Each later line is JSON too, and is parsed only when it is asked for. */
export interface PackIndex {
  readonly release: string;
  /** The line of each type's schema. */
  readonly resource: Readonly<Record<string, number>>;
  readonly data: Readonly<Record<string, number>>;
}

/** The schemas of one major version of one provider. Equal `fields` are stored once, as a line's number. */
export class Pack {
  private readonly lines: readonly string[];
  private readonly index: PackIndex;
  private readonly parsed = new Map<number, unknown>();

  constructor(text: string) {
    this.lines = text.split("\n");
    this.index = JSON.parse(this.lines[0] ?? "") as PackIndex;
  }

  types(kind: SchemaKind): string[] {
    return Object.keys(this.index[kind]);
  }

  schema(kind: SchemaKind, type: string, version: string): FoundSchema | undefined {
    const { release, [kind]: lines } = this.index;
    const line = Object.hasOwn(lines, type) ? lines[type] : undefined;
    if (line === undefined) return undefined;
    return { ...(this.parse(line) as ResourceSchema), release, isExact: version === release };
  }

  private parse(line: number): unknown {
    if (!this.parsed.has(line)) {
      const follow = (key: string, value: unknown): unknown =>
        key === "fields" && typeof value === "number" ? this.parse(value) : value;
      this.parsed.set(line, JSON.parse(this.lines[line] ?? "", follow));
    }
    return this.parsed.get(line);
  }
}
