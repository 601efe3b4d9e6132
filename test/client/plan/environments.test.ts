import { describe, expect, it } from "vitest";
import { restoredStart } from "../../../client/src/plan/panel-host";
import { PanelStore } from "../../../client/src/plan/panel-store";
import { startClient } from "../../lsp/client";
import { scratchFolder } from "../../support/command-line";
import { PATIENCE, stubTerraform, TestPanel } from "./harness";

const FILES = {
  "app/main.tf": `variable "size" {}
module "pool" {
  source = "../pool"
  size   = var.size + { dev = 0, prod = 1 }[terraform.workspace]
}
`,
  "envs/dev.tfvars": "size = 1\n",
  "envs/prod.tfvars": "size = 1\n",
  "pool/main.tf": 'variable "size" {}\nresource "terraform_data" "node" {\n  count = var.size\n}\n',
  "live/eu/terragrunt.hcl": 'terraform {\n  source = "../../pool"\n}\ninputs = {\n  size = 1\n}\n',
};

describe.skipIf(process.platform === "win32")("an environment in the panel", () => {
  it("gives a column and its plan the root, the files and the workspace", async () => {
    const client = await startClient(FILES);
    const [app, pool] = [`${client.folder}/app`, `${client.folder}/pool`];
    const panel = new TestPanel(client, { folder: pool, source: "preview" });
    const nodes = [0, 1].map((index) => `module.pool.terraform_data.node[${index}]`);
    const pick = (column: number, root: string, name: string) =>
      panel.send({ type: "setEnvironment", column, root, name });
    const stub = stubTerraform({ plan: ': > "$out"; echo "$PWD $TF_WORKSPACE" > "$here/where"' });
    await panel.previews(["terraform_data.node[*]"]);
    expect(panel.page.preview.columns[0].result.environments.map(({ label }) => label)).toEqual([
      "live/eu",
      "dev of app",
      "prod of app",
    ]);

    await pick(0, app, "prod");
    await panel.send({ type: "addColumn" });
    await panel.previews(nodes, nodes);
    await pick(1, app, "dev");
    await panel.previews(nodes, nodes.slice(0, 1));

    expect(await panel.plan(stub.program)).toMatchObject({
      label: expect.stringContaining("for prod in the workspace prod, with ../envs/prod.tfvars"),
    });
    expect(stub.read("where")).toBe(`${app} prod\n`);

    // Its variables have the same values, but its state is another.
    await pick(0, app, "dev");
    await expect.poll(() => panel.page.plan, PATIENCE).toMatchObject({ staleCause: "inputs" });
    expect(await panel.plan(stub.program)).toMatchObject({
      failure: { message: expect.stringContaining("workspace dev, which the backend does not") },
    });

    await pick(0, pool, "live/eu");
    expect(await panel.plan(stub.program)).toMatchObject({
      failure: { message: expect.stringContaining('In live/eu, run "terragrunt plan') },
    });
    expect(stub.calls().filter((call) => call.startsWith("plan"))).toHaveLength(1);

    panel.editor.askForVarFile.mockResolvedValue(`${client.folder}/envs/dev.tfvars`);
    await panel.send({ type: "browseVarFile", column: 1 });
    await panel.send({ type: "chooseSource", source: "preview" });
    await panel.previews(["terraform_data.node[0]"], ["terraform_data.node[0]"]);
  });

  it("keeps a data source's value from the plan, and a secret one from the page and the disk", async () => {
    const client = await startClient({
      "main.tf": `data "acme_secret" "login" {}
resource "terraform_data" "login" {
  input = "ops:\${data.acme_secret.login.value}"
}
`,
    });
    const panel = new TestPanel(client);
    await panel.previews(["terraform_data.login"]);

    const name = "data.acme_secret.login.value";
    await panel.send({ type: "setDataValue", column: 0, name, text: "FAKE-typed" });
    await expect
      .poll(() => panel.page.preview.columns[0].result.dataValues, PATIENCE)
      .toMatchObject([{ source: "this preview" }]);
    await panel.plan(stubTerraform().program);

    expect(panel.page).toMatchObject({ hasTypedValues: false, plan: { status: "ready" } });
    expect(await panel.disclosed()).not.toContain("FAKE-");
  });
});

it("opens the choices that an earlier release stored", async () => {
  const choices = { isSinceHead: true, columns: [{ varFile: "/a/prod.tfvars", variables: [] }] };
  const value = { folder: "/a", source: "preview", choices };
  const storage = scratchFolder({ "view.json": JSON.stringify({ version: "0.0.1", value }) });
  expect(await restoredStart(new PanelStore(storage, () => undefined))).toEqual(value);
});
