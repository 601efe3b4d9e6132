import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import * as lsp from "vscode-languageserver/node";
import { CheckWorkspace } from "../../server/src/lsp/protocol";
import { faultline } from "../support/command-line";
import { ACME_IDENTITY, ACME_RECORDS, BASELINE, CONFIGURATION } from "../team/fixtures";
import { type Client, startClient } from "./client";
import { COLLIDING, COLLISION, TYPO, UNKNOWN_FUNCTION } from "./fixtures";

const PATIENCE = { timeout: 15_000 };

function mistakeLines(client: Client, name: string) {
  const latest = () => client.published.findLast(({ uri }) => uri === client.uri(name));
  return expect.poll(() => latest()?.diagnostics.map(({ range }) => range.start.line), PATIENCE);
}

function addRoots(client: Client, ...uris: string[]): Promise<void> {
  const added = uris.map((uri) => ({ uri, name: uri }));
  return client.connection.sendNotification(lsp.DidChangeWorkspaceFoldersNotification.type, {
    event: { added, removed: [] },
  });
}

describe("the configuration file", () => {
  it("applies as it is typed, and marks a mistake while the rest holds", async () => {
    const text = "severities:\n  colision: off\n  schema: off\n";
    const client = await startClient({ [CONFIGURATION]: text, "a/main.tf": COLLIDING + TYPO });
    await client.open("a/main.tf");
    await client.shows("a/main.tf", COLLISION);
    await mistakeLines(client, CONFIGURATION).toEqual([1]);

    await client.open(CONFIGURATION, text, "yaml");
    await client.replace(CONFIGURATION, "colision", "collision");
    await client.shows("a/main.tf");
    await mistakeLines(client, CONFIGURATION).toEqual([]);

    await client.close(CONFIGURATION);
    await client.shows("a/main.tf", COLLISION);
  });

  it("is followed on disk, with the baseline file", async () => {
    const client = await startClient({ "a/main.tf": TYPO });
    await client.open("a/main.tf");
    await client.shows("a/main.tf", UNKNOWN_FUNCTION);
    await client.writeOnDisk(".faultline.yml", "ignore: [a]");
    await client.shows("a/main.tf");
    await client.deleteOnDisk(".faultline.yml");
    await client.shows("a/main.tf", UNKNOWN_FUNCTION);

    faultline(client.folder, "baseline");
    await client.writeOnDisk(BASELINE, client.text(BASELINE));
    await client.shows("a/main.tf");
  });

  it("is read again on a save, for a client that watches nothing", async () => {
    const client = await startClient({ "a/main.tf": TYPO }, { capabilities: {} });
    await client.open("a/main.tf");
    await client.shows("a/main.tf", UNKNOWN_FUNCTION);
    writeFileSync(join(client.folder, CONFIGURATION), "ignore: [a]");
    await client.save("a/main.tf");
    await client.shows("a/main.tf");
  });

  it("has the client send its facts, and follows them", async () => {
    const client = await startClient(
      {
        [CONFIGURATION]: "facts: { acme: acme.yml }",
        "acme.yml": ACME_IDENTITY,
        "main.tf": ACME_RECORDS,
      },
      { capabilities: { textDocument: { synchronization: { dynamicRegistration: true } } } },
    );
    await client.open("main.tf");
    await client.shows("main.tf", COLLISION);
    const patterns = () =>
      [...client.registrations.values()]
        .filter(({ method }) => method === "textDocument/didChange")
        .map(({ registerOptions }) => registerOptions.documentSelector[0].pattern);
    await expect.poll(patterns, PATIENCE).toContain("**/acme.yml");

    await client.open("acme.yml", ACME_IDENTITY, "yaml");
    await client.replace("acme.yml", "[zone, name]", "zone");
    await client.shows("main.tf");
    await mistakeLines(client, "acme.yml").toEqual([4]);
  });
});

it("gives each root of a workspace its own configuration", async () => {
  const client = await startClient(
    {
      [`one/${CONFIGURATION}`]: "facts: { acme: acme.yaml }\nseverities: { schema: off }",
      "one/acme.yaml": ACME_IDENTITY,
      "one/main.tf": ACME_RECORDS + TYPO,
      "two/main.tf": ACME_RECORDS + TYPO,
    },
    { root: "one" },
  );
  await addRoots(client, client.uri("two"));

  expect(await client.connection.sendRequest(CheckWorkspace)).toMatchObject({
    modules: 2,
    problems: 2,
    unchecked: [{ message: "No schema, so only partly checked: acme." }],
  });
  await client.shows("one/main.tf", COLLISION);
  await client.shows("two/main.tf", UNKNOWN_FUNCTION);
});

it("does not look on the disk for a virtual folder", async () => {
  const client = await startClient({ "main.tf": TYPO }, { root: null });
  await addRoots(client, client.uri("").replace("file:", "vscode-vfs:"));
  expect(await client.connection.sendRequest(CheckWorkspace)).toEqual({ modules: 0, problems: 0 });
});

it("reports the progress of a workspace check", async () => {
  const client = await startClient(
    { "a/main.tf": TYPO, "b/main.tf": TYPO },
    { capabilities: { window: { workDoneProgress: true } } },
  );
  const reports: unknown[] = [];
  client.connection.onRequest(lsp.WorkDoneProgressCreateRequest.type, ({ token }) => {
    client.connection.onProgress(lsp.WorkDoneProgress.type, token, (each) => reports.push(each));
  });
  await client.connection.sendRequest(CheckWorkspace);

  await expect
    .poll(() => reports, PATIENCE)
    .toMatchObject([
      { kind: "begin", cancellable: true },
      { percentage: 0, message: "1 of 2 modules" },
      { percentage: 50, message: "2 of 2 modules" },
      { kind: "end" },
    ]);
});
