import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Browser, Page } from "playwright-core";
import { afterAll, beforeAll, describe, expect, it, vi } from "vitest";
import {
  lacksBrowser,
  launchBrowser,
  newPage,
  openFile,
  openFolder,
  runCommand,
} from "../support/browser";
import { lacksCodeServer, startCodeServer, type CodeServer } from "../support/code-server";
import { packExtension } from "../support/vsix";
import { HASHICORP, OPENTOFU, packStandIn, type Peer, PEER_GRAMMAR } from "./stand-ins";

const OUR_GRAMMAR = "source.terraform.faultline";

const FILES = ["main.tf", "prod.tfvars", "extra.tofu"];

/** The workbench may colour a file before it has heard of every extension. */
const UNTIL_SETTLED = { timeout: 45_000 };

describe.skipIf(lacksCodeServer() || lacksBrowser())("the installed extension", () => {
  let scratch: string;
  let workspace: string;
  let browser: Browser;
  let server: CodeServer;
  // One page serves every test: the workbench loads much faster from a warm cache.
  let page: Page;
  const installed = new Set<Peer>();

  beforeAll(async () => {
    // vsce lists every file that it packs.
    vi.spyOn(console, "log").mockReturnValue();
    scratch = await mkdtemp(join(tmpdir(), "faultline-peers-"));
    workspace = join(scratch, "workspace");
    await mkdir(workspace);
    for (const file of FILES) await writeFile(join(workspace, file), "# A comment\n");

    server = await startCodeServer({ extensions: [await packExtension(scratch)] });
    browser = await launchBrowser();
    page = await newPage(browser);
  });

  afterAll(async () => {
    await browser?.close();
    await server?.stop();
    await rm(scratch, { recursive: true, force: true });
  });

  async function installOnly(peers: Peer[]): Promise<void> {
    for (const peer of installed) {
      if (peers.includes(peer)) continue;
      await server.uninstall(`${peer.publisher}.${peer.name}`);
      installed.delete(peer);
    }
    for (const peer of peers) {
      if (installed.has(peer)) continue;
      await server.install(await packStandIn(peer, scratch));
      installed.add(peer);
    }
  }

  async function openBeside(...peers: Peer[]): Promise<void> {
    await page.goto("about:blank");
    await installOnly(peers);
    await openFolder(page, server, workspace);
  }

  async function highlighting(): Promise<Record<string, Highlighting>> {
    const files: Record<string, Highlighting> = {};
    for (const file of FILES) files[file] = await inspect(page, file);
    return files;
  }

  it("colours every file when it is alone", async () => {
    await openBeside();
    await expect.poll(highlighting, UNTIL_SETTLED).toEqual({
      "main.tf": { language: "terraform", grammar: OUR_GRAMMAR },
      "prod.tfvars": { language: "terraform-vars", grammar: OUR_GRAMMAR },
      "extra.tofu": { language: "terraform", grammar: OUR_GRAMMAR },
    });
  });

  it("leaves OpenTofu's extension its files and its colouring", async () => {
    await openBeside(OPENTOFU);
    await expect.poll(highlighting, UNTIL_SETTLED).toEqual({
      "main.tf": { language: "opentofu", grammar: PEER_GRAMMAR },
      "prod.tfvars": { language: "opentofu-vars", grammar: PEER_GRAMMAR },
      "extra.tofu": { language: "opentofu", grammar: PEER_GRAMMAR },
    });
  });

  it("leaves HashiCorp's extension its files and its colouring", async () => {
    await openBeside(HASHICORP);
    await expect.poll(highlighting, UNTIL_SETTLED).toEqual({
      "main.tf": { language: "terraform", grammar: PEER_GRAMMAR },
      "prod.tfvars": { language: "terraform-vars", grammar: PEER_GRAMMAR },
      "extra.tofu": { language: "terraform", grammar: PEER_GRAMMAR },
    });
  });

  it("stays out of the contest between the two", async () => {
    await openBeside(HASHICORP, OPENTOFU);
    await expect.poll(highlighting, UNTIL_SETTLED).toEqual({
      "main.tf": { language: "opentofu", grammar: PEER_GRAMMAR },
      "prod.tfvars": { language: "opentofu-vars", grammar: PEER_GRAMMAR },
      "extra.tofu": { language: "opentofu", grammar: PEER_GRAMMAR },
    });
  });
});

interface Highlighting {
  language: string | null;
  grammar: string | undefined;
}

async function inspect(page: Page, file: string): Promise<Highlighting> {
  await openFile(page, file);
  // A file is plain text until the extensions have registered their languages.
  const editor = page.locator('.editor-instance[data-mode-id]:not([data-mode-id="plaintext"])');
  const language = await editor.getAttribute("data-mode-id");
  return { language, grammar: await outermostScope(page) };
}

async function outermostScope(page: Page): Promise<string | undefined> {
  await runCommand(page, "Developer: Inspect Editor Tokens and Scopes");
  const inspector = page.locator(".token-inspect-widget");
  const scopes = await inspector.locator('td:text-is("textmate scopes") + td').innerText();
  await page.keyboard.press("Escape");
  await inspector.waitFor({ state: "hidden" });
  return scopes.trim().split("\n").at(-1);
}
