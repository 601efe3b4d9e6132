import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import * as lsp from "vscode-languageserver/node";
import { hcl } from "../support/hcl";
import { type Client, startClient } from "./client";

const FILES = {
  "main.tf": hcl`
    module "app" {
      source = "./app"
      size   = 1 # 🌍
    }

    output "id" {
      value = "🌍\${module.app.id}"
    }`,
  "app/main.tf": hcl`
    variable "size" {}

    resource "terraform_data" "web" {
      count = 2
      input = var.size

      lifecycle {
        prevent_destroy = true
      }
    }

    output "id" {
      value = terraform_data.web[0].id
    }`,
};

function at(client: Client, name: string, text: string): lsp.TextDocumentPositionParams {
  return { textDocument: { uri: client.uri(name) }, position: client.rangeOf(name, text).start };
}

/** Of the first `length` characters of `text`. */
function location(client: Client, name: string, text: string, length: number): lsp.Location {
  const { start } = client.rangeOf(name, text);
  const end = { ...start, character: start.character + length };
  return { uri: client.uri(name), range: { start, end } };
}

async function rename(client: Client, name: string, text: string, newName: string): Promise<void> {
  const params = { ...at(client, name, text), newName };
  const edit = await client.connection.sendRequest(lsp.RenameRequest.type, params);
  await client.apply({ title: "Rename", edit: edit ?? undefined });
}

describe("navigation", () => {
  it("leads across calls, to definitions, references and highlights", async () => {
    const client = await startClient(FILES);
    const { connection } = client;
    const onSize = at(client, "app/main.tf", "var.size");
    const [declared, read] = ['size"', "size\n"].map((text) =>
      location(client, "app/main.tf", text, 4),
    );

    expect(
      await connection.sendRequest(lsp.DefinitionRequest.type, at(client, "main.tf", "id}")),
    ).toEqual([location(client, "app/main.tf", 'id"', 2)]);
    expect(
      await connection.sendRequest(lsp.ReferencesRequest.type, {
        ...onSize,
        context: { includeDeclaration: false },
      }),
    ).toEqual([read, location(client, "main.tf", "size", 4)]);
    expect(await connection.sendRequest(lsp.DocumentHighlightRequest.type, onSize)).toEqual([
      { range: declared?.range, kind: lsp.DocumentHighlightKind.Write },
      { range: read?.range, kind: lsp.DocumentHighlightKind.Read },
    ]);
  });

  it("gives symbols, folds and links", async () => {
    const documentSymbol = { hierarchicalDocumentSymbolSupport: true };
    const client = await startClient(FILES, { capabilities: { textDocument: { documentSymbol } } });
    const { connection } = client;
    const [root, app] = [{ uri: client.uri("main.tf") }, { uri: client.uri("app/main.tf") }];

    expect(
      await connection.sendRequest(lsp.DocumentSymbolRequest.type, { textDocument: app }),
    ).toMatchObject([
      { name: 'variable "size"', kind: lsp.SymbolKind.Variable },
      {
        name: 'resource "terraform_data" "web"',
        children: [
          { name: "count" },
          { name: "input" },
          { name: "lifecycle", children: [{ name: "prevent_destroy" }] },
        ],
      },
      { name: 'output "id"' },
    ]);
    expect(
      await connection.sendRequest(lsp.WorkspaceSymbolRequest.type, { query: "web" }),
    ).toMatchObject([{ name: "terraform_data.web", containerName: "app", location: app }]);
    expect(
      await connection.sendRequest(lsp.FoldingRangeRequest.type, { textDocument: root }),
    ).toEqual([
      { startLine: 0, endLine: 2 },
      { startLine: 5, endLine: 6 },
    ]);
    expect(
      await connection.sendRequest(lsp.DocumentLinkRequest.type, { textDocument: root }),
    ).toEqual([{ range: client.rangeOf("main.tf", "./app"), target: app.uri }]);
  });
});

describe("rename", () => {
  it("edits open and closed files, with their versions, marks and line ends", async () => {
    const windows = (text: string): string => text.replaceAll("\n", "\r\n");
    const client = await startClient({ ...FILES, "main.tf": `\uFEFF${windows(FILES["main.tf"])}` });
    await client.open("app/main.tf");
    await client.replace("app/main.tf", "count = 2", "count = var.size");

    expect(
      await client.connection.sendRequest(
        lsp.PrepareRenameRequest.type,
        at(client, "app/main.tf", "var.size"),
      ),
    ).toEqual({ range: location(client, "app/main.tf", "size\n", 4).range, placeholder: "size" });
    await rename(client, "app/main.tf", "var.size", "replicas");

    expect(client.text("app/main.tf").match(/replicas/g)).toHaveLength(3);
    expect(client.text("main.tf")).toBe(
      windows(FILES["main.tf"].replace("source =", "source   =").replace("size  ", "replicas")),
    );
  });

  it("moves a call, and says what to run", async () => {
    const client = await startClient(FILES);
    await rename(client, "main.tf", "app", "shop");

    expect(client.text("main.tf")).toContain("from = module.app\n  to   = module.shop");
    expect(await client.nextMessage()).toContain("terraform init");
  });

  it("sees a change on disk that nobody reported", async () => {
    const client = await startClient(FILES);
    await client.open("app/main.tf");
    await client.shows("app/main.tf");
    writeFileSync(join(client.folder, "main.tf"), `# new\n${FILES["main.tf"]}`);
    await rename(client, "app/main.tf", 'id"', "first");

    expect(client.text("main.tf")).toBe(
      `# new\n${FILES["main.tf"].replace("app.id", "app.first")}`,
    );
  });

  it("refuses with its reason, as for a file that a link shares", async () => {
    const client = await startClient({ ...FILES, "other/own.tf": "" });
    symlinkSync(join(client.folder, "app/main.tf"), join(client.folder, "other/shared.tf"));

    await expect(rename(client, "app/main.tf", "web", "api")).rejects.toMatchObject({
      code: lsp.LSPErrorCodes.RequestFailed,
      message: expect.stringContaining("app/main.tf and other/shared.tf are one file"),
    });
  });
});

