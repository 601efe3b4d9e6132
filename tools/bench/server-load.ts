/** The server against itself: in a larger module, beside a workspace check, after long use, and idle. */
import { setTimeout as sleep } from "node:timers/promises";
import { CheckWorkspace } from "../../server/src/lsp/protocol";
import { type Row, table } from "../table";
import { FAULTLINE_SERVER, newLocal, opened, type Repositories } from "./subjects";
import { millisecondsFor, percentile, ratio } from "./timing";
import { type } from "./typing";

const EARLY_EDITS = 500;
const ALL_EDITS = 5000;
/** V8 tidies its heap for a while after the last work. */
const SETTLING_MS = 30_000;
const IDLE_MS = 10_000;

export async function serverLoad({ vpc, caf, fabric }: Repositories): Promise<string> {
  const [inVpc, inCaf] = [await editMs(vpc), await editMs(caf)];
  const edits = [`${inCaf.toFixed(0)} ms`, `${inVpc.toFixed(0)} ms`, ratio(inCaf, inVpc)];
  return table(
    ["Work", "Measured", "Against", "Ratio"],
    [
      ["An edit in terraform-azurerm-caf's root, against one in vpc", ...edits],
      await hoverBesideCheck(fabric),
      ...(await longUse(vpc)),
    ],
  );
}

async function editMs(root: string): Promise<number> {
  const server = await opened(root);
  const times = await type(server, newLocal);
  server.stop();
  return percentile(times, 0.95);
}

async function hoverBesideCheck(fabric: string): Promise<Row> {
  const server = await opened(fabric, FAULTLINE_SERVER, "modules/gcs/main.tf");
  const line = server.original.split("\n").findIndex((text) => text.startsWith("resource "));
  const params = { textDocument: { uri: server.uri }, position: { line, character: 12 } };
  const hover = (): Promise<unknown> => server.connection.sendRequest("textDocument/hover", params);
  if ((await hover()) === null) throw new Error("There is no hover to measure.");
  let checkMs = 0;
  void millisecondsFor(() => server.connection.sendRequest(CheckWorkspace)).then(
    (ms) => (checkMs = ms),
  );
  const times: number[] = [];
  do {
    await sleep(20);
    times.push(await millisecondsFor(hover));
  } while (checkMs === 0);
  server.stop();
  const slowest = Math.max(...times);
  return [
    "The slowest hover during a check of cloud-foundation-fabric, against that check",
    `${slowest.toFixed(0)} ms`,
    `${checkMs.toFixed(0)} ms`,
    ratio(slowest, checkMs),
  ];
}

async function longUse(vpc: string): Promise<Row[]> {
  const server = await opened(vpc);
  let early = NaN;
  for (let edit = 1; edit <= ALL_EDITS; edit += 1) {
    await server.change(newLocal(server.original, edit));
    if (edit === EARLY_EDITS) early = server.residentMiB;
  }
  const late = server.residentMiB;
  await sleep(SETTLING_MS);
  const before = server.cpuMs;
  await sleep(IDLE_MS);
  const idleMs = server.cpuMs - before;
  server.stop();
  return [
    [
      "Memory after 5,000 edits, against 500",
      `${late.toFixed(0)} MiB`,
      `${early.toFixed(0)} MiB`,
      ratio(late, early),
    ],
    [
      "CPU time of an idle server, against the time that passes",
      `${idleMs} ms`,
      `${IDLE_MS} ms`,
      ratio(idleMs, IDLE_MS),
    ],
  ];
}
