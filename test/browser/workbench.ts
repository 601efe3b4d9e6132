// One editor with the packaged extension serves every suite, as it takes long to install and to load cold.
import { chmodSync, existsSync, mkdtempSync, readFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import type { FrameLocator, Locator, Page } from "playwright-core";
import { test, vi } from "vitest";
import {
  lacksBrowser,
  launchBrowser,
  newPage,
  openFile,
  openFolder,
  runCommand,
} from "../support/browser";
import { type CodeServer, lacksCodeServer, startCodeServer } from "../support/code-server";
import { terraformProgram } from "../support/programs";
import { packExtension } from "../support/vsix";
import { writeFiles } from "../support/write-files";
import { packStandIn, type Peer } from "./stand-ins";

/** Only a failure waits this long, so it can allow for a busy machine. */
export const PATIENCE = { timeout: 60_000 };

const SETTINGS = {
  "files.autoSave": "off",
  "git.enabled": false,
  "security.workspace.trust.enabled": false,
  "workbench.colorTheme": "Default Dark Modern",
};

export function lacksWorkbench(): boolean {
  return lacksCodeServer() || lacksBrowser();
}

interface Window {
  readonly settings?: Record<string, unknown>;
  /** The other extensions that are installed. */
  readonly peers?: readonly Peer[];
}

export class Workbench {
  private peers: readonly Peer[] = [];

  constructor(
    private readonly scratch: string,
    private readonly server: CodeServer,
    readonly page: Page,
  ) {}

  scratchFolder(): string {
    return mkdtempSync(join(this.scratch, "suite-"));
  }

  /** Loads a window on a folder that is not empty. */
  async open(folder: string, { settings, peers = [] }: Window = {}): Promise<void> {
    const { page, server } = this;
    await page.goto("about:blank");
    await server.configure({ ...SETTINGS, ...settings });
    await this.installOnly(peers);
    await openFolder(page, server, folder);
  }

  /** Unlike leaving the page, the command first saves the workspace's state. */
  async reload(peers: readonly Peer[]): Promise<void> {
    const { page } = this;
    await this.installOnly(peers);
    await Promise.all([page.waitForEvent("load"), runCommand(page, "Developer: Reload Window")]);
    await page.locator(".explorer-folders-view .monaco-list-row").first().waitFor();
  }

  private async installOnly(peers: readonly Peer[]): Promise<void> {
    for (const peer of this.peers.filter((each) => !peers.includes(each)))
      await this.server.uninstall(`${peer.publisher}.${peer.name}`);
    for (const peer of peers.filter((each) => !this.peers.includes(each)))
      await this.server.install(await quietly(() => packStandIn(peer, this.scratch)));
    this.peers = peers;
  }

  /** The `terraform` or `tofu` that the editor finds. */
  programPath(name: string): string {
    return join(this.scratch, "bin", name);
  }

  configurePrograms(configuration: string): void {
    writeFiles(this.scratch, { "cli.tfrc": configuration });
  }

  /** Each call of those programs so far, after its process id. */
  calls(): string[] {
    const path = join(this.scratch, "calls");
    return existsSync(path) ? readFileSync(path, "utf8").trimEnd().split("\n") : [];
  }
}

export const it = test.extend<{ $worker: { workbench: Workbench } }>({
  workbench: [
    // oxlint-disable-next-line no-empty-pattern -- Vitest reads a fixture's needs from this pattern.
    async ({}, use) => {
      const cleanups: Cleanup[] = [];
      try {
        await use(await startWorkbench(cleanups));
      } finally {
        for (const cleanUp of cleanups.toReversed()) await cleanUp();
      }
    },
    { scope: "worker" },
  ],
});

type Cleanup = () => Promise<void>;

async function startWorkbench(cleanups: Cleanup[]): Promise<Workbench> {
  const scratch = mkdtempSync(join(tmpdir(), "faultline-browser-"));
  cleanups.push(() => rm(scratch, { recursive: true, force: true }));
  writeFiles(scratch, { "cli.tfrc": "" });
  wrapProgram(scratch, "terraform", terraformProgram("terraform", "1.15.5"));
  wrapProgram(scratch, "tofu", terraformProgram("opentofu", "1.11.5"));
  const server = await startCodeServer({
    extensions: [await quietly(() => packExtension(scratch))],
    workspaceTrust: true,
    // Without VSCODE_CLI the editor takes its PATH from a login shell.
    env: { PATH: [join(scratch, "bin"), process.env.PATH].join(delimiter), VSCODE_CLI: "1" },
  });
  cleanups.push(() => server.stop());
  const browser = await launchBrowser();
  cleanups.push(() => browser.close());
  return new Workbench(scratch, server, await newPage(browser));
}

/** vsce lists every file that it packs. */
async function quietly(pack: () => Promise<string>): Promise<string> {
  const log = vi.spyOn(console, "log").mockReturnValue();
  return pack().finally(() => log.mockRestore());
}

/** The real program, behind a script that notes each call. */
function wrapProgram(scratch: string, name: string, program: string): void {
  const script = `#!/bin/sh
echo "$$ ${name} $*" >> "${scratch}/calls"
CHECKPOINT_DISABLE=1 TF_CLI_CONFIG_FILE="${scratch}/cli.tfrc" exec "${program}" "$@"
`;
  writeFiles(scratch, { [`bin/${name}`]: script });
  chmodSync(join(scratch, "bin", name), 0o755);
}

/** Presses keys until something shows. Just after the cursor moves, or while the window starts, the editor may drop them. */
export async function pressUntil(page: Page, keys: string[], shown: Locator): Promise<void> {
  await vi.waitFor(async () => {
    for (const key of keys) await page.keyboard.press(key);
    await shown.first().waitFor({ timeout: 3_000 });
  }, PATIENCE);
}

/** What a user does with the plan panel, or with another webview. */
export function panelIn(page: () => Page) {
  const panel = (): FrameLocator =>
    page().frameLocator("iframe.webview.ready").frameLocator("#active-frame");
  const text = (shown: string | RegExp) => panel().getByText(shown).first();

  /** A key pressed inside the panel would have to find its way out of two frames. */
  async function leavePanel(): Promise<void> {
    const tab = page().locator(".editor-group-container").first().locator(".tab.active");
    if ((await tab.count()) > 0) await tab.click();
  }

  return {
    panel,
    text,
    shows: (shown: string | RegExp) => text(shown).waitFor(),
    row: (address: string) => panel().locator(`[data-address="${address}"]`),
    press: (name: string | RegExp) => panel().getByRole("button", { name }).first().click(),
    edit: (path: string) => leavePanel().then(() => openFile(page(), path)),
    command: (title: string) => leavePanel().then(() => runCommand(page(), `Faultline: ${title}`)),
  };
}
