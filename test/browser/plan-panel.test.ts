// Drives the plan panel of the packaged extension. The window starts in Restricted Mode, and the
// first test trusts it for the others.
import { existsSync, readFileSync } from "node:fs";
import { cp } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { Page } from "playwright-core";
import { describe, expect } from "vitest";
import { COLLIDING, members } from "../lsp/fixtures";
import { openFile } from "../support/browser";
import { REPOSITORY } from "../support/command-line";
import { isRunning } from "../support/processes";
import { terraformProject } from "../support/terraform";
import { writeFiles } from "../support/write-files";
import { it, lacksWorkbench, panelIn, PATIENCE } from "./workbench";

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
  "security.workspace.trust.enabled": true,
  "security.workspace.trust.startupPrompt": "never",
};

describe.skipIf(lacksWorkbench())("the plan panel", () => {
  let workspace: string;
  let page: Page;
  let calls: () => string[];

  it.beforeAll(async ({ workbench }) => {
    page = workbench.page;
    workspace = join(workbench.scratchFolder(), "infrastructure");
    writeFiles(workspace, FILES);
    await cp(join(REPOSITORY, "test/plans/actions/plan.json"), join(workspace, "saved.json"));
    await workbench.open(workspace, { settings: SETTINGS });
    const earlier = workbench.calls().length;
    calls = () => workbench.calls().slice(earlier);
  });

  const textOf = (path: string) => (existsSync(path) ? readFileSync(path, "utf8") : "");
  const { panel, shows, row, press, edit, command } = panelIn(() => page);

  it("opens a saved plan and runs nothing in Restricted Mode, until the user trusts it", async () => {
    await openFile(page, "app/main.tf");
    await page.getByRole("button", { name: "Open Plan Preview" }).click();
    await row("module.pool.terraform_data.node[0]").waitFor();

    await page.locator(".explorer-item", { hasText: "saved.json" }).click({ button: "right" });
    // A menu ignores a click that comes just after it has opened.
    await page.getByRole("menuitem", { name: "Open Plan JSON" }).hover();
    await page.keyboard.press("Enter");
    await row("null_resource.gone").waitFor();

    await command("Run Plan");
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
    await command("Open Plan Preview");

    await row("module.pool.terraform_data.node[0]").hover();
    await press("nodes.tf:5");
    await page.locator('.monaco-editor.focused[data-uri$="/nodes.tf"]').waitFor();
    await page.locator('[id="status.editor.selection"]', { hasText: "Ln 5" }).waitFor();

    await page.keyboard.press("Control+End");
    await page.keyboard.insertText('resource "terraform_data" "typed" {}\n');
    await row("module.pool.terraform_data.typed").waitFor();

    await command("Restart Server");
    await page.keyboard.insertText('resource "terraform_data" "later" {}\n');
    await row("module.pool.terraform_data.later").waitFor();
  });

  it("saves, runs init on request, plans with Terraform, and is there after a reload", async () => {
    await command("Run Plan");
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
    await command("Run Plan");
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
    await command("Run Plan");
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
    await command("Open Plan Preview");

    await press(/^Merge into one resource/);

    await page.locator(".bulk-edit-panel").getByRole("button", { name: "Apply" }).click();
    await row("azurerm_dns_srv_record.etcd_set").waitFor();
  });
});
