import { describe, expect, it } from "vitest";
import * as lsp from "vscode-languageserver";
import { TextDocument } from "vscode-languageserver-textdocument";
import { type Client, startClient } from "../lsp/client";
import { lacks, terraformProgram } from "../support/programs";

const UNTIDY =
  'locals {\n\ta="é😀"\n  longer = <<EOT\n   kept\nEOT\n}\n\nlocals {\n  tidy = 1\n}\n';
const TIDY = UNTIDY.replace('\ta="', '  a      = "');

async function startWith(terraformPath: string, isUntrusted = false): Promise<Client> {
  const client = await startClient({}, { capabilities: {}, environment: { isUntrusted } });
  await client.configure({ terraformPath });
  return client;
}

async function format(client: Client, text: string, name = "main.tf") {
  await client.open(name, text);
  const edits = await client.connection.sendRequest(lsp.DocumentFormattingRequest.type, {
    textDocument: { uri: client.uri(name) },
    options: { tabSize: 8, insertSpaces: false },
  });
  // An editor keeps a byte order mark apart from the text.
  const document = TextDocument.create(name, "terraform", 1, text.replace("\uFEFF", ""));
  return { edits, text: TextDocument.applyEdits(document, edits ?? []) };
}

describe.skipIf(lacks("micromamba", "install Terraform"))("formatting", () => {
  it.each([
    ["terraform", "1.15.5"],
    ["opentofu", "1.11.5"],
  ])("with %s %s touches only what differs, and keeps the line ends", async (name, version) => {
    const client = await startWith(terraformProgram(name, version));
    const withCrlf = (text: string) => text.replaceAll("\n", "\r\n");

    const plain = await format(client, UNTIDY);
    expect(plain.text).toBe(TIDY);
    expect(plain.edits).toMatchObject([{ range: lsp.Range.create(1, 0, 1, 3) }]);
    expect(await format(client, `\uFEFF${withCrlf(UNTIDY)}`)).toEqual({
      edits: plain.edits,
      text: withCrlf(TIDY),
    });
    expect((await format(client, TIDY)).edits).toEqual([]);
    expect((await format(client, "a=1\n", "prod.tfvars")).text).toBe("a = 1\n");
    expect((await format(client, UNTIDY, "untitled:1")).text).toBe(TIDY);
    expect((await format(client, "locals {\na=\n")).edits).toBeNull();
    expect(client.messages).toEqual([]);
  });

  it("with 0.11, which moves lines, gives what fmt prints", async () => {
    const client = await startWith(terraformProgram("terraform", "0.11.14"));

    const { text } = await format(client, 'variable "a" {\ndefault=1\n}\nvariable "b" {}\n\n\n');

    expect(text).toBe('variable "a" {\n  default = 1\n}\n\nvariable "b" {}\n');
  });

  it("passes on why fmt refused", async () => {
    const client = await startWith(terraformProgram("terraform", "0.11.14"));

    expect((await format(client, "locals {\na=[for b in [] : b]\n}\n")).edits).toBeNull();
    expect(await client.nextMessage()).toMatch(/^Faultline cannot format\. .* fmt failed: ./);
  });

  it("runs nothing in an untrusted workspace", async () => {
    const client = await startWith(terraformProgram("terraform", "1.15.5"), true);

    expect((await format(client, UNTIDY)).edits).toBeNull();
    expect(await client.nextMessage()).toContain("only in a trusted workspace");
  });

  it("says once that there is no program", async () => {
    const client = await startWith("no-such-terraform");

    await format(client, UNTIDY);
    expect((await format(client, UNTIDY)).edits).toBeNull();

    expect(client.messages).toEqual([
      expect.stringContaining(
        'faultline.terraformPath is "no-such-terraform", which is no program',
      ),
    ]);
  });
});
