// Drives the plan panel of the packaged extension. The window starts in Restricted Mode, and the
// first test trusts it for the others.
import { existsSync, readFileSync } from "node:fs";
import { chmod, cp } from "node:fs/promises";
import { delimiter, dirname, join } from "node:path";
import type { Page } from "playwright-core";
import { afterAll, beforeAll, describe, expect, it, vi } from "vitest";
import { COLLIDING, members } from "../lsp/fixtures";
import { openFile, openFolder, runCommand } from "../support/browser";
import type { CodeServer } from "../support/code-server";
import { REPOSITORY } from "../support/command-line";
import { isRunning } from "../support/processes";
import { terraformProgram } from "../support/programs";
import { terraformProject } from "../support/terraform";
import { writeFiles } from "../support/write-files";
import { lacksWorkbench, PATIENCE, Workbench } from "./workbench";

const NODES = `${members(1)}\nresource "terraform_data" "node" {\n  count = var.members\n}\n`;

const FILES = {
  "app/main.tf": 'module "pool" {\n  source = "./pool"\n}\n',
  "app/pool/nodes.tf": NODES,
  "dns/records.tf": COLLIDING,
  "open/main.tofu": `variable "password" {
  sensitive = true
}

resource "terraform_data" "login" {
  input = var.password
}
`,
};

/** Its provider starts a program that notes the ids of both, and then never answers. */
const HANGS = `data "external" "slow" {
  program = ["sh", "-c", "echo $$ $PPID > pids; exec sleep 600"]
}
`;

const SETTINGS = {
  "files.autoSave": "off",
  "security.workspace.trust.startupPrompt": "never",
};

