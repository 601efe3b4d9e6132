/** Reads from the diffs between neighbouring tags which names each file has gained and lost. */
import { execFileSync } from "node:child_process";
import { compare, gte, valid } from "semver";
import { bare } from "../../../server/src/common/near-miss";
import type { NameKind } from "../../../server/src/knowledge/history";
import { cached } from "../cache";
import { objectsOf } from "../go/git-objects";

/** What one release did to one file. Names are without separators, as constants spell them so. */
export interface FileChange {
  readonly version: string;
  readonly path: string;
  readonly added: readonly string[];
  readonly removed: readonly string[];
  /** By type, how many more times the file names it. */
  readonly types: Readonly<Record<string, number>>;
  /** All its names, where it holds the code of some resource or data source. */
  readonly keys?: readonly string[];
  /** For a page of the documentation, whether it came or went. */
  readonly status?: "created" | "deleted";
}

export interface Scan {
  /** Oldest first. The first one's changes are from nothing. */
  readonly versions: readonly string[];
  readonly changes: readonly FileChange[];
}

const EMPTY_TREE = "4b825dc642cb6eb9a060e54bf8d69288fbee4904";
const PATHS = ["*.go", "*.goindex", "website/docs", "docs", ":!vendor", ":!*_test.go"];
const PAGE = /^(?:website\/)?docs\/([\w-]+)\/(\w+)\./;
const PAGE_KINDS: Readonly<Record<string, NameKind>> = {
  r: "resource",
  resources: "resource",
  d: "data",
  "data-sources": "data",
  "ephemeral-resources": "ephemeral",
};

/** `"name":`, `["name"] =`, the same with aws's constants, and the settings of google's services. */
const KEY = /"([a-z\d_]+)"(?::|\] += )|\b(?:names\.A|a)ttr([A-Z]\w*)(?::|\] += )|"(\w+_endpoint)"/g;
const CONSTANT = /^\t?(?:const )?\w+(?: +string)? += "([a-z\d_]+)"/gm;
const TIMEOUT = /^\t+(Create|Read|Update|Delete): +(?:true|.*Timeout\()/gm;
const LISTED = /^\s*[*-] +`([a-z\d_]+)`/gm;
const HAS_SCHEMA = /Schema|schema\.\w*(?:Attribute|Block)|_endpoint"/;
const HAS_RESOURCE = /^\t+Read\w*: +[a-z]|\) (?:Read|Schema)\(/m;

/** `prefix` starts each of the provider's types. */
export function scanTags(clone: string, prefix: string, from: string): Scan {
  const versions = git(clone, ["tag", "--list", "v*"])
    .split("\n")
    .map((tag) => tag.slice(1))
    .filter((version) => valid(version) === version && !version.includes("-") && gte(version, from))
    .sort(compare);
  const code = [PATHS, PAGE, KEY, CONSTANT, TIMEOUT, LISTED, HAS_SCHEMA, HAS_RESOURCE].join();
  const trees = git(clone, ["rev-parse", ...versions.map((version) => `v${version}^{tree}`)]);
  const changes = cached(`${prefix}-${versions[0]}-scan`, code + trees, () =>
    versions.flatMap((version, index) => changesOf(clone, prefix, versions[index - 1], version)),
  );
  return { versions, changes };
}

/** The kind and the type that a page describes. */
export function subjectOfPage(path: string, prefix: string): string | undefined {
  const [, folder = "", name = ""] = PAGE.exec(path) ?? [];
  const kind = PAGE_KINDS[folder];
  return kind && `${kind} ${name.startsWith(`${prefix}_`) ? name : `${prefix}_${name}`}`;
}

function changesOf(
  clone: string,
  prefix: string,
  previous: string | undefined,
  version: string,
): FileChange[] {
  const [before, after] = [previous ? `v${previous}` : EMPTY_TREE, `v${version}`];
  const diff = diffOf(clone, before, after);
  const typeName = new RegExp(`"(${prefix}_[a-z\\d_]+)"`, "g");
  return diff.split(/^diff --git a\//m).flatMap((section): FileChange[] => {
    const path = section.slice(0, section.indexOf(" "));
    const header = section.slice(0, section.indexOf("\n@@"));
    const isDeleted = header.includes("\ndeleted file");
    const [gained = "", lost = ""] = [/^\+(?!\+\+ ).*/gm, /^-(?!-- ).*/gm].map((lines) =>
      (section.match(lines) ?? []).map((line) => line.slice(1)).join("\n"),
    );
    const changeBy = (read: (text: string) => string[]): FileChange => {
      const counts = [...difference(read(gained), read(lost))];
      const added = counts.filter(([, count]) => count > 0).map(([name]) => name);
      const removed = counts.filter(([, count]) => count < 0).map(([name]) => name);
      return { version, path, added, removed, types: {} };
    };

    if (subjectOfPage(path, prefix)) {
      const created = header.includes("\nnew file") ? "created" : undefined;
      const status: FileChange["status"] = isDeleted ? "deleted" : created;
      const change = { ...changeBy((text) => matchesIn(text, LISTED).map(bare)), status };
      return status || change.added.length > 0 ? [change] : [];
    }
    if (!/\.go(index)?$/.test(path)) return [];
    const mentions = difference(matchesIn(gained, typeName), matchesIn(lost, typeName));
    const types = Object.fromEntries(mentions);
    const change = { ...changeBy(namesIn), types };
    if (change.added.length + change.removed.length === 0) return mentions.size > 0 ? [change] : [];
    const [text = ""] = objectsOf(clone).read([`${isDeleted ? before : after}:${path}`]);
    if (HAS_RESOURCE.test(text)) return [{ ...change, keys: [...new Set(namesIn(text))] }];
    return [HAS_SCHEMA.test(text) ? change : { ...changeBy(constantsIn), types }];
  });
}

