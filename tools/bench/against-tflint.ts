import { spawnSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { table } from "../table";
import type { Command } from "./language-server";
import {
  type Edit,
  editAt,
  FAULTLINE,
  FAULTLINE_SERVER,
  forgetCompiledCode,
  newLocal,
  opened,
  type Repositories,
} from "./subjects";
import { median, millisecondsFor, percentile, ratio } from "./timing";
import { type } from "./typing";

const STARTS = 9;
/** Lets Faultline keep its compiled code, as any real session does. */
const CACHING_MS = 300;
const PLAIN_EDIT = "that adds a local";

const ROUTE = 'resource "aws_route" "public_internet_gateway"';

const DEEPER_EDITS: Readonly<Record<string, Edit>> = {
  "that leaves a line half-typed": editAt(ROUTE, '"5m"', (n) => `${n} +`),
  "that adds a colliding resource": (original, n) =>
    newLocal(
      `${original}\nresource "aws_s3_bucket" "b${n}" {\n  count  = 2\n  bucket = "b"\n}\n`,
      0,
    ),
  "in a route": editAt(ROUTE, '"5m"', (n) => `"${n}m"`),
  "in a subnet, which other resources read": editAt(
    'resource "aws_subnet" "private"',
    "Name =",
    (n) => `Name${n} =`,
  ),
  "in the local that every resource reads": editAt(
    "create_vpc =",
    "var.create_vpc",
    (n) => `var.create_vpc && ${n} > 0`,
  ),
};

interface Session {
  readonly residentMiB: number;
  /** The p95 of each kind of edit. */
  readonly editMs: ReadonlyMap<string, number>;
}

export async function againstTflint(
  tflint: string,
  { vpc, fabric }: Repositories,
): Promise<string> {
  const theirServer: Command = [tflint, "--langserver"];
  forgetCompiledCode();
  const firstStart = await startMs(vpc, FAULTLINE_SERVER);
  const [ourStarts, theirStarts]: [number[], number[]] = [[], []];
  while (ourStarts.length < STARTS) {
    theirStarts.push(await startMs(vpc, theirServer));
    ourStarts.push(await startMs(vpc, FAULTLINE_SERVER));
  }
  const ours = await sessionIn(vpc, FAULTLINE_SERVER, DEEPER_EDITS);
  // TFLint checks the whole module at any edit.
  const theirs = await sessionIn(vpc, theirServer, {});
  const ourCheck = await timeOf([...FAULTLINE, "check"], fabric);
  const theirCheck = await timeOf([tflint, "--recursive"], fabric);
  const faster = (work: string, own: number, other = NaN): string[] => [
    work,
    `${own.toFixed(0)} ms`,
    `${other.toFixed(0)} ms`,
    `${ratio(other, own)} faster`,
  ];
  const memory = [ours, theirs].map(({ residentMiB }) => `${residentMiB.toFixed(0)} MiB`);
  return table(
    ["Work", "Faultline", "TFLint", "Ratio"],
    [
      ...[...ours.editMs].map(([kind, ms]) =>
        faster(`An edit ${kind}`, ms, theirs.editMs.get(PLAIN_EDIT)),
      ),
      faster("Start to first diagnostics", median(ourStarts), median(theirStarts)),
      faster("The first start after an install", firstStart, median(theirStarts)),
      ["Resident memory", ...memory, ratio(ours.residentMiB, theirs.residentMiB)],
      faster("Checking cloud-foundation-fabric", ourCheck, theirCheck),
    ],
  );
}

async function startMs(root: string, command: Command): Promise<number> {
  const startedAt = performance.now();
  const server = await opened(root, command);
  const elapsed = performance.now() - startedAt;
  await sleep(CACHING_MS);
  server.stop();
  return elapsed;
}

async function sessionIn(
  root: string,
  command: Command,
  furtherEdits: Readonly<Record<string, Edit>>,
): Promise<Session> {
  const server = await opened(root, command);
  const editMs = new Map([[PLAIN_EDIT, percentile(await type(server, newLocal), 0.95)]]);
  const { residentMiB } = server;
  for (const [kind, edit] of Object.entries(furtherEdits)) {
    await server.change(edit(server.original, 0));
    editMs.set(kind, percentile(await type(server, edit), 0.95));
  }
  server.stop();
  return { residentMiB, editMs };
}

function timeOf([program, ...args]: Command, cwd: string): Promise<number> {
  return millisecondsFor(() => {
    const { status } = spawnSync(program, args, { cwd, stdio: "ignore" });
    // Faultline has findings there. TFLint checks every folder, and then fails on one whose modules are missing.
    if (status !== 1) throw new Error(`${program} ended with ${status} in ${cwd}.`);
  });
}
