import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { parse } from "yaml";
import type { ProviderFacts } from "../server/src/knowledge/facts";

export const DATA_FOLDER = join(__dirname, "../server/data");

export const PROVIDERS = readdirSync(DATA_FOLDER)
  .filter((name) => name.endsWith(".yaml"))
  .map((name) => basename(name, ".yaml"));

const loaded = new Map<string, ProviderFacts>();

/** A provider's curated facts with its recorded ones, from their sources. */
export function readFacts(provider: string): ProviderFacts | undefined {
  if (PROVIDERS.includes(provider) && !loaded.has(provider)) {
    const text = readFileSync(join(DATA_FOLDER, `${provider}.yaml`), "utf8");
    const secrets = join(DATA_FOLDER, "secrets", `${provider}.json`);
    loaded.set(provider, {
      ...(parse(text, { merge: true }) as ProviderFacts),
      secrets: existsSync(secrets)
        ? (JSON.parse(readFileSync(secrets, "utf8")) as ProviderFacts["secrets"])
        : undefined,
    });
  }
  return loaded.get(provider);
}
