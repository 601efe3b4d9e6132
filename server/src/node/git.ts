import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { basename, dirname, join, relative } from "pathe";
import { kept } from "../common/memo";
import { type FolderEntries, isConfigurationFile } from "../modules/files";
import type { Revision } from "../workspace/host";
import { readFile, utf8 } from "./disk";

const MAX_OUTPUT_BYTES = 256 * 2 ** 20;
const SHA1_DIGITS = 40;

/** Undefined where git is missing, the folder is in no repository, or there is no such commit. */
export function openRevision(folder: string, name: string): Revision | undefined {
  const output = git(folder, [
    "rev-parse",
    "--verify",
    "--quiet",
    "--end-of-options",
    `${name}^{commit}`,
  ]);
  return output && new Commit(folder, output.toString().trim());
}

/** The files under a folder that the next commit adds, changes or deletes. */
export function stagedFiles(folder: string): string[] {
  const output = git(folder, [
    "diff",
    "--cached",
    "--name-only",
    "--no-renames",
    "--relative",
    "-z",
  ]);
  const names = output?.toString().split("\0") ?? [];
  return names.filter((name) => name !== "").map((name) => join(folder, name));
}

class Commit implements Revision {
  private readonly folders = new Map<string, { files: string[]; folders: string[] }>();
  private readonly listedTrees = new Set<string>();
  private readonly blobIds = new Map<string, string>();
  private readonly texts = new Map<string, string | undefined>();

  constructor(
    private readonly root: string,
    readonly id: string,
  ) {}

  listFolder(path: string): FolderEntries {
    // Each process takes as long as checking a small module, so a top-level folder is listed with all under it.
    const [top = ""] = relative(this.root, path).split("/");
    const tree = top === ".." ? path : join(this.root, top);
    if (!this.listedTrees.has(tree)) this.list(tree, top !== "" && top !== "..");
    return this.folders.get(path) ?? { files: [], folders: [] };
  }

  readFile(path: string): string | undefined {
    if (this.texts.has(path)) return this.texts.get(path);
    const unchanged = this.unchangedOnDisk(path);
    if (unchanged !== undefined) return unchanged;
    this.fetch(isConfigurationFile(basename(path)) ? this.withSiblings(path) : [path]);
    return this.texts.get(path);
  }

  private list(tree: string, isRecursive: boolean): void {
    this.listedTrees.add(tree);
    const flags = ["-z", "--full-tree", ...(isRecursive ? ["-r", "-t"] : [])];
    const output = git(this.root, ["ls-tree", ...flags, this.objectName(tree)])?.toString() ?? "";
    for (const [, type, id = "", way = ""] of output.matchAll(/\d+ (\w+) (\w+)\t([^\0]*)\0/g)) {
      const path = join(tree, way);
      const entries = kept(this.folders, dirname(path), () => ({ files: [], folders: [] }));
      if (type === "tree") entries.folders.push(basename(path));
      if (type !== "blob") continue;
      entries.files.push(basename(path));
      this.blobIds.set(path, id);
    }
  }

  /** The file's text on disk, if its hash shows that the commit has the same. */
  private unchangedOnDisk(path: string): string | undefined {
    const id = this.blobIds.get(path);
    const text = id === undefined ? undefined : textOnDisk(path);
    if (id === undefined || text === undefined) return undefined;
    const hash = createHash(id.length === SHA1_DIGITS ? "sha1" : "sha256");
    hash.update(`blob ${Buffer.byteLength(text)}\0`).update(text);
    return hash.digest("hex") === id ? text : undefined;
  }

  /** A module is read whole, and one process for all its files is far quicker than one each. */
  private withSiblings(path: string): string[] {
    const names = this.listFolder(dirname(path)).files.filter(isConfigurationFile);
    return [...new Set([path, ...names.map((name) => join(dirname(path), name))])];
  }

  private fetch(paths: readonly string[]): void {
    const request = paths.map((path) => `${this.objectName(path)}\n`).join("");
    const output =
      git(this.root, ["cat-file", "--batch", "--follow-symlinks"], request) ?? Buffer.alloc(0);
    let offset = 0;
    for (const path of paths) {
      const headerEnd = output.indexOf("\n", offset);
      const header = output.toString("utf8", offset, headerEnd);
      const [, type, size] = /(\w+) (\d+)$/.exec(header) ?? [];
      const contentEnd = size === undefined ? headerEnd : headerEnd + 1 + Number(size);
      this.texts.set(
        path,
        type === "blob" ? utf8.decode(output.subarray(headerEnd + 1, contentEnd)) : undefined,
      );
      offset = contentEnd + 1;
    }
  }

  private objectName(path: string): string {
    return `${this.id}:./${relative(this.root, path)}`;
  }
}

function textOnDisk(path: string): string | undefined {
  try {
    return readFile(path);
  } catch {
    return undefined;
  }
}

function git(folder: string, args: readonly string[], input?: string): Buffer | undefined {
  // A partial clone would otherwise fetch what it lacks.
  const env = { ...process.env, GIT_NO_LAZY_FETCH: "1" };
  const result = spawnSync("git", ["-C", folder, ...args], {
    input,
    env,
    maxBuffer: MAX_OUTPUT_BYTES,
  });
  return result.status === 0 ? result.stdout : undefined;
}
