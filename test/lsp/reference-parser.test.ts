import { cpSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { scratchFolder } from "../support/command-line";
import { BUILD, startClient } from "./client";
import { INVALID_SYNTAX } from "./fixtures";

const REFUSED = 'locals {\n  a = "refused"\n}\n';

/** No text is known that only HashiCorp's parser refuses, so a stricter one takes its place. */
const STAND_IN = `
  const { parentPort } = require("node:worker_threads");
  parentPort.on("message", (text) => {
    const line = text.split("\\n").findIndex((each) => each.includes("refused"));
    parentPort.postMessage(line < 0 ? undefined : { line, message: "Refused." });
  });
`;

async function openRefusedFile() {
  const build = scratchFolder({ "reference/worker.js": STAND_IN });
  for (const name of ["cli.js", "main.js"]) cpSync(join(BUILD, name), join(build, name));
  const client = await startClient({ "main.tf": REFUSED }, { build });
  await client.open("main.tf");
  return client;
}

describe("the verdict of HashiCorp's parser", () => {
  it("shows from a save until the next edit", async () => {
    const client = await openRefusedFile();
    await client.shows("main.tf");

    await client.save("main.tf");

    expect(await client.shows("main.tf", INVALID_SYNTAX)).toMatchObject([
      { message: "Refused.", range: client.rangeOf("main.tf", '  a = "refused"') },
    ]);
    await client.replace("main.tf", "a =", "b =");
    await client.shows("main.tf");
  });

  it("obeys a later setting", async () => {
    const client = await openRefusedFile();
    await client.save("main.tf");
    await client.shows("main.tf", INVALID_SYNTAX);

    await client.configure({ severities: { syntax: "off" } });

    await client.shows("main.tf");
  });
});
