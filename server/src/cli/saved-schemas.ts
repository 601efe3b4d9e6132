import { readFileSync, statSync } from "node:fs";
import { InstalledProvider, type InstalledProviders } from "../knowledge/installed";
import { parseSchemaJson, type ProviderJson } from "../knowledge/schema-json";
import { sourceOf } from "../modules/provider-request";

/** The providers in saved schema files, for whatever version a module asks. A later file wins. */
export function savedProviders(paths: readonly string[]): InstalledProviders {
  const bySource = new Map<string, InstalledProvider>();
  for (const [address, json] of paths.flatMap((path) => [...providersIn(path)])) {
    bySource.set(sourceOf(address), new InstalledProvider(() => json));
  }
  return ({ source }) => bySource.get(source);
}

function providersIn(path: string): Map<string, ProviderJson> {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats === undefined || stats.isDirectory()) throw new Error(`there is no file ${path}`);
  const text = decode(readFileSync(path));
  try {
    return parseSchemaJson(text);
  } catch (error) {
    const fault = error instanceof Error ? error.message : String(error);
    throw new Error(
      `${path} ${fault}. Save it with "terraform providers schema -json" in an initialised module`,
      { cause: error },
    );
  }
}

/** Windows PowerShell's `>` writes UTF-16. The decoder drops a byte order mark. */
function decode(bytes: Buffer): string {
  const [first, second] = bytes;
  if (first === 0xff && second === 0xfe) return new TextDecoder("utf-16le").decode(bytes);
  return new TextDecoder(first === 0xfe && second === 0xff ? "utf-16be" : "utf-8").decode(bytes);
}
