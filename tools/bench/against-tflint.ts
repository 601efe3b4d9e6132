import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { table } from "../table";
import { type Command, LanguageServer } from "./language-server";
import {
  type Edit,
  editAt,
  FAULTLINE,
  FAULTLINE_SERVER,
  newLocal,
  type Repositories,
} from "./subjects";
import { median, millisecondsFor, percentile, ratio } from "./timing";
import { type } from "./typing";

const STARTS = 5;
const PLAIN_EDIT = "that adds a local";

const DEEPER_EDITS: Readonly<Record<string, Edit>> = {
  "in a route": editAt('resource "aws_route" "public_internet_gateway"', '"5m"', (n) => `"${n}m"`),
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
  readonly startMs: number;
  readonly residentMiB: number;
  /** The p95 of each kind of edit. */
  readonly editMs: ReadonlyMap<string, number>;
}

export async function againstTflint(
  tflint: string,
  { vpc, fabric }: Repositories,
): Promise<string> {
  const ours = await sessionIn(vpc, FAULTLINE_SERVER, DEEPER_EDITS);
  // TFLint checks the whole module at any edit.
  const theirs = await sessionIn(vpc, [tflint, "--langserver"], {});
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
      faster("Start to first diagnostics", ours.startMs, theirs.startMs),
      ["Resident memory", ...memory, ratio(ours.residentMiB, theirs.residentMiB)],
      faster("Checking cloud-foundation-fabric", ourCheck, theirCheck),
    ],
  );
}

async function sessionIn(
  root: string,
  command: Command,
  furtherEdits: Readonly<Record<string, Edit>>,
): Promise<Session> {
  const starts: number[] = [];
  const start = async (): Promise<LanguageServer> => {
    const startedAt = performance.now();
    const server = new LanguageServer(command, root, join(root, "main.tf"));
    await server.open(newLocal(server.original, 0));
    starts.push(performance.now() - startedAt);
    return server;
  };
  while (starts.length < STARTS - 1) (await start()).stop();
  const server = await start();
  const editMs = new Map([[PLAIN_EDIT, percentile(await type(server, newLocal), 0.95)]]);
  const { residentMiB } = server;
  for (const [kind, edit] of Object.entries(furtherEdits)) {
    await server.change(edit(server.original, 0));
    editMs.set(kind, percentile(await type(server, edit), 0.95));
  }
  server.stop();
  return { startMs: median(starts), residentMiB, editMs };
}

function timeOf([program, ...args]: Command, cwd: string): Promise<number> {
  return millisecondsFor(() => {
    const { status } = spawnSync(program, args, { cwd, stdio: "ignore" });
    // Faultline has findings there. TFLint checks every folder, and then fails on one whose modules are missing.
    if (status !== 1) throw new Error(`${program} ended with ${status} in ${cwd}.`);
  });
}
