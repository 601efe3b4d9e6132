import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { describe, expect } from "vitest";
import { TYPO } from "../lsp/fixtures";
import { goTo, openFile, runCommand } from "../support/browser";
import { REPOSITORY } from "../support/command-line";
import { writeFiles } from "../support/write-files";
import {
  HASHICORP,
  OPENTOFU,
  type Peer,
  PEER_FORMATTING,
  PEER_GRAMMAR,
  PEER_SUGGESTION,
} from "./stand-ins";
import { it, lacksWorkbench, pressUntil, type Workbench } from "./workbench";

const OUR_GRAMMAR = "source.terraform.faultline";

const FILES = ["main.tf", "prod.tfvars", "extra.tofu"];

const SITE = `variable "zones" {
  default = ["a", "b", "c"]
}

resource "azurerm_subnet" "site" {
  for_each = toset(var.zones)
  name="site-\${each.key}"

}
`;

const LIST_FOR_BLOCK = readFileSync(join(REPOSITORY, "examples/list-for-a-block/main.tf"), "utf8");

const OTHER_FILES = {
  "site.tf": SITE,
  "closed/left-closed.tf": TYPO,
  "broken/broken.tf": `${LIST_FOR_BLOCK}\nlocals {\n  next =\n}\n`,
  "tofu/broken.tofu": 'variable "size" {\n  default =\n}\n',
};

/** The workbench may colour a file before it has heard of every extension. */
const UNTIL_SETTLED = { timeout: 45_000 };

