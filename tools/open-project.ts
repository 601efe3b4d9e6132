import type { Project } from "../server/src/modules/project";
import { createNodeHost } from "../server/src/node/host";
import { DEFAULT_SETTINGS } from "../server/src/workspace/settings";
import { Workspace } from "../server/src/workspace/workspace";
import { readFacts, readPack } from "./facts";

/** The modules under a folder, as the command line sees them, but with no need of a build. */
export function openProject(root: string): Project {
  return openWorkspace(root).project;
}

export function openWorkspace(root: string, since?: string): Workspace {
  const host = { ...createNodeHost(console.error), readFacts, readPack };
  return new Workspace(host, { roots: [root], settings: DEFAULT_SETTINGS, since });
}
