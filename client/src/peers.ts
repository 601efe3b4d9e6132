import { type ConfigurationChangeEvent, extensions, workspace } from "vscode";

/** The extensions that bring a Terraform language server, and the setting that turns it off. */
const PEERS = [
  {
    id: "hashicorp.terraform",
    languages: ["terraform", "terraform-vars"],
    setting: "terraform.languageServer.enable",
  },
  {
    id: "opentofu.vscode-opentofu",
    languages: ["opentofu", "opentofu-vars"],
    setting: "opentofu.languageServer.enable",
  },
];

/** The language ids that another extension serves. */
export function peerLanguages(): string[] {
  return PEERS.filter(({ id }) => extensions.getExtension(id) !== undefined)
    .filter(({ setting }) => workspace.getConfiguration().get(setting) !== false)
    .flatMap(({ languages }) => languages);
}

export function affectsPeers(change: ConfigurationChangeEvent): boolean {
  return PEERS.some(({ setting }) => change.affectsConfiguration(setting));
}
