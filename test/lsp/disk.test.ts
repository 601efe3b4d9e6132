import { mkdirSync, renameSync, rmSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { CheckWorkspace, StopCheckingWorkspace } from "../../server/src/lsp/protocol";
import { writeFiles } from "../support/write-files";
import { type Client, startClient } from "./client";
import { COLLISION, members, RECORD_SET, TYPO, UNKNOWN_FUNCTION } from "./fixtures";

// These mostly wait for the server's pauses, and so run side by side.

const UNDECLARED = "undeclared/variable";

/** Collides when the expression is above 1. */
const counting = (count: string) => RECORD_SET.replace("var.members", count);
const LINES_OF_CSV = counting('length(csvdecode(file("${path.module}/hosts.csv")))');

function link({ folder }: Client, name: string, target: string): void {
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  rmSync(path, { force: true });
  symlinkSync(target, path);
}

describe.concurrent.each([
  {
    who: "reports changes",
    options: {},
    write: (client: Client, name: string, text: string) => client.writeOnDisk(name, text),
  },
  {
    who: "watches no files",
    options: { capabilities: {} },
    write: async (client: Client, name: string, text: string) =>
      writeFiles(client.folder, { [name]: text }),
  },
])("with a client that $who, findings follow", ({ options, write }) => {
  it("a file that a function reads, whatever its name", async () => {
    const client = await startClient({ "main.tf": LINES_OF_CSV, "hosts.csv": "ip\n1\n" }, options);
    await client.open("main.tf");
    await client.shows("main.tf");

    await write(client, "hosts.csv", "ip\n1\n2\n");

    await client.shows("main.tf", COLLISION);
  });

  it("a file that is looked for in a folder that does not exist yet", async () => {
    const main = counting('fileexists("node_modules/a/flag") ? 2 : 1');
    const client = await startClient({ "main.tf": main }, options);
    await client.open("main.tf");
    await client.shows("main.tf");

    await write(client, "node_modules/a/flag", "");

    await client.shows("main.tf", COLLISION);
  });

  it("the files of a fileset", async () => {
    const main = counting('length(fileset("hosts", "**"))');
    const client = await startClient({ "main.tf": main, "hosts/a": "" }, options);
    await client.open("main.tf");
    await client.shows("main.tf");

    await write(client, "hosts/deep/er/b", "");

    await client.shows("main.tf", COLLISION);
  });

  it("a link's target", async () => {
    const client = await startClient({ "dev/main.tf": RECORD_SET, vars: members(1) }, options);
    link(client, "dev/variables.tf", "../vars");
    await client.open("dev/main.tf");
    await client.shows("dev/main.tf");

    await write(client, "vars", members(2));

    await client.shows("dev/main.tf", COLLISION);
  });

  it("a new file behind a link to a folder", async () => {
    const client = await startClient({ "real/main.tf": counting("2") }, options);
    link(client, "linked", "real");
    await client.open("linked/main.tf");
    await client.shows("linked/main.tf", COLLISION);

    await write(client, "real/typo.tf", TYPO);

    await client.shows("linked/typo.tf", UNKNOWN_FUNCTION);
  });

  it("a file that only a closed module reads", async () => {
    const files = { "a/main.tf": LINES_OF_CSV, "a/hosts.csv": "ip\n1\n2\n" };
    const client = await startClient(files, options);
    await client.connection.sendRequest(CheckWorkspace);
    await client.shows("a/main.tf", COLLISION);

    await write(client, "a/hosts.csv", "ip\n1\n");

    await client.shows("a/main.tf");
  });

  it("a module that is created after a workspace check", async () => {
    const client = await startClient({ "a/main.tf": "" }, options);
    await client.connection.sendRequest(CheckWorkspace);

    await write(client, "envs/prod/main.tf", TYPO);

    await client.shows("envs/prod/main.tf", UNKNOWN_FUNCTION);
  });
});

describe.concurrent("outside the workspace, findings follow", () => {
  async function linkedOut(): Promise<Client> {
    const files = { "dev/main.tf": RECORD_SET, "v1/vars.tf": members(1), "v2/vars.tf": members(2) };
    const client = await startClient(files, { root: "dev" });
    link(client, "current", "v1");
    link(client, "dev/variables.tf", "../current/vars.tf");
    await client.open("dev/main.tf");
    await client.shows("dev/main.tf");
    return client;
  }

  it("a link's target, also once its folder has been replaced", async () => {
    const client = await linkedOut();
    rmSync(join(client.folder, "v1"), { recursive: true });
    writeFiles(client.folder, { "v1/vars.tf": members(2) });
    await client.shows("dev/main.tf", COLLISION);

    writeFiles(client.folder, { "v1/vars.tf": members(1) });

    await client.shows("dev/main.tf");
  });

  it("a link on the way to it", async () => {
    const client = await linkedOut();

    link(client, "current", "v2");

    await client.shows("dev/main.tf", COLLISION);
  });
});

it.concurrent("a change that a client's watcher misses is found at the next edit", async () => {
  const client = await startClient({ "main.tf": LINES_OF_CSV, "hosts.csv": "ip\n1\n" });
  await client.open("main.tf");
  await client.shows("main.tf");

  writeFiles(client.folder, { "hosts.csv": "ip\n1\n2\n" });
  await client.replace("main.tf", "300", "60");

  await client.shows("main.tf", COLLISION);
});

it.concurrent("a link that loops is noted as unread", async () => {
  const client = await startClient({ "main.tf": "" });
  link(client, "a.tf", "a.tf");
  await client.open("main.tf");

  await client.shows("a.tf", "meta/unread-file");
});

describe("unsaved edits of a link's target", () => {
  async function editedTarget(...alsoOpen: string[]): Promise<Client> {
    const client = await startClient({ "dev/main.tf": RECORD_SET, "shared/vars.tf": members(1) });
    link(client, "dev/vars.tf", "../shared/vars.tf");
    for (const name of ["dev/main.tf", "shared/vars.tf", ...alsoOpen]) await client.open(name);
    await client.shows("dev/main.tf");
    await client.replace("shared/vars.tf", "1", "2");
    await client.shows("dev/main.tf", COLLISION);
    return client;
  }

  it("count in the modules that link to it, until they are dropped", async () => {
    const client = await editedTarget();

    await client.close("shared/vars.tf");

    await client.shows("dev/main.tf");
  });

  it("win over the older text of the open link, also once they are saved", async () => {
    const client = await editedTarget("dev/vars.tf");

    await client.save("shared/vars.tf");
    await client.close("shared/vars.tf");
    await client.replace("dev/main.tf", "ttl", "\nttl");

    await client.shows("dev/main.tf", COLLISION);
    expect(await client.hover("dev/vars.tf", "members")).toBeUndefined();
  });

  it("take the edits of a fix, which would garble the text on disk", async () => {
    const output = 'output "name" {\n  value = azurerm_dns_srv_record.etcd[0].fqdn\n}\n';
    const main = counting("2").replace('= "etcd"', '= "etcd-${count.index}"');
    const client = await startClient({ "dev/main.tf": main, "shared/out.tf": "" });
    link(client, "dev/out.tf", "../shared/out.tf");
    await client.open("dev/main.tf");
    await client.open("shared/out.tf", `${output}${TYPO}`);
    await client.shows("dev/out.tf", UNKNOWN_FUNCTION);

    const [merge] = await client.actions("dev/main.tf", "count =");
    await client.apply(merge);

    expect(client.text("shared/out.tf")).toBe(`${output.replace("etcd[0]", "etcd_set")}${TYPO}`);
  });
});

describe.concurrent("after a workspace check", () => {
  it("a moved module's findings move with it", async () => {
    const client = await startClient({ "a/main.tf": TYPO });
    await client.connection.sendRequest(CheckWorkspace);

    await client.moveOnDisk("a", "b");

    await client.shows("b/main.tf", UNKNOWN_FUNCTION);
    await client.shows("a/main.tf");
  });

  it("the findings come back at the next start, if the client asks, until it says stop", async () => {
    const environment = { checksWorkspace: true };
    const client = await startClient({ "a/main.tf": TYPO }, { environment });
    await client.shows("a/main.tf", UNKNOWN_FUNCTION);

    await client.connection.sendNotification(StopCheckingWorkspace);

    await client.shows("a/main.tf");
  });
});

describe.concurrent("a document whose file is gone", () => {
  const FILES = { "main.tf": RECORD_SET, "variables.tf": members(2) };

  async function withBothOpen(files = FILES): Promise<Client> {
    const client = await startClient(files);
    await client.open("variables.tf", FILES["variables.tf"]);
    await client.open("main.tf");
    await client.shows("main.tf", COLLISION);
    return client;
  }

  it("counts for nothing, until the file is back", async () => {
    const client = await withBothOpen();

    await client.deleteOnDisk("variables.tf");
    await client.shows("main.tf", UNDECLARED);

    await client.writeOnDisk("variables.tf", members(2));
    await client.shows("main.tf", COLLISION);
  });

  it("counts for nothing though the editor had evened out its line ends", async () => {
    const onDisk = `\uFEFF${members(2).replace("\n", "\r\n")}`;
    const client = await withBothOpen({ ...FILES, "variables.tf": onDisk });

    await client.deleteOnDisk("variables.tf");

    await client.shows("main.tf", UNDECLARED);
  });

  it("counts for nothing though the editor had reloaded it", async () => {
    const client = await withBothOpen();
    await client.replace("variables.tf", "2", "1");
    await client.writeOnDisk("variables.tf", members(1));
    await client.shows("main.tf");

    await client.deleteOnDisk("variables.tf");

    await client.shows("main.tf", UNDECLARED);
  });

  it("hands its findings to the renamed file", async () => {
    const client = await withBothOpen();

    await client.moveOnDisk("main.tf", "records.tf");

    await client.shows("records.tf", COLLISION);
    await client.shows("main.tf");
  });

  it("has no findings once its folder has moved", async () => {
    const client = await startClient({ "a/main.tf": TYPO });
    await client.open("a/main.tf");
    await client.shows("a/main.tf", UNKNOWN_FUNCTION);

    renameSync(join(client.folder, "a"), join(client.folder, "b"));
    await client.open("b/main.tf");

    await client.shows("a/main.tf");
  });

  it("stands in for it with unsaved edits", async () => {
    const client = await withBothOpen();
    await client.replace("variables.tf", "2", "1");

    await client.deleteOnDisk("variables.tf");
    await client.replace("main.tf", "ttl", "\nttl");

    await client.shows("main.tf");
  });

  it("counts for nothing at a new start, until it is edited", async () => {
    const client = await startClient({ "main.tf": RECORD_SET });
    await client.open("variables.tf", members(1));
    await client.open("main.tf");
    await client.shows("main.tf", UNDECLARED);

    await client.replace("variables.tf", "1", "2");

    await client.shows("main.tf", COLLISION);
  });

  it("goes by the client's word on whether it is unsaved", async () => {
    const client = await startClient({ "main.tf": RECORD_SET });
    await client.open("main.tf");
    await client.open("variables.tf", members(1));
    await client.setUnsaved("variables.tf");
    await client.shows("main.tf");
    await client.replace("variables.tf", "1", "2");
    await client.shows("main.tf", COLLISION);

    await client.setUnsaved();

    await client.shows("main.tf", UNDECLARED);
  });
});
