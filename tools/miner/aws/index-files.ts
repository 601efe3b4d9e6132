/**
 * Reads lonegunmanb/terraform-provider-aws-index as if it were the provider's own repository. It has
 * each declaration of `internal/` in a file of its own, after the imports of the file that held it.
 */
import { posix } from "node:path";
import type { Files } from "../go/files";

const MANIFEST = "module github.com/hashicorp/terraform-provider-aws\n";
const ENTRY = /^index\/(internal\/.*)\.goindex$/;
const HEADER = /^package .*\n(?:import \(.*\n(?:\t.*\n|\n)*\)\n|import .*\n)*\n*/;
/** Words of the package `names` that run together, or that capitals do not divide. */
const WORDS = /ARNs|IDs|VPC|CloudWatch|[A-Z]\d|[A-Z]+(?![a-z])|[A-Z][a-z]+/g;

export function filesOfIndex(index: Files): Files {
  const entries = new Map<string, string>();
  for (const path of index.paths)
    if (ENTRY.test(path)) entries.set(path.replace(ENTRY, "$1.go"), path);
  return {
    paths: ["go.mod", ...entries.keys()],
    read(paths) {
      const texts = index.read(paths.flatMap((path) => entries.get(path) ?? []));
      return new Map(
        paths.map((path) => {
          const text = texts.get(entries.get(path) ?? "");
          return [path, text === undefined ? MANIFEST : asGo(posix.basename(path), text)];
        }),
      );
    },
  };
}

function asGo(name: string, text: string): string {
  const header = HEADER.exec(text)?.[0] ?? "";
  // The index lacks the package `names`. The binary's schema shows whether each name is spelt right.
  const declaration = text
    .slice(header.length)
    .replaceAll(/\bnames\.Attr(\w+)/g, (_, words: string) =>
      JSON.stringify(words.match(WORDS)?.join("_").toLowerCase()),
    );
  if (!declaration.startsWith("\t")) return header + declaration;
  // It stood in a group. There, a constant without a value counts on from one that is not here.
  if (name.startsWith("type.")) return `${header}type (\n${declaration}\n)\n`;
  const spec = /^\t[^/\n]*=/m.test(declaration) ? declaration : `\t${name.split(".")[1]} = iota`;
  return `${header}var (\n${spec}\n)\n`;
}
