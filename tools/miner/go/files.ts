import { execFileSync } from "node:child_process";
import { posix } from "node:path";

/** The files of one revision of a Go module. */
export interface Files {
  readonly paths: readonly string[];
  /** Leaves out what cannot be read: a partial clone may lack its largest files. */
  read(paths: readonly string[]): Map<string, string>;
}

export function filesInMemory(texts: Readonly<Record<string, string>>): Files {
  return {
    paths: Object.keys(texts),
    read: (paths) => new Map(paths.map((path) => [path, texts[path] ?? ""])),
  };
}

/** Reads git's objects directly, so the clone needs no work tree. */
export function filesAtTag(clone: string, tag: string): Files {
  const blobs = new Map<string, string>();
  for (const entry of git(clone, ["ls-tree", "-r", "-z", tag]).toString().split("\0")) {
    const [details = "", path = ""] = entry.split("\t");
    if (isGoSource(path)) blobs.set(path, details.split(" ")[2] ?? "");
  }

  function read(paths: readonly string[]): Map<string, string> {
    const request = paths.map((path) => `${blobs.get(path)}\n`).join("");
    const answer = git(clone, ["cat-file", "--batch"], request);
    const texts = new Map<string, string>();
    let offset = 0;
    for (const path of paths) {
      const start = answer.indexOf("\n", offset) + 1;
      const [, kind, size] = answer.toString("utf8", offset, start - 1).split(" ");
      offset = kind === "blob" ? start + Number(size) + 1 : start;
      if (kind === "blob") texts.set(path, answer.toString("utf8", start, offset - 1));
    }
    return texts;
  }

  return { paths: [...blobs.keys()], read };
}

function isGoSource(path: string): boolean {
  return path === "go.mod" || (posix.extname(path) === ".go" && !path.endsWith("_test.go"));
}

function git(clone: string, args: readonly string[], input?: string): Buffer {
  return execFileSync("git", ["-C", clone, ...args], { input, maxBuffer: 2 ** 30 });
}
