import { describe, expect, it } from "vitest";
import * as lsp from "vscode-languageserver";
import { type Client, startClient } from "./client";
import { members, RECORD_SET } from "./fixtures";

const RICH: lsp.ClientCapabilities = {
  workspace: { inlayHint: { refreshSupport: true } },
  textDocument: {
    completion: { completionItem: { snippetSupport: true, insertReplaceSupport: true } },
    signatureHelp: { signatureInformation: { parameterInformation: { labelOffsetSupport: true } } },
  },
};

async function editing(text: string, capabilities: lsp.ClientCapabilities = {}, others = {}) {
  const client = await startClient({ "main.tf": text, ...others }, { capabilities });
  await client.open("main.tf");
  return client;
}

function after(client: Client, text: string): lsp.TextDocumentPositionParams {
  return {
    textDocument: { uri: client.uri("main.tf") },
    position: client.rangeOf("main.tf", text).end,
  };
}

async function completions(client: Client, typed: string): Promise<lsp.CompletionItem[]> {
  const list = await client.connection.sendRequest(
    lsp.CompletionRequest.type,
    after(client, typed),
  );
  return (list as lsp.CompletionList | null)?.items ?? [];
}

describe("completion", () => {
  const HALF_TYPED = 'resource "azurerm_dns_mx_record" "a" {\n  zone_name = "z"\n  rec\n';

  it("lists the required first, and gives plain text to a plain client", async () => {
    const client = await editing(HALF_TYPED);
    const items = await completions(client, "  rec");

    expect(
      items
        .slice(0, 3)
        .map(({ label }) => label)
        .sort(),
    ).toEqual(["record", "resource_group_name", "ttl"]);
    expect(items.toSorted((a, b) => a.sortText!.localeCompare(b.sortText!))[0]).toEqual({
      label: "record",
      kind: lsp.CompletionItemKind.Struct,
      detail: "required, block",
      sortText: "0record",
      textEdit: { range: lsp.Range.create(2, 2, 2, 5), newText: "record" },
    });
  });

  it("gives snippets to a client that takes them", async () => {
    const items = await completions(await editing(HALF_TYPED, RICH), "  re");

    expect(items.find(({ label }) => label === "record")).toMatchObject({
      insertTextFormat: lsp.InsertTextFormat.Snippet,
      textEdit: {
        insert: lsp.Range.create(2, 2, 2, 4),
        replace: lsp.Range.create(2, 2, 2, 5),
        newText: "record {\n\t$0\n}",
      },
    });
  });

  it("counts columns as the protocol does, after an emoji and with CRLF", async () => {
    const client = await editing(
      'locals {\r\n\ta = "é😀${var.',
      {},
      { "variables.tf": members(1) },
    );

    expect(await completions(client, "var.")).toMatchObject([
      { label: "members", textEdit: { range: lsp.Range.create(1, 15, 1, 15) } },
    ]);
  });

  it("does not open at the slash that starts a comment", async () => {
    const client = await editing("locals {\n  a = 1 /");
    const context = {
      triggerKind: lsp.CompletionTriggerKind.TriggerCharacter,
      triggerCharacter: "/",
    };

    expect(
      await client.connection.sendRequest(lsp.CompletionRequest.type, {
        ...after(client, "/"),
        context,
      }),
    ).toBeNull();
  });

  it("names every provider's types in an empty module", async () => {
    const labels = (await completions(await editing('resource "'), '"')).map(({ label }) => label);

    expect(labels).toEqual(expect.arrayContaining(["aws_vpc", "azurerm_subnet"]));
  });
});

it("signature help marks the parameter", async () => {
  const client = await editing("locals {\n  a = chunklist([], ", RICH);

  expect(
    await client.connection.sendRequest(lsp.SignatureHelpRequest.type, after(client, "[], ")),
  ).toMatchObject({
    signatures: [
      {
        label: "chunklist(list, size): list(list)",
        parameters: [{ label: [10, 14] }, { label: [16, 20] }],
      },
    ],
    activeParameter: 1,
  });
});

it("an inlay hint counts the instances, and follows another file", async () => {
  const client = await editing(RECORD_SET, RICH, { "variables.tf": members(3) });
  let refreshes = 0;
  client.connection.onRequest(lsp.InlayHintRefreshRequest.type, () => void (refreshes += 1));
  const hints = () =>
    client.connection.sendRequest(lsp.InlayHintRequest.type, {
      textDocument: { uri: client.uri("main.tf") },
      range: lsp.Range.create(0, 0, 99, 0),
    });
  expect(await hints()).toEqual([
    {
      position: client.rangeOf("main.tf", "var.members").end,
      label: "→ 3 instances",
      paddingLeft: true,
    },
  ]);
  await expect.poll(() => refreshes, { timeout: 15_000 }).toBeGreaterThan(0);
  const before = refreshes;

  await client.writeOnDisk("variables.tf", members(1));

  await expect.poll(() => refreshes, { timeout: 15_000 }).toBeGreaterThan(before);
  expect(await hints()).toMatchObject([{ label: "→ 1 instance" }]);
});
