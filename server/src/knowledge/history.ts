/** In which releases of a provider each name exists: its types, and their arguments, blocks and attributes. */
import compare from "semver/functions/compare";
import { ownEntry } from "../common/collections";
import { getOrCompute, remembered } from "../common/memo";
import { bare } from "../common/near-miss";
import { LAST } from "./ranges";
import { type Field, fieldOf, type Fields, type SchemaKind } from "./schema";

/** A provider's own settings are the one "type" of their kind, which has the empty name. */
export type NameKind = SchemaKind | "ephemeral" | "provider";

export const ABSENT = "-";
export const UNSURE = "?";
export const COMPUTED = "c";
export const OPTIONAL = "o";
export const REQUIRED = "r";
export type Presence = "-" | "?" | "c" | "o" | "r";

/**
 * Each change, as the number of a release and the presence from there on. A name starts as absent:
 * `12?15o40-` is one that came in one of the releases 12 to 15, and that release 40 dropped.
 */
export type Timeline = string;

/** A name with fields has the line that holds them, and says whether it is written as a block. */
export type NameEntry = Timeline | readonly [Timeline, fields: number, isBlock: 0 | 1];
export type NameEntries = Readonly<Record<string, NameEntry>>;

/** The lines of `doubts` each hold `Doubts`. */
export type TypeEntry = readonly [Timeline, fields: number, ...doubts: number[]];

/** By word, without separators, the releases in which a type may have it at any depth though no schema shows that. */
export type Doubts = Readonly<Record<string, Timeline>>;
export const ANY_WORD = "*";

/** The first line of the file. Each later line is JSON too, and is parsed only when it is asked for. */
export interface HistoryIndex {
  /** Oldest first. Others may lie between them. */
  readonly releases: readonly string[];
  readonly types: Readonly<Record<NameKind, Readonly<Record<string, TypeEntry>>>>;
}

/** The numbers of the known releases on both sides of a version. They are equal if it is one itself. */
export type Position = readonly [before: number, after: number];

export class NameHistory {
  readonly releases: readonly string[];
  private readonly types: HistoryIndex["types"];
  private readonly lines: readonly string[];
  private readonly parsed = new Map<number, unknown>();
  private readonly positions = new Map<string, Position | undefined>();
  private readonly bodies = new Map<string, Fields | undefined>();

  constructor(text: string) {
    this.lines = text.split("\n");
    ({ releases: this.releases, types: this.types } = this.line<HistoryIndex>(0));
  }

  /** Undefined before the first known release, and after the last one of its major version. */
  positionOf(version: string): Position | undefined {
    return remembered(this.positions, version, () => {
      const before = this.releases.findLastIndex((each) => compare(each, version) <= 0);
      const [earlier, later = ""] = [this.releases[before], this.releases[before + 1]];
      if (earlier === undefined) return undefined;
      if (version === earlier || version === earlier.replace(/\d+$/, `${LAST}`))
        return [before, before];
      const isInside = [earlier, later].every((each) => parseInt(each) === parseInt(version));
      return isInside ? [before, before + 1] : undefined;
    });
  }

  typesAt(kind: NameKind, position: Position): string[] {
    return Object.entries(this.types[kind])
      .filter(([, [timeline]]) => isPresent(presenceAt(timeline, position)))
      .map(([type]) => type);
  }

  /** Of a type, or of the name that a path leads to within it: its presence in each release. */
  lifeOf(kind: NameKind, type: string, path: readonly string[]): Presence[] {
    const [timeline = "", root = 0, ...doubts] = ownEntry(this.types[kind], type) ?? [];
    let [own, line] = [timeline, root];
    for (const name of path) [own, line] = partsOf(ownEntry(this.entriesOn(line), name));
    const unsure = this.doubtsOn(doubts, path.at(-1));
    return this.releases.map((_, release) => {
      const presence = presenceIn(own, release);
      const isDoubted = unsure.some((each) => presenceIn(each, release) === UNSURE);
      return presence === ABSENT && isDoubted ? UNSURE : presence;
    });
  }

  /** Only the names, and which are required: for a type of which no pack has a schema. */
  fieldsAt(kind: NameKind, type: string, position: Position): Fields | undefined {
    const [timeline, line] = ownEntry(this.types[kind], type) ?? [];
    if (!timeline || !line || presenceAt(timeline, position) === ABSENT) return undefined;
    return getOrCompute(this.bodies, `${kind} ${type} ${position.join()}`, () =>
      this.fieldsOn(line, position),
    );
  }

