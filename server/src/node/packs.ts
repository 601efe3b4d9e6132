import { readFileSync } from "node:fs";
import { join } from "node:path";
import { brotliDecompressSync } from "node:zlib";
import type { PackPart } from "../knowledge/knowledge";
import { listFolder } from "./disk";

export function packFileName(provider: string, major: number, part?: PackPart): string {
  return `${provider}-${major}${part ? `.${part}` : ""}.pack`;
}

export function readPackIn(
  folder: string,
  provider: string,
  major: number,
  part?: PackPart,
): string | undefined {
  const name = packFileName(provider, major, part);
  if (!listFolder(folder).files.includes(name)) return undefined;
  return brotliDecompressSync(readFileSync(join(folder, name))).toString();
}