describe.skipIf(lacksWorkbench())("the plan panel", () => {
  const workbench = new Workbench();
  let scratch: string;
  let workspace: string;
  let server: CodeServer;
  let page: Page;

  beforeAll(async () => {
    scratch = await workbench.scratchFolder();
    workspace = join(scratch, "infrastructure");
    writeFiles(workspace, FILES);
    await cp(join(REPOSITORY, "test/plans/actions/plan.json"), join(workspace, "saved.json"));
    await putOnPath("terraform", terraformProgram("terraform", "1.15.5"));
    await putOnPath("tofu", terraformProgram("opentofu", "1.11.5"));
    vi.stubEnv("PATH", [join(scratch, "bin"), process.env.PATH].join(delimiter));
    // Else the editor takes its PATH from a login shell.
    vi.stubEnv("VSCODE_CLI", "1");

    ({ server, page } = await workbench.start({ settings: SETTINGS, workspaceTrust: true }));
    await openFolder(page, server, workspace);
  });

  afterAll(() => void vi.unstubAllEnvs());

  /** The real program, behind a script that notes each call with its process id. */
  async function putOnPath(name: string, program: string): Promise<void> {
    const script = `#!/bin/sh
echo "$$ ${name} $*" >> "${scratch}/calls"
CHECKPOINT_DISABLE=1 exec "${program}" "$@"
`;
    writeFiles(scratch, { [`bin/${name}`]: script });
    await chmod(join(scratch, "bin", name), 0o755);
  }

  const textOf = (path: string) => (existsSync(path) ? readFileSync(path, "utf8") : "");
  const calls = () => textOf(join(scratch, "calls")).split("\n").filter(Boolean);
  const panel = () => page.frameLocator("iframe.webview.ready").frameLocator("#active-frame");
  const shows = (text: string | RegExp) => panel().getByText(text).first().waitFor();
  const row = (address: string) => panel().locator(`[data-address="${address}"]`);
  const press = (name: string | RegExp) => panel().getByRole("button", { name }).first().click();

  /** A key pressed inside the panel would have to find its way out of two frames. */
  async function leavePanel(): Promise<void> {
    await page.locator(".editor-group-container").first().locator(".tab.active").click();
  }

  async function edit(path: string): Promise<void> {
    await leavePanel();
    await openFile(page, path);
  }

  async function command(title: string): Promise<void> {
    await leavePanel();
    await runCommand(page, title);
  }

  it("opens a saved plan and runs nothing in Restricted Mode, until the user trusts it", async () => {
    await openFile(page, "app/main.tf");
    await page.getByRole("button", { name: "Open Plan Preview" }).click();
    await row("module.pool.terraform_data.node[0]").waitFor();

    await page.locator(".explorer-item", { hasText: "saved.json" }).click({ button: "right" });
    // A menu ignores a click that comes just after it has opened.
    await page.getByRole("menuitem", { name: "Open Plan JSON" }).hover();
    await page.keyboard.press("Enter");
    await row("null_resource.gone").waitFor();

    await command("Faultline: Run Plan");
    await shows("only in a trusted workspace");
    expect(calls()).toEqual([]);

    await press("Manage Workspace Trust");
    await page
      .getByRole("button", { name: /^Trust\b(?! Parent)/ })
      .first()
      .click();
    await page.locator(".workspace-trust-editor.trusted").waitFor();
    await page.getByRole("button", { name: /^Close Modal Editor/ }).click();
    await shows("See what an apply would do");
  });

  it("follows typing in a called module, reached by a click, across a restart of the server", async () => {
    await edit("app/main.tf");
    await command("Faultline: Open Plan Preview");

    await row("module.pool.terraform_data.node[0]").hover();
    await press("nodes.tf:5");
    await page.locator('.monaco-editor.focused[data-uri$="/nodes.tf"]').waitFor();
    await page.locator('[id="status.editor.selection"]', { hasText: "Ln 5" }).waitFor();

    await page.keyboard.press("Control+End");
    await page.keyboard.insertText('resource "terraform_data" "typed" {}\n');
    await row("module.pool.terraform_data.typed").waitFor();

    await command("Faultline: Restart Server");
    await page.keyboard.insertText('resource "terraform_data" "later" {}\n');
    await row("module.pool.terraform_data.later").waitFor();
  });

  it("saves, runs init on request, plans with Terraform, and is there after a reload", async () => {
    await command("Faultline: Run Plan");
    await page.getByRole("button", { name: "Save and Plan" }).click();
    await press("Run Init");

    await shows("terraform plan in the workspace default");
    await row("module.pool.terraform_data.later").waitFor();
    expect(await panel().getByText("Stale").count()).toBe(0);

    await page.getByRole("button", { name: /^Hide Panel/ }).click();
    writeFiles(workspace, { "app/new.tf": "locals {}\n" });
    await shows("Stale");
    const callsBefore = calls();
    expect(callsBefore.at(-1)).toContain("terraform show -json");
    await page.reload();
    await shows("terraform plan in the workspace default");
    await shows("Stale");
    expect(calls()).toEqual(callsBefore);
  });

  it("plans with OpenTofu, marks its error, and takes a secret that it never shows", async () => {
    await edit("open/main.tofu");
    await command("Faultline: Run Plan");
    await shows("No value is set for var.password");
    await page.locator(".editor-instance .squiggly-error").waitFor();

    await press("Give Values");
    await page.locator('.quick-input-box input[type="password"]').fill("FAKE-typed");
    await page.keyboard.press("Enter");

    await shows("tofu plan in the workspace default");
    await shows("sensitive");
    await page.locator(".editor-instance .squiggly-error").waitFor({ state: "detached" });
    expect((await panel().locator("#root").innerHTML()) + calls().join()).not.toContain("FAKE-");
  });

  it("leaves no process and no temporary folder when a plan is cancelled", async () => {
    const providers = { external: "2.4.0" };
    const project = terraformProject({
      terraform: "1.15.5",
      providers,
      files: { "slow.tf": HANGS },
    });
    await project.init();
    await cp(project.dir, join(workspace, "slow"), { recursive: true });
    await edit("slow/slow.tf");
    await command("Faultline: Run Plan");
    await expect.poll(() => textOf(join(workspace, "slow/pids")), PATIENCE).toContain("\n");
    const [, pid = "", planFile = ""] = /^(\d+) .* -out=(\S+)/.exec(calls().at(-1) ?? "") ?? [];
    const pids = [pid, ...textOf(join(workspace, "slow/pids")).split(" ")].map(Number);
    expect(pids.map(isRunning)).toEqual([true, true, true]);
    expect(existsSync(dirname(planFile))).toBe(true);

    await press("Cancel");

    await panel().getByRole("button", { name: "Run Plan" }).waitFor();
    await expect.poll(() => pids.filter(isRunning), PATIENCE).toEqual([]);
    expect(existsSync(dirname(planFile))).toBe(false);
  });

  it("opens the preview of an unsafe fix", async () => {
    await edit("dns/records.tf");
    await command("Faultline: Open Plan Preview");

    await press(/^Merge into one resource/);

    await page.locator(".bulk-edit-panel").getByRole("button", { name: "Apply" }).click();
    await row("azurerm_dns_srv_record.etcd_set").waitFor();
  });
});