describe("count to for_each", () => {
  const REFACTOR = [lsp.CodeActionKind.Refactor];
  const EMPTY = 'resource "terraform_data" "none" {\n  count = 0\n}\n';

  it("asks for a review, then moves each instance", async () => {
    const client = await startClient(FILES);
    const [action] = await client.actions("app/main.tf", "count", REFACTOR);
    await client.apply(action);

    expect(action).toMatchObject({ title: "Convert count to for_each", data: { safe: false } });
    expect(client.text("app/main.tf")).toContain('to   = terraform_data.web["1"]');
  });

  it.each([
    ["count", 0, 1],
    ["resource", 0, 0],
    ["count", 4, 0],
  ])("at a mere move to %s, with %i more callers, makes %i offers", async (word, more, offers) => {
    const call = 'module "app" {\n  source = "../app"\n}\n';
    const callers = Array.from({ length: more }, (_, index) => [`live${index}/main.tf`, call]);
    const client = await startClient({ ...FILES, ...Object.fromEntries(callers) });
    const actions = await client.connection.sendRequest(lsp.CodeActionRequest.type, {
      textDocument: { uri: client.uri("app/main.tf") },
      range: client.rangeOf("app/main.tf", word),
      context: {
        diagnostics: [],
        only: REFACTOR,
        triggerKind: lsp.CodeActionTriggerKind.Automatic,
      },
    });

    expect(actions).toHaveLength(offers);
  });

  it("is greyed out with its reason, where a client can do that", async () => {
    const capabilities = { textDocument: { codeAction: { disabledSupport: true } } };
    const able = await startClient({ "main.tf": EMPTY }, { capabilities });
    const unable = await startClient({ "main.tf": EMPTY });
    const [action] = await able.actions("main.tf", "count", REFACTOR);

    expect(action?.disabled?.reason).toContain("no instances");
    expect(action?.edit).toBeUndefined();
    expect(await unable.actions("main.tf", "count", REFACTOR)).toEqual([]);
  });
});

describe("a client that resolves actions", () => {
  const codeAction = { dataSupport: true, resolveSupport: { properties: ["edit"] } };
  const workspaceEdit = { documentChanges: true, resourceOperations: ["create" as const] };
  const capabilities = { textDocument: { codeAction }, workspace: { workspaceEdit } };
  const CYCLIC = {
    "loop/main.tf":
      'resource "terraform_data" "a" {\n  input = module.m[0].fixed\n}\nmodule "m" {\n  source = "./m"\n  count = 1\n  id = terraform_data.a.id\n}\n',
    "loop/m/main.tf":
      'variable "id" {}\noutput "fixed" {\n  value = 1\n}\noutput "id" {\n  value = var.id\n}\n',
  };

  it("gets a refactoring's edit, or the reason against it, once the user picks it", async () => {
    const client = await startClient({ ...FILES, ...CYCLIC }, { capabilities });
    const resolved = (action: lsp.CodeAction) =>
      client.connection.sendRequest(lsp.CodeActionResolveRequest.type, action);
    await client.open("app/main.tf");
    const [conversion] = await client.actions("app/main.tf", "count", ["refactor"]);
    const [extraction] = await client.actions("loop/main.tf", "resource", ["refactor"]);
    const refusal = await resolved(extraction);
    await client.apply(await resolved(conversion));

    expect([conversion.edit, extraction.edit, refusal.edit]).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
    expect(refusal.command?.arguments?.join()).toContain("close a cycle");
    expect(client.text("app/main.tf")).toContain('to   = terraform_data.web["1"]');
    expect((await resolved(conversion)).disabled?.reason).toContain("has changed");
  });
});

describe("moving into a new module", () => {
  const EXTRACT = [lsp.CodeActionKind.RefactorExtract];

  it("creates each file before it fills it, where a client can do that", async () => {
    const workspaceEdit = { documentChanges: true, resourceOperations: ["create" as const] };
    const able = await startClient(FILES, { capabilities: { workspace: { workspaceEdit } } });
    const unable = await startClient(FILES);
    const [action] = await able.actions("app/main.tf", "resource", EXTRACT);
    const created = ["main", "variables", "outputs"].map((name) =>
      able.uri(`app/modules/web/${name}.tf`),
    );

    expect(action?.title).toBe("Move terraform_data.web into a new module");
    expect(action?.edit?.documentChanges).toMatchObject([
      ...created.map((uri) => ({ kind: "create", uri })),
      { textDocument: { uri: able.uri("app/main.tf") } },
      ...created.map((uri) => ({ textDocument: { uri, version: null } })),
    ]);
    expect(await unable.actions("app/main.tf", "resource", EXTRACT)).toEqual([]);
  });
});
