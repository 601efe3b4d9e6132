import { spawnSync } from "node:child_process";
import { basename, dirname, join, relative } from "pathe";
import { kept } from "../common/memo";
import { type FolderEntries, isConfigurationFile } from "../modules/files";
import type { Revision } from "../workspace/host";
import { utf8 } from "./disk";

const MAX_OUTPUT_BYTES = 256 * 2 ** 20;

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
  private readonly folders = new Map<string, FolderEntries>();
  private readonly texts = new Map<string, string | undefined>();

  constructor(
    private readonly root: string,
    readonly id: string,
  ) {}

  listFolder(path: string): FolderEntries {
    return kept(this.folders, path, () => this.list(path));
  }

  private list(path: string): FolderEntries {
    const output =
      git(this.root, ["ls-tree", "-z", "--full-tree", this.objectName(path)])?.toString() ?? "";
    const entries = [...output.matchAll(/\d+ (\w+) \w+\t([^\0]*)\0/g)];
    const namesOf = (type: string): string[] =>
      entries.filter((entry) => entry[1] === type).map((entry) => entry[2] ?? "");
    return { files: namesOf("blob"), folders: namesOf("tree") };
  }

  readFile(path: string): string | undefined {
    if (!this.texts.has(path))
      this.fetch(isConfigurationFile(basename(path)) ? this.withSiblings(path) : [path]);
    return this.texts.get(path);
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
