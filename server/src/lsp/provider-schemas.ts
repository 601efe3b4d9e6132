import { messageOf } from "../common/wording";
import { parseSchemaJson, type ProviderJson } from "../knowledge/schema-json";
import { lockedVersions } from "../modules/pins";
import { sourceOf } from "../modules/provider-request";
import { diskPathOf } from "./documents";
import { requestFailed } from "./messages";
import type { InitialisedModule } from "./protocol";
import type { Session } from "./session";

export function findInitialised(session: Session, uri: string): InitialisedModule | null {
  const { workspace, documents } = session;
  const { project, files } = workspace;
  for (const { folder } of project.versions(session.moduleFolderOf(uri)).lineage) {
    // Not every client reports the lock file that init has just written.
    workspace.rereadFolder(folder);
    if (lockedVersions(files, folder).size === 0) continue;
    return { module: documents.uriOf(folder), tool: project.versions(folder).tool };
  }
  return null;
}

/** A schema does not state its version, so only those of locked providers are kept. */
export function keepSchemas(session: Session, module: string, json: string): string[] {
  const { schemas, workspace } = session;
  if (schemas === undefined)
    throw requestFailed("The client gave no schemaFolder to keep schemas in.");
  const providers = providersIn(json);
  const kept: string[] = [];
  for (const [address, version] of lockedVersions(workspace.files, diskPathOf(module))) {
    const provider = providers.get(address);
    if (provider === undefined) continue;
    schemas.keep(address, version, provider);
    kept.push(`${sourceOf(address)} ${version}`);
  }
  session.update({});
  return kept;
}

function providersIn(json: string): Map<string, ProviderJson> {
  try {
    return parseSchemaJson(json);
  } catch (error) {
    throw requestFailed(
      `What the program printed ${messageOf(error)}. Is faultline.terraformPath a terraform or tofu?`,
    );
  }
}