/** A partial clone may lack its largest files, which are generated clients. */
function diffOf(clone: string, before: string, after: string): string {
  const diff = (format: readonly string[], skipped: readonly string[] = []): string =>
    git(clone, [
      "diff-tree",
      "-r",
      "--no-renames",
      ...format,
      before,
      after,
      "--",
      ...PATHS,
      ...skipped,
    ]);
  try {
    return diff(["-p", "-U0"]);
  } catch {
    const unreadable = [...diff([]).matchAll(/^:\d+ \d+ (\w+) (\w+) \w\t(.*)/gm)].filter(
      ([, old = "", current = ""]) =>
        objectsOf(clone)
          .read([old, current].filter((id) => !/^0+$/.test(id)))
          .includes(undefined),
    );
    return diff(
      ["-p", "-U0"],
      unreadable.map(([, , , path]) => `:!${path}`),
    );
  }
}

function namesIn(code: string): string[] {
  const timeouts = matchesIn(code, TIMEOUT).flatMap((verb) => [verb, "timeouts"]);
  return [...[...matchesIn(code, KEY), ...timeouts].map(bare), ...constantsIn(code)];
}

function constantsIn(code: string): string[] {
  return matchesIn(code, CONSTANT).map(bare);
}

function matchesIn(text: string, pattern: RegExp): string[] {
  return [...text.matchAll(pattern)].map(([, ...groups]) => groups.join(""));
}

/** How much more often each name is among the first than among the second, unless that is 0. */
function difference(gained: readonly string[], lost: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const name of gained) counts.set(name, (counts.get(name) ?? 0) + 1);
  for (const name of lost) counts.set(name, (counts.get(name) ?? 0) - 1);
  return new Map([...counts].filter(([, count]) => count !== 0));
}

function git(clone: string, args: readonly string[]): string {
  return execFileSync("git", ["-C", clone, ...args], {
    encoding: "latin1",
    maxBuffer: 2 ** 29,
    stdio: "pipe",
  });
}
