/** Reads `terraform providers schema -json` from standard input, and records the sensitive arguments. */
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { DATA_FOLDER } from "./facts";

interface Attribute {
  readonly sensitive?: boolean;
  readonly write_only?: boolean;
  readonly optional?: boolean;
  readonly required?: boolean;
}

interface Block {
  readonly attributes?: Record<string, Attribute>;
  readonly block_types?: Record<string, { block: Block }>;
}

interface Schemas {
  readonly provider_schemas: Record<string, { resource_schemas: Record<string, { block: Block }> }>;
}

function secretsOf({ attributes = {}, block_types = {} }: Block): string[] {
  const own = Object.entries(attributes)
    .filter(([, each]) => (each.sensitive || each.write_only) && (each.optional || each.required))
    .map(([name]) => name);
  const nested = Object.entries(block_types).flatMap(([type, { block }]) =>
    secretsOf(block).map((path) => `${type}.${path}`),
  );
  return [...own, ...nested];
}

const { provider_schemas } = JSON.parse(readFileSync(0, "utf8")) as Schemas;
for (const [address, { resource_schemas }] of Object.entries(provider_schemas)) {
  const lines = Object.entries(resource_schemas).flatMap(([type, { block }]) => {
    const paths = secretsOf(block);
    return paths.length > 0 ? [`  "${type}": ${JSON.stringify(paths)}`] : [];
  });
  writeFileSync(
    join(DATA_FOLDER, "secrets", `${basename(address)}.json`),
    `{\n${lines.join(",\n")}\n}\n`,
  );
}
