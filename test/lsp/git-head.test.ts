import { describe, expect, it } from "vitest";
import { DiagnosticSeverity } from "vscode-languageserver";
import { startClient } from "./client";
import { MACHINE } from "./fixtures";

const IGNORED = "ignored/hidden-by-hash";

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
    expect(client.watchers).toContainEqual({
      globPattern: { baseUri: client.uri(".git/logs"), pattern: "HEAD" },
    });
  });
});
