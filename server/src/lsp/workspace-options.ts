import type { RootInputs } from "../modules/scenario";
import { SchemaStore } from "../node/schema-store";
import type { Settings } from "../workspace/settings";
import type { WorkspaceOptions } from "../workspace/workspace";
import { diskPathOf } from "./documents";
import type { Environment } from "./protocol";

/** All that a client has said that bears on the findings. It is plain data. */
export interface ClientChoices {
  readonly roots: readonly string[];
  readonly settings: Settings;
  readonly environment: Environment;
}

/** The store that the client names, which is `current` if that is in the same folder. */
export function schemaStoreFor(
  { environment: { schemaFolder } }: ClientChoices,
  logError: (message: string) => void,
  current?: SchemaStore,
): SchemaStore | undefined {
  if (!schemaFolder) return undefined;
  const folder = diskPathOf(schemaFolder);
  return current?.folder === folder ? current : new SchemaStore(folder, logError);
}

export function workspaceOptionsFor(
  { roots, settings, environment }: ClientChoices,
  schemas: SchemaStore | undefined,
): WorkspaceOptions {
  const inputs = new Map<string, RootInputs>();
  for (const [folder, environmentName] of Object.entries(environment.environments ?? {}))
    inputs.set(diskPathOf(folder), { environmentName });
  for (const [folder, root] of Object.entries(environment.callers ?? {})) {
    const path = diskPathOf(folder);
    inputs.set(path, { ...inputs.get(path), callingRoot: diskPathOf(root) });
  }
  for (const [folder, file] of Object.entries(environment.varFiles ?? {}))
    inputs.set(diskPathOf(folder), { explicit: [{ varFile: diskPathOf(file) }] });
  return {
    roots,
    settings,
    since: environment.isUntrusted ? undefined : "HEAD",
    inputs: (folder) => inputs.get(folder),
    installed: schemas && (({ locked }) => locked && schemas.find(locked.address, locked.version)),
  };
}