describe.skipIf(lacksWorkbench())("the installed extension", () => {
  let workbench: Workbench;
  let workspace: string;
  let page: Page;
  let opened: string | undefined;

  it.beforeAll(({ workbench: shared }) => {
    workbench = shared;
    page = workbench.page;
    workspace = join(workbench.scratchFolder(), "workspace");
    for (const file of FILES) writeFiles(workspace, { [file]: "# A comment\n" });
    writeFiles(workspace, OTHER_FILES);
  });

  async function openBeside(...peers: Peer[]): Promise<void> {
    const names = peers.map(({ publisher }) => publisher).join();
    if (names !== opened) await workbench.open(workspace, { peers });
    opened = names;
  }

  async function highlighting(): Promise<Record<string, Highlighting>> {
    const files: Record<string, Highlighting> = {};
    for (const file of FILES) files[file] = await inspect(page, file);
    return files;
  }

  const editor = () => page.locator('.monaco-editor[data-uri$="/site.tf"]');
  const suggestions = () => page.locator(".suggest-widget.visible .label-name");
  const squiggles = () => page.locator(".editor-instance .squiggly-error");
  const expectText = (text: string) =>
    expect
      .poll(
        async () => (await editor().locator(".view-lines").innerText()).replaceAll("\u00a0", " "),
        UNTIL_SETTLED,
      )
      .toContain(text);

  /** The hint shows once Faultline has registered all that it offers. */
  async function openSite(position: string): Promise<void> {
    await openFile(page, "site.tf");
    await expectText("3 instances");
    await goTo(page, position);
  }

  async function closeUnsaved(): Promise<void> {
    await page.keyboard.press("Escape");
    await runCommand(page, "View: Revert and Close Editor");
  }

  /** UPDATE_SCREENSHOTS=1 writes it to docs/images. */
  async function takeScreenshot(name: string, height: number): Promise<void> {
    if (!process.env.UPDATE_SCREENSHOTS) return;
    const { x, y } = (await editor().boundingBox())!;
    const clip = { x, y, width: 925, height };
    await page.screenshot({
      path: join(REPOSITORY, "docs/images", name),
      clip,
      animations: "disabled",
    });
  }

  async function offersOnlyWhatThePeerLacks(): Promise<void> {
    await openSite("8:1");
    // The peer may not be active yet, and the editor asks only once.
    await pressUntil(page, ["Escape", "Control+Space"], suggestions().getByText(PEER_SUGGESTION));
    // Ours would come first.
    expect(await suggestions().allInnerTexts()).not.toContain("resource_group_name");
    await page.keyboard.press("Escape");

    await goTo(page, "1:12");
    await page.keyboard.press("F2");
    await page.locator(".rename-box input:visible").fill("regions");
    await page.keyboard.press("Enter");
    await expectText("toset(var.regions)");

    // With two formatters the editor would ask which to use.
    await runCommand(page, "Format Document");
    await expectText(PEER_FORMATTING);
    await closeUnsaved();
  }

  it("colours every file when it is alone", async () => {
    await openBeside();
    await expect.poll(highlighting, UNTIL_SETTLED).toEqual({
      "main.tf": { language: "terraform", grammar: OUR_GRAMMAR },
      "prod.tfvars": { language: "terraform-vars", grammar: OUR_GRAMMAR },
      "extra.tofu": { language: "terraform", grammar: OUR_GRAMMAR },
    });
  });

  it("formats, completes and shows parameters when it is alone", async () => {
    await openBeside();
    await openSite("8:1");
    await runCommand(page, "Format Document");
    await expectText('name     = "site-');

    await page.keyboard.type("  ");
    await page.keyboard.press("Control+Space");
    await expect
      .poll(() => suggestions().allInnerTexts(), UNTIL_SETTLED)
      .toContain("resource_group_name");
    await takeScreenshot("completion.png", 390);

    await page.keyboard.type("address_pre");
    await suggestions().getByText("address_prefixes").click();
    await page.keyboard.type('[cidrsubnet("10.0.0.0/16", ');
    await page
      .locator(".parameter-hints-widget .parameter.active", { hasText: "new_bits" })
      .waitFor();
    await expectText("address_prefixes = [cidrsubnet(");
    await takeScreenshot("signature.png", 180);
    await closeUnsaved();
  });

  it("shows syntax errors beside its findings when it is alone", async () => {
    await openBeside();
    await openFile(page, "broken/broken.tf");
    await expect.poll(() => squiggles().count(), UNTIL_SETTLED).toBe(2);
  });

  it("has the workspace's findings back after a reload", async () => {
    const closedFile = page.locator(".markers-panel .label-name").getByText("left-closed.tf");
    await openBeside();
    await runCommand(page, "View: Close All Editors");
    await runCommand(page, "Faultline: Check Workspace");
    await closedFile.waitFor();

    await workbench.reload([OPENTOFU]);
    opened = OPENTOFU.publisher;
    await runCommand(page, "Problems: Focus on Problems View");

    await closedFile.waitFor();
    await runCommand(page, "Faultline: Stop Checking Workspace");
    await page.getByRole("button", { name: /^Hide Panel/ }).click();
  });

  it("leaves OpenTofu's extension its files and its colouring", async () => {
    await openBeside(OPENTOFU);
    await expect.poll(highlighting, UNTIL_SETTLED).toEqual({
      "main.tf": { language: "opentofu", grammar: PEER_GRAMMAR },
      "prod.tfvars": { language: "opentofu-vars", grammar: PEER_GRAMMAR },
      "extra.tofu": { language: "opentofu", grammar: PEER_GRAMMAR },
    });
  });

  it("offers only what OpenTofu's extension lacks", async () => {
    await openBeside(OPENTOFU);
    await offersOnlyWhatThePeerLacks();
  });

  it("stays out of the contest between the two", async () => {
    await openBeside(HASHICORP, OPENTOFU);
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

  it("offers only what HashiCorp's extension lacks", async () => {
    await openBeside(HASHICORP);
    await offersOnlyWhatThePeerLacks();
  });

  it("keeps its findings beside HashiCorp's extension, but shows no syntax errors", async () => {
    const hover = page.locator(".monaco-hover", { hasText: "About this rule" });
    await openBeside(HASHICORP);
    await openFile(page, "broken/broken.tf");
    await squiggles().first().waitFor();
    await goTo(page, "22:3");

    await pressUntil(page, ["Control+K", "Control+I"], hover);

    expect(await hover.innerText()).toContain("blocks/list-for-block");
    expect(await squiggles().count()).toBe(1);
  });

  it("has syntax errors and completion in a .tofu file, which HashiCorp's extension lacks", async () => {
    await openBeside(HASHICORP);
    await openFile(page, "tofu/broken.tofu");
    await squiggles().waitFor();
    await goTo(page, "1:18");

    await page.keyboard.press("Enter");
    await page.keyboard.type("sensi", { delay: 120 });

    await suggestions().getByText("sensitive").waitFor();
    await closeUnsaved();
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
