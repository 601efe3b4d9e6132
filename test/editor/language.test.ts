/// <reference types="mocha" />
import assert from "node:assert/strict";
import { commands, EndOfLine } from "vscode";
import { discardEditors, openNewFile } from "./support";

describe("the Terraform language", () => {
  afterEach(discardEditors);

  it("claims .tf files", async () => {
    const { document } = await openNewFile("language/main.tf");

    assert.equal(document.languageId, "terraform");
  });

  it("has snippets that can be inserted by name", async () => {
    const editor = await openNewFile("language/moved.tf");
    await editor.edit((edit) => edit.setEndOfLine(EndOfLine.LF));

    await commands.executeCommand("editor.action.insertSnippet", { name: "Moved" });

    assert.equal(editor.document.getText(), "moved {\n  from = type.old\n  to   = type.new\n}");
  });
});
