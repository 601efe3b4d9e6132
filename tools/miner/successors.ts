/** Writes the names that a provider's newest binary recommends in its messages of deprecation. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { stringify } from "yaml";
import type { Successors } from "../../server/src/knowledge/facts";
import type { BlockJson } from "../../server/src/knowledge/schema-json";
import { chosen } from "../chosen";
import { DATA_FOLDER, readFacts } from "../facts";
import { schemaOfBinary } from "./binary/terraform";
import { listedReleases } from "./release-list";

/** A type, a block or an attribute. */
interface Described extends Pick<BlockJson, "deprecated"> {
  readonly deprecation_message?: string;
}

/** The rest of the sentence holds the names. */
const ADVICE =
  /\b(?:use|in favou?r of|replaced (?:by|with)|superseded by) (.*?)(?:\.\s|\.?$| instead)/is;
const FILLERS = new Set(
  "the or and resource resources data source argument attribute field block".split(" "),
);

export function recordSuccessors(providers: readonly string[]): void {
  for (const [provider, releases] of chosen([...listedReleases()], providers, ([name]) => name)) {
    const version = releases.findLast(({ basis }) => basis !== "source")?.version;
    if (version === undefined) continue;
    const { resource_schemas = {}, data_source_schemas = {} } = schemaOfBinary({
      provider,
      version,
    });
    const entries = Object.entries({ "": resource_schemas, "data.": data_source_schemas }).flatMap(
      ([prefix, schemas]) =>
        Object.entries(schemas).flatMap(([type, { block }]) => [
          ...entryFor(prefix + type, block, (name) => name !== type && name in schemas),
          ...entriesWithin(prefix + type, block, (name) => name !== type && name in schemas),
        ]),
    );
    console.log(`${provider} ${version}: ${entries.length} successors`);
    if (entries.length === 0) continue;
    const repository = readFacts(provider)?.source.replace("/", "/terraform-provider-");
    const successors: Successors = {
      evidence: `https://github.com/${repository}/tree/v${version}`,
      names: Object.fromEntries(entries),
    };
    const header = `# Written by \`npm run record successors\`, from ${provider} ${version}.\n`;
    const yaml = stringify({ successors }, { aliasDuplicateObjects: false });
    writeFileSync(join(DATA_FOLDER, provider, "successors.yaml"), header + yaml);
  }
}

type Entry = [path: string, successors: string[]];

function entriesWithin(path: string, block: BlockJson, isType: (name: string) => boolean): Entry[] {
  const blocks = Object.entries(block.block_types ?? {}).map(
    ([name, each]) => [name, each.block] as const,
  );
  const fields = new Map<string, Described>([...Object.entries(block.attributes ?? {}), ...blocks]);
  const exists = (name: string): boolean =>
    isType(name) || (fields.has(name) && !fields.get(name)?.deprecated);
  return [
    ...[...fields].flatMap(([name, field]) => entryFor(`${path}.${name}`, field, exists)),
    ...blocks.flatMap(([name, inner]) =>
      inner.deprecated ? [] : entriesWithin(`${path}.${name}`, inner, isType),
    ),
  ];
}

/** None unless the advice is nothing but names that exist: any other word may be a condition. */
function entryFor(
  path: string,
  { deprecation_message = "" }: Described,
  exists: (name: string) => boolean,
): Entry[] {
  // That names the successor of another type.
  if (/parent resource/.test(deprecation_message)) return [];
  const words = ADVICE.exec(deprecation_message)?.[1]?.match(/[\w.]+/g) ?? [];
  const names = words.filter((word) => !FILLERS.has(word));
  return names.length > 0 && names.every(exists) ? [[path, names]] : [];
}
