import { cpSync, readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, it } from "vitest";
import { SETTLING_DELAY_MS } from "../../server/src/lsp/warm-up";
import { REPOSITORY, scratchFolder } from "../support/command-line";
import { startClient } from "./client";

it("keeps compiled code for the next start, and replaces what is cut short or out of date", async () => {
  const build = scratchFolder({});
  for (const name of ["cli.js", "main.js"])
    cpSync(join(REPOSITORY, "dist", name), join(build, name));
  const caches = () => readdirSync(build).filter((name) => name.endsWith(".cache"));
  /** Tells the cache's file from any that replaces it. */
  const cacheAfterStart = async () => {
    const client = await startClient({ "main.tf": "locals {\n  a = local.b\n}\n" }, { build });
    await client.open("main.tf");
    await client.shows("main.tf", "undeclared/local");
    await sleep(2 * SETTLING_DELAY_MS);
    await client.shutDown();
    return statSync(join(build, caches()[0])).ino;
  };

  const first = await cacheAfterStart();
  expect(await cacheAfterStart()).toBe(first);

  const cache = join(build, caches()[0]);
  const whole = readFileSync(cache);
  writeFileSync(cache, whole.subarray(0, whole.length / 2));
  const mended = await cacheAfterStart();
  expect(mended).not.toBe(first);

  utimesSync(cache, new Date(0), new Date(0));
  expect(await cacheAfterStart()).not.toBe(mended);
  expect(caches()).toHaveLength(1);
});