  /** Whether the version surely lacks a type that others have. */
  lacks(kind: NameKind, type: string, version: string): boolean {
    const position = this.positionOf(version);
    const [timeline] = ownEntry(this.types[kind], type) ?? [];
    return Boolean(position && timeline && presenceAt(timeline, position) === ABSENT);
  }

  /** Takes from the fields of a type what the version lacks, and marks what it requires. */
  narrow(kind: NameKind, type: string, version: string, fields: Fields): Fields {
    const position = this.positionOf(version);
    const [, line] = ownEntry(this.types[kind], type) ?? [];
    return position && line ? this.narrowed(fields, line, position) : fields;
  }

  private narrowed(fields: Fields, line: number, position: Position): Fields {
    const entries = this.entriesOn(line);
    const kept = {};
    for (const name of Object.keys(fields)) {
      const entry = ownEntry(entries, name);
      const [timeline, inner] = partsOf(entry);
      const presence = entry === undefined ? UNSURE : presenceAt(timeline, position);
      if (presence === ABSENT) continue;
      defineLazily(kept, name, () => {
        const field = fieldOf(fields, name) ?? {};
        return {
          ...field,
          ...(presence === REQUIRED && { required: true, optional: undefined }),
          fields: field.fields && this.narrowed(field.fields, inner, position),
        };
      });
    }
    return kept;
  }

  /** Undefined where the name had no fields then. */
  private fieldsOn(line: number, position: Position): Fields | undefined {
    const fields = {};
    for (const [name, entry] of Object.entries(this.entriesOn(line))) {
      const [timeline, inner, isBlock] = partsOf(entry);
      const presence = presenceAt(timeline, position);
      if (presence === ABSENT) continue;
      defineLazily(fields, name, () => ({
        ...(FLAGS[presence] ?? { optional: true }),
        ...(isBlock && { form: "block", fields: this.fieldsOn(inner, position) }),
      }));
    }
    return Object.keys(fields).length > 0 ? fields : undefined;
  }

  private doubtsOn(lines: readonly number[], name: string | undefined): Timeline[] {
    if (name === undefined) return [];
    // No provider has a capital or a hyphen in a name.
    const words = /^[a-z\d_]+$/.test(name) ? [ANY_WORD, bare(name)] : [];
    return lines.flatMap((line) =>
      words.flatMap((word) => ownEntry(this.line<Doubts>(line), word) ?? []),
    );
  }

  private entriesOn(line: number): NameEntries {
    return line === 0 ? {} : this.line<NameEntries>(line);
  }

  // oxlint-disable-next-line typescript/no-unnecessary-type-parameters -- the file's format is ours
  private line<Content>(line: number): Content {
    return getOrCompute(this.parsed, line, () => JSON.parse(this.lines[line] ?? "")) as Content;
  }
}

const FLAGS: Partial<Record<Presence, Field>> = {
  [COMPUTED]: { computed: true },
  [REQUIRED]: { required: true },
};

/** A few schemas nest so deep that they have 100,000 fields. */
function defineLazily(fields: object, name: string, make: () => Field): void {
  let field: Field | undefined;
  Object.defineProperty(fields, name, { enumerable: true, get: () => (field ??= make()) });
}

function partsOf(entry: NameEntry = ""): Exclude<NameEntry, Timeline> {
  return typeof entry === "string" ? [entry, 0, 0] : entry;
}

const changesByTimeline = new Map<Timeline, readonly (readonly [number, Presence])[]>();

function presenceIn(timeline: Timeline, release: number): Presence {
  const changes = remembered(changesByTimeline, timeline, () =>
    [...timeline.matchAll(/(\d+)(\D)/g)].map(([, from, to]) => [Number(from), to as Presence]),
  );
  return changes.findLast(([from]) => from <= release)?.[1] ?? ABSENT;
}

function presenceAt(timeline: Timeline, [before, after]: Position): Presence {
  return between(presenceIn(timeline, before), presenceIn(timeline, after));
}

/** What holds for any release that lies between two. */
export function between(earlier: Presence, later: Presence): Presence {
  if (earlier === later) return later;
  return isPresent(earlier) && isPresent(later) ? OPTIONAL : UNSURE;
}

export function isPresent(presence: Presence | undefined): boolean {
  return presence !== undefined && presence !== ABSENT && presence !== UNSURE;
}
