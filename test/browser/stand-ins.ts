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

/** It sorts before the snippets, as the list shows only its first rows. */
export const PEER_SUGGESTION = "a_suggestion_of_the_peer";
export const PEER_FORMATTING = "# Formatted by the peer.";

/** Like the real ones, it completes and formats the files on disk of its own languages. */
function codeOf(languages: Peer["languages"]): string {
  const selector = languages.map(({ id }) => ({ scheme: "file", language: id }));
  return `const { CompletionItem, languages, Position, TextEdit } = require("vscode");
exports.activate = () => {
  const selector = ${JSON.stringify(selector)};
  languages.registerCompletionItemProvider(selector, {
    provideCompletionItems: () => [new CompletionItem("${PEER_SUGGESTION}")],
  });
  languages.registerDocumentFormattingEditProvider(selector, {
    provideDocumentFormattingEdits: () => [TextEdit.insert(new Position(0, 0), "${PEER_FORMATTING}\\n")],
  });
};
`;
}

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
    main: "main.js",
    activationEvents: languages.map(({ id }) => `onLanguage:${id}`),
    files: [path, "main.js"],
    contributes: { languages, grammars },
  };
  const folder = await mkdtemp(join(scratch, `${publisher}-`));
  await writeFile(join(folder, "package.json"), JSON.stringify(manifest));
  await writeFile(join(folder, path), JSON.stringify({ scopeName: PEER_GRAMMAR, patterns: [] }));
  await writeFile(join(folder, "main.js"), codeOf(languages));
  return packExtension(scratch, folder);
}
