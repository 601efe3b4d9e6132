import compare from "semver/functions/compare";
import { ownEntry } from "../common/collections";
import { getOrCompute } from "../common/memo";
import { agreedSchema } from "./agreement";
import type { NameHistory } from "./history";
import type { FoundSchema, ResourceSchema, SchemaKind } from "./schema";

type ByType<Entry> = Readonly<Record<string, Entry>>;

export interface MinedRelease {
  readonly version: string;
  /**
   * What could be had of it. Source alone does not show the types that use the plugin framework.
   * With "index" there is a binary, and an index of the source's declarations.
   */
  readonly basis: "source" | "binary" | "both" | "index";
}

/** The first line of a pack. Each later line is JSON too, and is parsed only when it is asked for. */
export interface PackIndex {
  /** Oldest first. */
  readonly releases: readonly MinedRelease[];
  /** For each release, the line of the type's schema, or 0 if the release lacks the type. */
  readonly lines: Readonly<Record<SchemaKind, ByType<readonly number[]>>>;
}

/** Equal values of these keys are stored once, and given as their line's number. */
export const SHARED_KEYS: ReadonlySet<string> = new Set([
  "fields",
  "allowed",
  "atLeastOneOf",
  "exactlyOneOf",
  "sameIf",
  "validator",
]);

/** The commonest text, which a pack holds as `\x0e` and the control characters after it. That halves its memory. */
export const ABBREVIATED: readonly string[] = [
  '"optional":true,',
  '"required":true,',
  '"computed":true,',
  '"type":"string"',
  '"type":"number"',
  '"type":"bool"',
  '"type":["list","string"]',
  '"nesting":"list",',
  '"nesting":"set",',
  '"form":"block","fields":',
  '"form":"either","fields":',
  ',"maxItems":1',
  ',"forceNew":true',
  ',"plannedEarly":true',
  ',"at":"',
  ',"forceNew":false',
];
export const FIRST_ABBREVIATION = 0x0e;

/** The schemas of one major version of one provider. */
export class Pack {
  private readonly lines: readonly string[];
  private readonly parsed = new Map<number, unknown>();
  private readonly found = new Map<string, FoundSchema | undefined>();
  readonly index: PackIndex;

  constructor(
    text: string,
    private readonly history: () => NameHistory | undefined = () => undefined,
  ) {
    this.lines = text.split("\n");
    this.index = JSON.parse(this.lines[0] ?? "") as PackIndex;
  }

  /** Those of any mined release. */
  types(kind: SchemaKind): string[] {
    return Object.keys(this.index.lines[kind]);
  }

  /** Those for which `schema` has an answer on this version. */
  typesIn(kind: SchemaKind, version: string): string[] {
    const { releases, lines } = this.index;
    const next = releases.findIndex((each) => compare(each.version, version) >= 0);
    const isBetween = next > 0 && releases[next]?.version !== version;
    const history = isBetween ? this.history() : undefined;
    return Object.entries(lines[kind])
      .filter(([, byRelease]) => byRelease.at(next) || (isBetween && byRelease[next - 1]))
      .filter(([type]) => !history?.lacks(kind, type, version))
      .map(([type]) => type);
  }

  /** For a version that was not mined, it states only what the mined releases around it agree on. */
  schema(kind: SchemaKind, type: string, version: string): FoundSchema | undefined {
    const lines = ownEntry(this.index.lines[kind], type);
    if (lines === undefined) return undefined;
    return getOrCompute(this.found, `${kind} ${type} ${version}`, () => {
      const schema = this.find(lines, version);
      const history = schema && schema.release !== version ? this.history() : undefined;
      if (!schema || !history) return schema;
      if (history.lacks(kind, type, version)) return undefined;
      return { ...schema, fields: history.narrow(kind, type, version, schema.fields) };
    });
  }

  private find(lines: readonly number[], version: string): FoundSchema | undefined {
    const { releases } = this.index;
    const schemaAt = (position: number): ResourceSchema | undefined => {
      const line = lines[position];
      return line ? (this.parse(line) as ResourceSchema) : undefined;
    };
    const next = releases.findIndex((each) => compare(each.version, version) >= 0);
    const release = releases.at(next)?.version ?? version;

    let schema: ResourceSchema | undefined;
    if (release === version) schema = schemaAt(next);
    else if (next < 0) schema = schemaAt(releases.length - 1);
    else schema = agreedSchema(schemaAt(next - 1), schemaAt(next));
    return schema && { ...schema, release, isExact: release === version && !schema.isApproximate };
  }

  private parse(line: number): unknown {
    return getOrCompute(this.parsed, line, () => {
      const text = (this.lines[line] ?? "").replaceAll(
        /[^ -~]/g,
        (code) => ABBREVIATED[code.charCodeAt(0) - FIRST_ABBREVIATION] ?? code,
      );
      const parsed: unknown = JSON.parse(text);
      this.followShared(parsed);
      return parsed;
    });
  }

  /** A reviver would do the same, several times more slowly. */
  private followShared(value: unknown): void {
    if (typeof value !== "object" || value === null) return;
    const members = value as Record<string, unknown>;
    for (const key of Object.keys(members)) {
      const member = members[key];
      if (typeof member === "number" && SHARED_KEYS.has(key)) members[key] = this.parse(member);
      else this.followShared(member);
    }
  }
}
