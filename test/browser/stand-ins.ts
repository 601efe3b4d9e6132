import { mkdtemp, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { packExtension } from "../support/vsix";

/** Both peers use this scope. */
export const PEER_GRAMMAR = "source.hcl.terraform";

export interface Peer {
  publisher: string;
  name: string;
  languages: { id: string; extensions: string[] }[];
}

/** As in the manifest of version 2.34.5. */
export const HASHICORP: Peer = {
  publisher: "hashicorp",
  name: "terraform",
  languages: [
    { id: "terraform", extensions: [".tf"] },
    { id: "terraform-vars", extensions: [".tfvars"] },
  ],
};

/** As in the manifest of version 0.2.3. */
export const OPENTOFU: Peer = {
  publisher: "opentofu",
  name: "vscode-opentofu",
  languages: [
    { id: "opentofu", extensions: [".tf", ".tofu"] },
    { id: "opentofu-vars", extensions: [".tfvars"] },
  ],
};

/** A .vsix with a peer's name, languages and scope, which are all that decide who gets a file. */
export async function packStandIn(
  { publisher, name, languages }: Peer,
  scratch: string,
): Promise<string> {
  const path = "grammar.json";
  const grammars = languages.map(({ id }) => ({ language: id, scopeName: PEER_GRAMMAR, path }));
  const manifest = {
    publisher,
    name,
    version: "1.0.0",
    engines: { vscode: "^1.91.0" },
    files: [path],
    contributes: { languages, grammars },
  };
  const folder = await mkdtemp(join(scratch, `${publisher}-`));
  await writeFile(join(folder, "package.json"), JSON.stringify(manifest));
  await writeFile(join(folder, path), JSON.stringify({ scopeName: PEER_GRAMMAR, patterns: [] }));
  return packExtension(scratch, folder);
}
