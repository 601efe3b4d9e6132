/** Prints the tables of docs/performance.md, or those that are named after the corpus. */
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { condaPrefix } from "../../test/support/programs";
import { againstTflint } from "./against-tflint";
import { growth } from "./growth";
import { serverLoad } from "./server-load";
import { checkOut } from "./subjects";

const TFLINT_VERSION = "0.62.1";

// With this set, Node reads every certificate at each start, which has nothing to do with Faultline.
delete process.env["NODE_EXTRA_CA_CERTS"];

async function main([corpus, ...named]: readonly string[]): Promise<void> {
  if (corpus === undefined) throw new Error("Name the directory that holds the corpus.");
  const scratch = mkdtempSync(join(tmpdir(), "faultline-bench-"));
  try {
    const repositories = checkOut(resolve(corpus), scratch);
    const tflint = (): string => join(condaPrefix("tflint", TFLINT_VERSION), "bin/tflint");
    const tables: Record<string, () => Promise<string> | string> = {
      tflint: () => againstTflint(tflint(), repositories),
      load: () => serverLoad(repositories),
      growth: () => growth(scratch, process.env["ROW"]),
    };
    for (const name of named.length > 0 ? named : Object.keys(tables)) {
      const measure = tables[name];
      if (measure === undefined) throw new Error(`Name one of ${Object.keys(tables).join(", ")}.`);
      console.log(`${await measure()}\n`);
    }
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

void main(process.argv.slice(2));
