import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { afterAll, vi } from "vitest";
import { lacksBrowser, launchBrowser, newPage } from "../support/browser";
import {
  type CodeServer,
  type CodeServerOptions,
  lacksCodeServer,
  startCodeServer,
} from "../support/code-server";
import { packExtension } from "../support/vsix";

/** Only a failure waits this long, so it can allow for a busy machine. */
export const PATIENCE = { timeout: 60_000 };

export function lacksWorkbench(): boolean {
  return lacksCodeServer() || lacksBrowser();
}

/** A scratch folder and an editor with the packaged extension, which end with the calling suite. */
export class Workbench {
  private readonly cleanups: (() => Promise<void>)[] = [];

  constructor() {
    afterAll(async () => {
      for (const cleanUp of this.cleanups.toReversed()) await cleanUp();
    });
  }

  async scratchFolder(): Promise<string> {
    const folder = await mkdtemp(join(tmpdir(), "faultline-browser-"));
    this.cleanups.push(() => rm(folder, { recursive: true, force: true }));
    return folder;
  }

  /** The page is still blank. */
  async start(options: CodeServerOptions): Promise<{ server: CodeServer; page: Page }> {
    // vsce lists every file that it packs.
    vi.spyOn(console, "log").mockReturnValue();
    const extensions = [await packExtension(await this.scratchFolder())];
    const server = await startCodeServer({ ...options, extensions });
    this.cleanups.push(() => server.stop());
    const browser = await launchBrowser();
    this.cleanups.push(() => browser.close());
    return { server, page: await newPage(browser) };
  }
}
