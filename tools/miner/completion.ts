/** Writes the completion packs of the providers named, or of all, from each major version's last binary. */
import { major } from "semver";
import { type CompletionPack, Knowledge } from "../../server/src/knowledge/knowledge";
import type { Fields } from "../../server/src/knowledge/schema";
import { readSchema } from "../../server/src/knowledge/schema-json";
import { chosen } from "../chosen";
import { readFacts, readPack } from "../facts";
import { namedValues } from "./binary/named-values";
import { type Binary, schemaOfBinary } from "./binary/terraform";
import { listedReleases } from "./release-list";
import { writeCompletionPack } from "./write-pack";

const knowledge = new Knowledge({ readFacts, readPack });

function resourcesOf({ provider, version }: Binary): Map<string, Fields> {
  const types = knowledge.pack(provider, version)?.typesIn("resource", version) ?? [];
  return new Map(
    types.map((type) => [type, knowledge.schema("resource", type, version)?.fields ?? {}]),
  );
}

export function recordCompletion(providers: readonly string[]): void {
  for (const [provider, releases] of chosen([...listedReleases()], providers, ([name]) => name)) {
    const binaries = releases.filter(({ basis }) => basis !== "source");
    const lastOfEach = new Map(binaries.map((release) => [major(release.version), release]));
    for (const [series, { version, basis }] of lastOfEach) {
      const binary = { provider, version };
      const pack: CompletionPack = {
        settings: readSchema(schemaOfBinary(binary).provider?.block ?? {}).fields,
        values: basis === "both" ? {} : namedValues(binary, resourcesOf(binary)),
      };
      const settings = Object.keys(pack.settings).length;
      const lists = Object.values(pack.values).flatMap(Object.keys).length;
      if (settings + lists > 0) writeCompletionPack(provider, series, pack);
      console.log(`${provider} ${version}: ${settings} settings, ${lists} lists of values`);
    }
  }
}
