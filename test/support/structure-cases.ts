import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Files } from "./memory-host";

const FOLDER = join(import.meta.dirname, "../rules/language");

/**
 * A section of `test/rules/language/<rule>.txt`, with what the rule reports marked «like this». It opens with
 * `## title [tag]`, and `# path` starts another file. A tag is a version of Terraform, `tofu`, `taken` for
 * marks in code that Terraform takes, or `not run` for code that it cannot judge offline.
 */
export interface StructureCase {
  readonly rule: string;
  readonly title: string;
  readonly tag: string | undefined;
  readonly files: Files;
  readonly versions: { terraform: string } | { opentofu: string } | undefined;
}

export const STRUCTURE_CASES: StructureCase[] = readdirSync(FOLDER)
  .filter((name) => name.endsWith(".txt"))
  .flatMap((name) => {
    const sections = readFileSync(join(FOLDER, name), "utf8").split(/^## /m).slice(1);
    return sections.map((section) => caseOf(`language/${name.replace(".txt", "")}`, section));
  });

function caseOf(rule: string, section: string): StructureCase {
  const [, title, tag, code] = /^(.*?)(?: \[([^\]\n]+)\])?\n(.*)/s.exec(section)!;
  const [main, ...rest] = code.split(/^# (\S+)\n/m);
  const others = rest.flatMap((path, index) => (index % 2 === 0 ? [[path, rest[index + 1]]] : []));
  const files = { ...(main === "" ? {} : { "main.tf": main }), ...Object.fromEntries(others) };
  const terraform = /^\d/.test(tag ?? "") ? { terraform: tag } : undefined;
  return { rule, title, tag, files, versions: tag === "tofu" ? { opentofu: "1.11.5" } : terraform };
}
