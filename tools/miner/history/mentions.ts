/** Sorts what the scan found by the types that it may concern. */
import { basename } from "node:path";
import { groupBy } from "../../../server/src/common/collections";
import { getOrCompute } from "../../../server/src/common/memo";
import type { NameKind } from "../../../server/src/knowledge/history";
import { type FileChange, subjectOfPage } from "./scan";
import type { Mention } from "./timelines";

/** By name, without separators. Each list is oldest first. */
export type Mentions = ReadonlyMap<string, readonly Mention[]>;

/** A type's names in any known schema, without separators. */
export interface Vocabulary {
  readonly top: ReadonlySet<string>;
  readonly all: ReadonlySet<string>;
}

interface SourceFile {
  readonly changes: readonly FileChange[];
  /** Empty for a file of helpers. */
  readonly keys: ReadonlySet<string>;
}

const NO_SERVICE = "";

export class MentionIndex {
  /** In helpers that belong to no service, and so may be any type's. */
  readonly shared: Mentions;
  private readonly pages: ReadonlyMap<string, readonly FileChange[]>;
  private readonly filesByService: ReadonlyMap<string, readonly SourceFile[]>;
  private readonly byType = new Map<string, FileChange[]>();
  private readonly numbers: ReadonlyMap<string, number>;

  constructor(changes: readonly FileChange[], versions: readonly string[], prefix: string) {
    this.numbers = new Map(versions.map((version, release) => [version, release]));
    this.pages = groupBy(changes, ({ path }) => subjectOfPage(path, prefix));
    const inCode = changes.filter(({ path }) => !subjectOfPage(path, prefix));
    const byVersion = [...groupBy(inCode, ({ version }) => version).values()];
    const code = groupBy(byVersion.flatMap(withoutMoves), ({ path }) => path);
    const files = [...code.values()].map((each) => ({
      changes: each,
      keys: new Set(each.flatMap(({ keys }) => keys ?? [])),
    }));
    const touched = files.filter((file) =>
      file.changes.some(({ added, removed }) => added.length + removed.length > 0),
    );
    this.filesByService = groupBy(touched, (file) => serviceOf(file.changes[0].path));
    for (const change of changes) {
      for (const type of Object.keys(change.types))
        getOrCompute(this.byType, type, () => []).push(change);
    }
    const helpers = this.filesByService.get(NO_SERVICE)?.filter(({ keys }) => keys.size === 0);
    this.shared = this.byName(helpers?.flatMap((file) => file.changes) ?? []);
  }

  /** Whatever looks like one, whether or not a schema has it. */
  types(kind: NameKind): string[] {
    const described = [...this.pages.keys()].filter((subject) => subject.startsWith(`${kind} `));
    return [...this.byType.keys(), ...described.map((subject) => subject.slice(kind.length + 1))];
  }

  hasPage(kind: NameKind, type: string, release: number): boolean {
    const statuses = (this.pages.get(`${kind} ${type}`) ?? [])
      .filter((change) => this.releaseOf(change) <= release)
      .map(({ status }) => status);
    const count = (status: string): number => statuses.filter((each) => each === status).length;
    return count("created") > count("deleted");
  }

  ofType(kind: NameKind, type: string): Mention[] {
    const inCode = groupBy(this.byType.get(type) ?? [], (change) => this.releaseOf(change));
    const named = [...inCode].flatMap(([release, changes]): Mention[] => {
      const count = changes.reduce((sum, { types }) => sum + (types[type] ?? 0), 0);
      return count === 0 ? [] : [{ release, change: count > 0 ? "added" : "removed" }];
    });
    const described = (this.pages.get(`${kind} ${type}`) ?? [])
      .filter(({ status }) => status === "created")
      .map((change): Mention => ({ release: this.releaseOf(change), change: "documented" }));
    return inOrder([...named, ...described]);
  }

  /** On its page, in the helpers of its services, and in the code of each resource that resembles it. */
  within(kind: NameKind, type: string, vocabulary: Vocabulary, file?: string): Mentions {
    if (kind === "provider") return this.endpoints();
    const paths = [file ?? "", ...(this.byType.get(type) ?? []).map(({ path }) => path)];
    const own = new Set([NO_SERVICE, ...paths.map(serviceOf)]);
    const services = own.size > 1 ? own : this.filesByService.keys();
    const code = [...services].flatMap((service) =>
      (this.filesByService.get(service) ?? [])
        .filter(({ keys }) =>
          keys.size > 0 ? resembles(keys, vocabulary) : service !== NO_SERVICE,
        )
        .flatMap(({ changes }) => changes),
    );
    return this.byName(code, this.pages.get(`${kind} ${type}`));
  }

  /** All that a service adds to the provider's own settings. */
  private endpoints(): Mentions {
    const code = [...this.filesByService.values()].flat().flatMap(({ changes }) => changes);
    return new Map([...this.byName(code)].filter(([name]) => name.endsWith("endpoint")));
  }

  private byName(code: readonly FileChange[], pages: readonly FileChange[] = []): Mentions {
    const mentions = new Map<string, Mention[]>();
    const note = (from: FileChange, names: readonly string[], change: Mention["change"]): void => {
      const mention = { release: this.releaseOf(from), change };
      for (const name of names) getOrCompute(mentions, name, () => []).push(mention);
    };
    for (const change of code) {
      note(change, change.added, "added");
      note(change, change.removed, "removed");
    }
    for (const page of pages) note(page, page.added, "documented");
    for (const list of mentions.values()) list.sort(byRelease);
    return mentions;
  }

  private releaseOf({ version }: FileChange): number {
    return this.numbers.get(version) ?? 0;
  }
}

/** Of one release. A file that has moved to another folder has neither gained nor lost its names. */
function withoutMoves(changes: readonly FileChange[]): FileChange[] {
  return [...groupBy(changes, ({ path }) => basename(path)).values()].flatMap((namesakes) => {
    if (namesakes.length !== 2) return namesakes;
    const gained = new Set(namesakes.flatMap(({ added }) => added));
    const lost = new Set(namesakes.flatMap(({ removed }) => removed));
    return namesakes.map((change) => ({
      ...change,
      added: change.added.filter((name) => !lost.has(name)),
      removed: change.removed.filter((name) => !gained.has(name)),
    }));
  });
}

function serviceOf(path: string): string {
  return /\/services?\/([^/]+)\//.exec(path)?.[1] ?? NO_SERVICE;
}

/** Types borrow from each other, so a file counts if either has half of the other's names. */
function resembles(keys: ReadonlySet<string>, { top, all }: Vocabulary): boolean {
  return holdsHalf(keys, top) || (keys.size <= all.size * 2 && holdsHalf(all, keys));
}

function holdsHalf(holder: ReadonlySet<string>, names: ReadonlySet<string>): boolean {
  let lacking = 0;
  for (const name of names) if (!holder.has(name) && ++lacking * 2 > names.size) return false;
  return true;
}

function byRelease(left: Mention, right: Mention): number {
  return left.release - right.release;
}

export function inOrder(mentions: readonly Mention[]): Mention[] {
  return mentions.toSorted(byRelease);
}
