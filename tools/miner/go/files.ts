import { execFileSync } from "node:child_process";
import { objectsOf } from "./git-objects";

/** The files of one revision of a Go module. */
export interface Files {
  readonly paths: readonly string[];
  /** Leaves out what cannot be read: a partial clone may lack its largest files. */
  read(paths: readonly string[]): Map<string, string>;
}

/** Reads git's objects directly, so the clone needs no work tree. */
export function filesAtTag(clone: string, tag: string): Files {
  const blobs = new Map<string, string>();
  for (const entry of git(clone, ["ls-tree", "-r", "-z", tag]).toString().split("\0")) {
    const [details = "", path = ""] = entry.split("\t");
    if (!path.endsWith("_test.go")) blobs.set(path, details.split(" ")[2] ?? "");
  }

  function read(paths: readonly string[]): Map<string, string> {
    const texts = new Map<string, string>();
    const answers = objectsOf(clone).read(paths.map((path) => blobs.get(path) ?? ""));
    for (const [index, path] of paths.entries()) {
      const text = answers[index];
      if (text !== undefined) texts.set(path, text);
    }
    return texts;
  }

  return { paths: [...blobs.keys()], read };
}

export function hasTag(clone: string, tag: string): boolean {
  return git(clone, ["tag", "--list", tag]).length > 0;
}

function git(clone: string, args: readonly string[]): Buffer {
  return execFileSync("git", ["-C", clone, ...args], { maxBuffer: 2 ** 30 });
}
