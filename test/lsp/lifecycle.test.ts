import { describe, expect, it } from "vitest";
import { startClient } from "./client";
import { COLLIDING, COLLISION, TYPO } from "./fixtures";

describe("a client with no capabilities", () => {
  const bare = { capabilities: {}, root: null };

  it("gets plain edits, the warning in the title, and the notes", async () => {
    const client = await startClient({ "main.tf": COLLIDING }, bare);
    await client.open("main.tf");
    await client.shows("main.tf", COLLISION);

    const [fix] = await client.actions("main.tf", "count");
    await client.apply(fix);

    expect(fix?.title).toMatch(/ \(can change the plan\)$/);
    expect(Object.keys(fix?.edit ?? {})).toEqual(["changes"]);
    await client.shows("main.tf");
    expect(await client.nextMessage()).toContain("azurerm_dns_srv_record.etcd[0]");
    expect(client.watchers).toEqual([]);
  });

  it("can push its settings", async () => {
    const client = await startClient({ "main.tf": COLLIDING }, bare);
    await client.open("main.tf");
    await client.shows("main.tf", COLLISION);

    await client.configure({ severities: { collision: "off" } });

    await client.shows("main.tf");
  });
});

describe("the server", () => {
  it("exits with 0 after a shutdown, even with HashiCorp's parser loaded", async () => {
    const client = await startClient({ "main.tf": TYPO });
    await client.open("main.tf");
    await client.actions("main.tf", "elements");

    expect(await client.shutDown()).toBe(0);
  });
});
