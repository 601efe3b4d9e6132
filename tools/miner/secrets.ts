/** Lists the sensitive arguments of all mined releases, so that masking needs neither a version nor a pack. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { groupBy } from "../../server/src/common/collections";
import { memoised } from "../../server/src/common/memo";
import { Knowledge } from "../../server/src/knowledge/knowledge";
import { type Fields, isSettable } from "../../server/src/knowledge/schema";
import { DATA_FOLDER, readFacts, readPack } from "../facts";
import { listedReleases } from "./release-list";

export function writeSecrets(): void {
  const knowledge = new Knowledge({ readFacts, readPack });
  // A variant's types go with those of its base, as masking asks by type alone.
  const families = groupBy([...listedReleases()], ([name]) => readFacts(name)?.variantOf ?? name);
  for (const [provider, members] of families) {
    const byType = new Map<string, Set<string>>();
    const mined = members.flatMap(([name, releases]) =>
      releases.map(({ version }) => ({ name, version })),
    );
    for (const { name, version } of mined) {
      const pack = knowledge.pack(name, version);
      for (const type of pack?.types("resource") ?? []) {
        const paths = secretsIn(pack?.schema("resource", type, version)?.fields ?? {});
        if (paths.length > 0) byType.set(type, new Set([...(byType.get(type) ?? []), ...paths]));
      }
    }
    const lines = [...byType].map(
      ([type, paths]) => `  "${type}": ${JSON.stringify([...paths].sort())}`,
    );
    const file = join(DATA_FOLDER, "secrets", `${provider}.json`);
    if (lines.length > 0) writeFileSync(file, `{\n${lines.sort().join(",\n")}\n}\n`);
  }
}

/** Cached, as a few schemas share their parts so often that they have 100,000 paths. */
const secretsIn = memoised((fields: Fields): string[] =>
  Object.entries(fields).flatMap(([name, field]) => {
    if (field.sensitive && isSettable(field) && field.form !== "block") return [name];
    return field.fields ? secretsIn(field.fields).map((path) => `${name}.${path}`) : [];
  }),
);
