import type { DocumentFilter } from "vscode-languageserver";
import type { Environment } from "./protocol";

/** A peer is HashiCorp's or OpenTofu's language server. Each has its own pair of these. */
const LANGUAGES = ["terraform", "terraform-vars", "opentofu", "opentofu-vars"];

/** The rules and families whose findings both peers report too. */
export const REPORTED_BY_PEERS: readonly string[] = [
  "syntax",
  "undeclared/variable",
  "undeclared/local",
  "undeclared/input",
  "schema/missing-argument",
  "schema/missing-input",
];

export function hasAnyPeer({ hasPeer = false, peerLanguages }: Environment): boolean {
  return peerLanguages ? peerLanguages.length > 0 : hasPeer;
}

/** A peer serves only files on disk, and only those of its own languages. */
export function peerServes(environment: Environment, uri: string, languageId?: string): boolean {
  if (!hasAnyPeer(environment) || !uri.startsWith("file:")) return false;
  return languageId === undefined || (environment.peerLanguages?.includes(languageId) ?? true);
}

/** The files in native syntax that no peer serves. */
export function filesWithoutPeer(environment: Environment): DocumentFilter[] {
  const untitled = LANGUAGES.map((language) => ({ scheme: "untitled", language }));
  const onDisk = LANGUAGES.filter((language) => !peerServes(environment, "file:", language)).map(
    (language) => ({ scheme: "file", language }),
  );
  // A selector cannot leave a language out, so beside a peer it cannot go by path.
  const byPath = hasAnyPeer(environment)
    ? []
    : [{ scheme: "file", pattern: "**/*.{tf,tofu,tfvars}" }];
  return [...onDisk, ...untitled, ...byPath];
}
