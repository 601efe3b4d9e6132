import { readFileSync } from "node:fs";
import { join } from "node:path";
import { REPOSITORY } from "./command-line";

/** The block of code in a page of docs/ that starts with this line. */
export function exampleIn(page: string, firstLine: string): string {
  const text = readFileSync(join(REPOSITORY, "docs", page), "utf8");
  const blocks = [...text.matchAll(/^```\w+\n(.*?)^```/gms)].map(([, code]) => code);
  const example = blocks.find((code) => code.startsWith(`${firstLine}\n`));
  if (example === undefined)
    throw new Error(`${page} has no example that starts with ${firstLine}`);
  return example;
}
