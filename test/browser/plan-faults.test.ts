// What the plan panel must not hide or lose, in the packaged extension with the real programs.
// Each test has a module of its own, and they share one editor.
import { execFile } from "node:child_process";
import { cpSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import type { Page } from "playwright-core";
import { afterAll, describe, expect } from "vitest";
import { entry, planOf, planSource, planText } from "../plan/plans";
import { CLOUD_BLOCK, type LocalHcp, localHcp, RUN_LINK } from "../support/local-hcp";
import { terraformProject } from "../support/terraform";
import { writeFiles } from "../support/write-files";
import { it, lacksWorkbench, panelIn, PATIENCE } from "./workbench";

const DEEP = "module.platform.module.network_of_the_eastern_region";
const LINES = Array.from({ length: 200 }, (_, line) => `line ${line}`).join("\n");

const FILES = {
  "typed/typed.tf": `variable "size" {
  type = number
}

resource "terraform_data" "node" {
  count = var.size
  input = [file("settings.yaml"), local.shared]
}
`,
  "typed/settings.yaml": "first",
  "failing/failing.tf": `variable "size" {
  default = -1
}

resource "terraform_data" "node" {
  count = var.size
}
`,
  "failing/failed.json": JSON.stringify(planOf([], { errored: true })),
  "saved/saved.tf": `${planSource("actions")["main.tf"]}\nresource "terraform_data" "added" {}\n`,
  "saved/old.json": planText("actions"),
  "saved/state.json": '{ "version": 4, "serial": 1, "lineage": "x" }',
  "other/large.json": JSON.stringify(
    planOf([
      entry(`${DEEP}.a_b.long`, "create", { after: { script: `${LINES}\nneedle in a late line` } }),
      entry("a_b.wide", "create", { after: { text: `${"x".repeat(500)} needle past the cut` } }),
      entry("a_b.kept", "update", {
        before: { size: 1, name: "needle", note: "needle in a fold" },
        after: { size: 2, name: "needle", note: "needle in a fold" },
      }),
    ]),
  ),
  "other/other.tf": 'resource "terraform_data" "other" {}\n',
  "other/envs/other.tfvars": "",
  "constant/constant.tf": `variable "source_path" {
  type  = string
  const = true
}

module "inner" {
  source = var.source_path
}
`,
  "constant/inner/inner.tf": 'resource "terraform_data" "inner" {}\n',
  "constant/constant.tfvars": 'source_path = "./inner"\n',
  "encrypted/encrypted.tofu": `variable "passphrase" {
  sensitive = true
}

terraform {
  encryption {
    key_provider "pbkdf2" "key" {
      passphrase = var.passphrase
      iterations = 200000
    }
    method "aes_gcm" "method" {
      keys = key_provider.pbkdf2.key
    }
    state {
      method = method.aes_gcm.method
    }
    plan {
      method = method.aes_gcm.method
    }
  }
}

resource "terraform_data" "encrypted" {}
`,
  "encrypted/encrypted.tfvars": 'passphrase = "FAKE-long-enough-passphrase"\n',
  "staged/staged.tf": `variable "size" {}

resource "terraform_data" "node" {
  count = terraform.workspace == "prod" ? var.size : 1
}
`,
  "staged/prod.tfvars": "size = 3\n",
  "remote/remote.tf": CLOUD_BLOCK,
};

describe.skipIf(lacksWorkbench())("the plan panel", () => {
  let scratch: string;
  let workspace: string;
  let hcp: LocalHcp;
  let page: Page;

  it.beforeAll(async ({ workbench }) => {
    page = workbench.page;
    scratch = workbench.scratchFolder();
    workspace = join(scratch, "infrastructure");
    hcp = await localHcp();
    writeFiles(workspace, FILES);
    writeFiles(scratch, { "shared.tf": "locals {\n  shared = 1\n}\n" });
    symlinkSync(join(scratch, "shared.tf"), join(workspace, "typed/shared.tf"));
    workbench.configurePrograms(hcp.configuration);
    const terraform = (folder: string, ...args: string[]) =>
      promisify(execFile)(workbench.programPath("terraform"), args, {
        cwd: join(workspace, folder),
      });

    await Promise.all([
      workbench.open(workspace, { settings: { "explorer.autoReveal": false } }),
      terraform("constant", "init", "-input=false", "-var-file=constant.tfvars"),
      terraform("remote", "init", "-input=false"),
      terraform("staged", "workspace", "new", "prod").then(() =>
        terraform("staged", "workspace", "select", "default"),
      ),
    ]);
  });

  afterAll(() => hcp.close());

  const { panel, text, shows, row, press, edit, command } = panelIn(() => page);
  const choose = (name: string) => panel().getByRole("tab", { name }).click();
  const showsModule = (name: string) =>
    panel().getByRole("heading", { name, exact: true }).waitFor();

  async function preview(path: string): Promise<void> {
    await edit(path);
    await page.getByRole("button", { name: "Open Plan Preview" }).click();
    await showsModule(path.split("/")[0]);
  }

  /** The file lies beside the active one, where the dialog starts. */
  async function openPlan(name: string): Promise<void> {
    await command("Open Plan JSON");
    const file = page.locator(".quick-input-list").getByText(name, { exact: true });
    await file.click();
    await file.waitFor({ state: "hidden" });
  }

  async function answer(typed: string): Promise<void> {
    await page.locator(".quick-input-box input").fill(typed);
    await page.keyboard.press("Enter");
  }

  async function copiedMarkdown(): Promise<string> {
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await press("Copy as Markdown");
    await page.getByText("Copied as Markdown").waitFor();
    return page.evaluate("navigator.clipboard.readText()");
  }

  it("says first that a plan failed, whether it was run or saved", async () => {
    await edit("failing/failing.tf");
    await command("Run Plan");
    await shows("Invalid count argument");
    expect(await text("No changes").count()).toBe(0);
    expect(await panel().getByRole("alert").first().innerText()).toMatch(/^Plan failed/);
    expect(await copiedMarkdown()).toMatch(/^## Plan failed/);

    await openPlan("failed.json");
    await shows("failed.json");
    expect(await panel().getByRole("alert").first().innerText()).toMatch(/^Plan failed/);
  });

  it("leads back to a mistyped value", async () => {
    await preview("typed/typed.tf");
    await panel().getByLabel("size", { exact: true }).fill("two");
    await shows("does not fit");
    await command("Run Plan");
    await shows("a number is required");

    await press("Change Values");
    await expect
      .poll(() => page.locator(".quick-input-box input").inputValue(), PATIENCE)
      .toBe("two");
    await answer("2");

    await row("terraform_data.node[1]").waitFor();
  });

  async function planTyped(): Promise<void> {
    await preview("typed/typed.tf");
    await panel().getByLabel("size", { exact: true }).fill("1");
    await row("terraform_data.node[0]").waitFor();
    await command("Run Plan");
    await shows("with your var.size");
    await text("Stale").waitFor({ state: "detached" });
  }

  it("marks a plan stale after an edit to a data file or a link's target", async () => {
    await planTyped();
    writeFiles(workspace, { "typed/settings.yaml": "second" });
    await shows("Stale");
    writeFiles(workspace, { "typed/settings.yaml": "first" });
    await text("Stale").waitFor({ state: "detached" });

    writeFiles(scratch, { "shared.tf": "locals {\n  shared = 2\n}\n" });
    await shows("Stale");
  });

  it("marks a plan stale after a typed input changes", async () => {
    await planTyped();
    await choose("Instant preview");
    await panel().getByLabel("size", { exact: true }).fill("3");
    await choose("Real plan");
    await shows("The inputs in the preview have changed");
  });

  it("notes that a saved plan is outdated", async () => {
    await edit("saved/saved.tf");
    await openPlan("old.json");
    await shows(/outdated.*lacks terraform_data.added/);
  });

  it("keeps the plan when a file is refused, and names the file", async () => {
    await edit("saved/saved.tf");
    await openPlan("old.json");
    await shows("old.json");
    await openPlan("state.json");
    await shows("state.json was not opened. This is a state file");
    await row("null_resource.gone").waitFor();
    await press("Close this notice");
  });

  it("previews the active file's module after a plan has held the panel", async () => {
    await edit("saved/saved.tf");
    await openPlan("old.json");
    await shows("old.json");
    await edit("other/other.tf");
    await choose("Instant preview");
    await row("terraform_data.other").waitFor();
  });

  it("previews the module of a variable file", async () => {
    await preview("typed/typed.tf");
    await preview("other/envs/other.tfvars");
    await row("terraform_data.other").waitFor();
  });

  it("unfolds every match of a search", async () => {
    await preview("other/other.tf");
    await openPlan("large.json");
    await row("a_b.kept").waitFor();
    await press("Collapse All");
    await panel().getByRole("searchbox").fill("needle");

    for (const match of ["needle in a fold", "needle past the cut"]) await shows(match);
    await panel().getByRole("tree").press("End");
    await shows("needle in a late line");
    await press("Clear the search");
  });

  it("shows the whole of a node's module in the graph", async () => {
    await preview("other/other.tf");
    await openPlan("large.json");
    await shows("large.json");
    await choose("Graph");

    const label = panel().locator(".node span", { hasText: DEEP }).last();
    const overflow = await label.evaluate((box: Record<string, number>) => [
      box.scrollWidth - box.clientWidth,
      box.scrollHeight - box.clientHeight,
    ]);
    expect(overflow).toEqual([0, 0]);
    await choose("Changes");
  });

  async function pickEnvironment(path: string, varFile: string): Promise<void> {
    await preview(path);
    const label = await panel().locator("option", { hasText: varFile }).textContent();
    await panel().getByLabel("Environment").selectOption(label);
    await panel().locator(".variable-source", { hasText: varFile }).waitFor();
  }

  const pickVarFile = (module: string, extension: string) =>
    pickEnvironment(`${module}/${module}.${extension}`, `${module}.tfvars`);

  it("plans an environment in its workspace, and leaves the selected one as it is", async () => {
    await pickEnvironment("staged/staged.tf", "prod.tfvars");
    await command("Run Plan");
    await shows("for prod in the workspace prod, with prod.tfvars");
    await row("terraform_data.node[2]").waitFor();
    expect(readFileSync(join(workspace, "staged/.terraform/environment"), "utf8")).toBe("default");
  });

  it.each([
    ["constant", "tf", "module.inner.terraform_data.inner"],
    ["encrypted", "tofu", "terraform_data.encrypted"],
  ])(
    "reads a plan that needs its variable file to be shown: %s",
    async (module, extension, address) => {
      await pickVarFile(module, extension);
      await command("Run Plan");
      await shows(`with ${module}.tfvars`);
      await row(address).waitFor();
    },
  );

  it("reads the schemas of a module that needs its variable file", async () => {
    const project = terraformProject({
      opentofu: "1.11.5",
      providers: { external: "2.4.0" },
      files: {
        "locked.tofu": `${FILES["encrypted/encrypted.tofu"]}provider "external" {}\n`,
        "locked.tfvars": FILES["encrypted/encrypted.tfvars"],
      },
    });
    expect(await project.run("init", "-var-file=locked.tfvars")).toMatchObject({ exitCode: 0 });
    cpSync(project.dir, join(workspace, "locked"), { recursive: true });
    await pickVarFile("locked", "tofu");
    await command("Read Provider Schemas");
    await page.locator(".notifications-toasts").getByText("now has the schemas of").waitFor();
  });

  it("says that Cancel does not stop a remote run, with its link", async () => {
    await edit("remote/remote.tf");
    await command("Run Plan");
    await page.getByRole("button", { name: "Plan Anyway" }).click();
    await expect.poll(() => hcp.requests, PATIENCE).toContain("GET /api/v2/runs/run-1");

    await press("Cancel");

    await shows("does not stop the remote run");
    await shows(RUN_LINK);
    expect(hcp.requests.filter((request) => request.includes("cancel"))).toEqual([]);
  });
});
