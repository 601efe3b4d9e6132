import { parentPort, workerData } from "node:worker_threads";
import { createNodeHost } from "../../node/host";
import { Workspace } from "../../workspace/workspace";
import { type Problem, problemOf } from "../problems";
import { type ClientChoices, schemaStoreFor, workspaceOptionsFor } from "../workspace-options";

/** A thread is told all at its start and keeps nothing, so that ending it is the way to cancel it. */
export interface Job {
  readonly choices: ClientChoices;
  /** Unsaved text, by path. */
  readonly buffers: ReadonlyMap<string, string>;
  readonly folders: readonly string[];
}

export type JobMessage =
  { readonly folder: string; readonly problems: readonly Problem[] } | { readonly error: string };

/** Runs in the thread, and answers for one module at a time. */
export function runJob(): void {
  const { choices, buffers, folders } = workerData as Job;
  const send = (message: JobMessage): void => parentPort?.postMessage(message);
  const logError = (error: string): void => send({ error });
  const options = workspaceOptionsFor(choices, schemaStoreFor(choices, logError));
  const workspace = new Workspace(createNodeHost(logError), options);
  for (const [path, text] of buffers) workspace.setBuffer(path, text);
  for (const folder of folders) send({ folder, problems: workspace.check(folder).map(problemOf) });
}
