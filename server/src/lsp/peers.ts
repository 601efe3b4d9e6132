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

/** HashiCorp's server reads no other files, whatever language the editor gives them. */
const TERRAFORM_FILE = /\.(tf|tfvars)(\.json)?$/;
const OPENTOFU_FILE = /\.tofu(\.json)?$/;

function languagesServed({ hasPeer = false, peerLanguages }: Environment): readonly string[] {
  return peerLanguages ?? (hasPeer ? LANGUAGES : []);
}

/** A peer serves only files on disk, of its own languages and names. A closed file has no language. */
export function peerServes(environment: Environment, uri: string, languageId?: string): boolean {
  const served = languagesServed(environment);
  if (served.length === 0 || !uri.startsWith("file:")) return false;
  if (OPENTOFU_FILE.test(uri)) {
    // `hasPeer` does not say which of the two it is.
    if (languageId === undefined) return environment.peerLanguages?.includes("opentofu") ?? false;
    return languageId === "opentofu" && served.includes(languageId);
  }
  if (!TERRAFORM_FILE.test(uri)) return false;
  return languageId === undefined || (environment.peerLanguages?.includes(languageId) ?? true);
}

/** Only HashiCorp's does. Completion and hover there stay ours all the same. */
export function peerReadsTests(environment: Environment): boolean {
  return languagesServed(environment).includes("terraform");
}

/** The files in native syntax that no peer serves or, with `goesByLanguage`, that none is even sent. */
export function filesWithoutPeer(
  environment: Environment,
  goesByLanguage = false,
): DocumentFilter[] {
  const served = languagesServed(environment);
  const untitled = LANGUAGES.map((language) => ({ scheme: "untitled", language }));
  const onDisk = LANGUAGES.filter((language) => !served.includes(language)).map((language) => ({
    scheme: "file",
    language,
  }));
  // A selector cannot leave a language out, so beside a peer it cannot go by path alone.
  if (served.length === 0)
    return [...onDisk, ...untitled, { scheme: "file", pattern: "**/*.{tf,tofu,tfvars}" }];
  const unread = goesByLanguage
    ? []
    : [{ scheme: "file", language: "terraform", pattern: "**/*.tofu" }];
  return [...onDisk, ...untitled, ...unread];
}
