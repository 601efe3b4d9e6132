import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { DiagnosticSeverity, InlayHintRequest, Range } from "vscode-languageserver";
import { commitAll } from "../support/git";
import { startClient } from "./client";
import { MACHINE } from "./fixtures";

const IGNORED = "ignored/hidden-by-hash";

function git(folder: string, ...args: string[]): void {
  execFileSync("git", args, { cwd: folder, stdio: "pipe" });
}

describe("an edit that the provider will ignore", () => {
  it("is found against git HEAD as it is typed, and goes after a commit", async () => {
    const client = await startClient({ "main.tf": MACHINE }, { committed: true });
    await client.open("main.tf");
    await client.shows("main.tf");

    await client.replace("main.tf", "AAAAold", "AAAAnew");
    const [diagnostic] = await client.shows("main.tf", IGNORED);
    expect(diagnostic?.severity).toBe(DiagnosticSeverity.Warning);

    await client.save("main.tf");
    await client.shows("main.tf", IGNORED);
    await client.commit();
    await client.shows("main.tf");
  });

  it("cannot be looked for where git fails, which is said", async () => {
    const client = await startClient({ "main.tf": MACHINE }, { committed: true });
    writeFileSync(join(client.folder, ".git/config"), "[broken");

    await client.open("main.tf");

    expect(await client.nextMessage()).toMatch(/cannot compare edits with git HEAD.*bad config/);
  });

  it("is not looked for until the workspace is trusted", async () => {
    const environment = { isUntrusted: true };
    const client = await startClient({ "main.tf": MACHINE }, { committed: true, environment });
    await client.open("main.tf");
    await client.replace("main.tf", "AAAAold", "AAAAnew");
    await client.shows("main.tf");

    await client.setEnvironment({ isUntrusted: false });

    await client.shows("main.tf", IGNORED);
  });

  it("is found in a repository that starts above the workspace, whose commits are watched", async () => {
    const client = await startClient({ "app/main.tf": MACHINE }, { committed: true, root: "app" });
    await client.open("app/main.tf");

    await client.replace("app/main.tf", "AAAAold", "AAAAnew");

    await client.shows("app/main.tf", IGNORED);
    writeFileSync(join(client.folder, "app/main.tf"), client.text("app/main.tf"));
    commitAll(client.folder);
    await client.shows("app/main.tf");
  });

  describe("goes after a commit that the client does not report", () => {
    const EDITED = MACHINE.replace("AAAAold", "AAAAnew");

    /** The workspace is `checkout`, which `prepare` makes from the repository `origin`. */
    async function editedCheckout(prepare: (folder: string) => void) {
      const client = await startClient({ "origin/main.tf": MACHINE }, { root: "checkout" });
      commitAll(join(client.folder, "origin"));
      prepare(client.folder);
      const checkout = join(client.folder, "checkout");
      writeFileSync(join(checkout, "main.tf"), EDITED);
      await client.open("checkout/main.tf");
      await client.shows("checkout/main.tf", IGNORED);
      return { client, checkout };
    }

    const addWorktree = (folder: string) =>
      git(join(folder, "origin"), "worktree", "add", "-b", "team/edit", "../checkout");

    it("in a linked worktree, and comes back after a reset", async () => {
      const { client, checkout } = await editedCheckout(addWorktree);

      commitAll(checkout);
      await client.shows("checkout/main.tf");

      git(checkout, "reset", "--soft", "HEAD~");
      await client.shows("checkout/main.tf", IGNORED);
    });

    it("on a branch that is packed and has no log", async () => {
      const { client, checkout } = await editedCheckout((folder) => {
        git(join(folder, "origin"), "config", "core.logAllRefUpdates", "false");
        addWorktree(folder);
        git(join(folder, "origin"), "pack-refs", "--all");
      });

      commitAll(checkout);

      await client.shows("checkout/main.tf");
    });

    it("in a submodule", async () => {
      const { client, checkout } = await editedCheckout((folder) => {
        git(folder, "init");
        const allowsLocal = ["-c", "protocol.file.allow=always"];
        git(folder, ...allowsLocal, "submodule", "add", "./origin", "checkout");
      });

      commitAll(checkout);

      await client.shows("checkout/main.tf");
    });
  });
});

it("an inlay hint says what an edit replaces, until the commit", async () => {
  const text = 'resource "terraform_data" "a" {\n  triggers_replace = "old"\n}\n';
  const client = await startClient({ "main.tf": text }, { committed: true });
  const hints = () =>
    client.connection.sendRequest(InlayHintRequest.type, {
      textDocument: { uri: client.uri("main.tf") },
      range: Range.create(0, 0, 9, 0),
    });
  await client.open("main.tf");
  await client.replace("main.tf", "old", "new");
  expect(await hints()).toMatchObject([
    { position: { line: 1 }, label: "replaces terraform_data.a" },
  ]);

  await client.save("main.tf");
  await client.commit();
  await expect.poll(hints, { timeout: 10_000 }).toEqual([]);
});
