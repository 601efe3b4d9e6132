/// <reference types="mocha" />
import assert from "node:assert/strict";
import { commands, EndOfLine, Uri, window, workspace, type TextEditor } from "vscode";

async function openNewFile(name: string): Promise<TextEditor> {
  const folder = workspace.workspaceFolders?.[0];
  assert.ok(folder, "The tests run in a workspace folder.");
  const uri = Uri.joinPath(folder.uri, "language", name);
  await workspace.fs.writeFile(uri, new Uint8Array());
  return window.showTextDocument(uri);
}

describe("the Terraform language", () => {
  afterEach(() => commands.executeCommand("workbench.action.revertAndCloseActiveEditor"));

  it("claims .tf files", async () => {
    const { document } = await openNewFile("main.tf");

    assert.equal(document.languageId, "terraform");
  });

  it("has snippets that can be inserted by name", async () => {
    const editor = await openNewFile("moved.tf");
    await editor.edit((edit) => edit.setEndOfLine(EndOfLine.LF));

    await commands.executeCommand("editor.action.insertSnippet", { name: "Moved" });

    assert.equal(editor.document.getText(), "moved {\n  from = type.old\n  to   = type.new\n}");
  });
});
