/** Runs the built server once, so that not even its first start has to compile the whole bundle. */
import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { codeCaches, opened } from "./bench/subjects";

const SAMPLE = resolve("examples/overwritten-record-set");
const PATIENCE_MS = 60_000;

setTimeout(() => {
  throw new Error("The server has written no code cache in dist.");
}, PATIENCE_MS).unref();

async function main(): Promise<void> {
  const server = await opened(SAMPLE);
  while (codeCaches().length === 0) await sleep(10);
  server.stop();
}

void main();
