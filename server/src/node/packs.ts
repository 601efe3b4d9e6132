import { readFileSync } from "node:fs";
import { join } from "node:path";
import { brotliDecompressSync } from "node:zlib";
import { listFolder } from "./disk";

export function packFileName(provider: string, major: number): string {
  return `${provider}-${major}.pack`;
}

export function readPackIn(folder: string, provider: string, major: number): string | undefined {
  const name = packFileName(provider, major);
  if (!listFolder(folder).files.includes(name)) return undefined;
  return brotliDecompressSync(readFileSync(join(folder, name))).toString();
}
