import { describe, expect, it } from "vitest";
import * as lsp from "vscode-languageserver";
import { type Client, startClient } from "./client";

const DYNAMIC = { dynamicRegistration: true };
const REGISTERS_LATER: lsp.ClientCapabilities = {
  workspace: { configuration: true },
  textDocument: { completion: DYNAMIC, formatting: DYNAMIC, inlayHint: DYNAMIC },
};
const HASHICORP = { peerLanguages: ["terraform", "terraform-vars"] };
const OPENTOFU = { peerLanguages: ["opentofu", "opentofu-vars"] };
const FILES = { "main.tf": "locals {\n  a = [var.absent, module.absent]\n}\n" };

/** The features that are registered for a file on disk with the id `terraform`. */
function expectRegistered(client: Client, ...features: string[]) {
  const matches = ({ scheme, language, pattern }: Record<string, string>) =>
    scheme === "file" && (pattern ? pattern.endsWith("tfvars}") : language === "terraform");
  const registered = () =>
    [...client.registrations.values()]
      .filter(({ registerOptions }) => registerOptions.documentSelector?.some(matches))
      .map(({ method }) => method.replace("textDocument/", ""))
      .sort();
  return expect.poll(registered, { timeout: 15_000 }).toEqual(features);
}

describe("a client that registers later", () => {
  it("gets what no peer has, as peers come and go", async () => {
    const client = await startClient(FILES, {
      capabilities: REGISTERS_LATER,
      environment: HASHICORP,
    });
    expect(client.declared).not.toHaveProperty("documentFormattingProvider");
    await expectRegistered(client, "completion", "inlayHint");

    await client.setEnvironment(OPENTOFU);
    await expectRegistered(client, "completion", "formatting", "inlayHint");

    await client.setEnvironment({ hasPeer: true });
    await expectRegistered(client, "completion", "inlayHint");
  });

  it("follows the setting both ways", async () => {
    const client = await startClient(FILES, {
      capabilities: REGISTERS_LATER,
      environment: HASHICORP,
    });

    await client.configure({
      features: { formatting: "on", inlayHints: "off", completion: "auto" },
    });

    await expectRegistered(client, "completion", "formatting");
  });
});

it("a client with static capabilities gets no answer where a peer has one", async () => {
  const client = await startClient(FILES, { capabilities: {}, environment: HASHICORP });
  const complete = (name: string) =>
    client.connection.sendRequest(lsp.CompletionRequest.type, {
      textDocument: { uri: client.uri(name) },
      position: { line: 0, character: 0 },
    });
  await client.open("main.tf");
  await client.open("untitled:1", "");

  expect(client.declared.completionProvider).toBeDefined();
  expect(await complete("main.tf")).toBeNull();
  expect(await complete("untitled:1")).toHaveProperty("items");
  await client.configure({ features: { completion: "on" } });
  expect(await complete("main.tf")).toHaveProperty("items");
});

it("findings that a peer reports are left to it in its own files, unless they have a severity", async () => {
  const client = await startClient(FILES, { environment: HASHICORP });
  await client.open("main.tf");
  await client.shows("main.tf", "undeclared/module");

  await client.setEnvironment(OPENTOFU);
  await client.shows("main.tf", "undeclared/variable", "undeclared/module");

  await client.setEnvironment(HASHICORP);
  await client.shows("main.tf", "undeclared/module");
  await client.configure({ severities: { undeclared: "error" } });
  await client.shows("main.tf", "undeclared/variable", "undeclared/module");
});

describe("a .tofu file", () => {
  const TOFU = { "main.tf": "", "a.tofu": 'variable "a" {}\nlocals {\n  b =\n}\n' };
  const capabilities = {
    textDocument: { completion: { completionItem: { snippetSupport: true } } },
  };

  async function kindsSuggested(client: Client, name: string) {
    const list = await client.connection.sendRequest(lsp.CompletionRequest.type, {
      textDocument: { uri: client.uri(name) },
      position: { line: name === "a.tofu" ? 4 : 0, character: 0 },
    });
    return [...new Set((list as lsp.CompletionList).items.map(({ kind }) => kind))];
  }

  it.each([HASHICORP, { hasPeer: true }])("is ours beside %j, open or not", async (environment) => {
    const client = await startClient(TOFU, { environment, capabilities });
    const { Snippet, Struct } = lsp.CompletionItemKind;
    await client.open("main.tf");
    await client.shows("a.tofu", "syntax/invalid");

    await client.open("a.tofu");

    await client.shows("a.tofu", "syntax/invalid");
    expect(await kindsSuggested(client, "a.tofu")).toEqual([Struct, Snippet]);
    expect(await kindsSuggested(client, "main.tf")).toEqual([Snippet]);
  });

  it("gives the only workspace symbols beside HashiCorp's server", async () => {
    const files = { "main.tf": 'variable "a" {}\n', "b.tofu": 'variable "b" {}\n' };
    const client = await startClient(files, { environment: HASHICORP });

    const query = { query: "var" };
    const symbols = await client.connection.sendRequest(lsp.WorkspaceSymbolRequest.type, query);

    expect(symbols?.map(({ name }) => name)).toEqual(["var.b"]);
  });

  it("is left to OpenTofu's server", async () => {
    const client = await startClient(TOFU, { environment: OPENTOFU });

    await client.open("a.tofu", undefined, "opentofu");

    await client.shows("a.tofu");
  });
});

it("a feature that makes no sense is named", async () => {
  const client = await startClient(FILES, {
    settings: { features: { completon: "on", formatting: 1 } },
  });

  expect(await client.nextMessage()).toContain(
    'There is no feature "completon". The feature formatting must be auto, on or off.',
  );
});

it("beside a peer, a test is still completed, and a deprecated name struck through", async () => {
  const test = "variables {\n\n}\n";
  const client = await startClient(
    {
      "main.tf":
        'variable "size" {}\nresource "random_string" "s" {\n  length = 1\n  number = true\n}\n',
      "tests/a.tofutest.hcl": test,
    },
    { environment: HASHICORP },
  );
  await client.open("main.tf");
  await client.open("tests/a.tofutest.hcl", test, "terraform-test");

  const [struck] = await client.shows("main.tf", "schema/deprecated");
  expect(struck.tags).toEqual([lsp.DiagnosticTag.Deprecated]);
  const completion = await client.connection.sendRequest(lsp.CompletionRequest.type, {
    textDocument: { uri: client.uri("tests/a.tofutest.hcl") },
    position: { line: 1, character: 0 },
  });
  expect(completion).toMatchObject({ items: [{ label: "size" }] });
});
