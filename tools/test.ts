/** Runs every check and test, two scripts at a time. */
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, writeFileSync } from "node:fs";
import { constants, setPriority } from "node:os";

const LOW = constants.priority.PRIORITY_BELOW_NORMAL;

/** The second of each runs at a low priority, as an editor misses key presses on a busy machine. */
const PAIRS = [
  ["test:fast", "check"],
  ["test:editors", "test:programs"],
] as const;

async function passes(child: ChildProcess): Promise<boolean> {
  await once(child, "close");
  return child.exitCode === 0;
}

/** Gives a function that waits for its end, and prints its output. */
function startAside(script: string): () => Promise<boolean> {
  // Linux may share the processors out by session before it looks at a process's priority.
  const hasSessions = existsSync("/proc/self/autogroup");
  const child = spawn(`npm run ${script}`, { shell: true, detached: hasSessions });
  const { pid = NaN } = child;
  setPriority(pid, LOW);
  if (hasSessions) {
    try {
      writeFileSync(`/proc/${pid}/autogroup`, String(LOW));
    } catch {
      // A container may forbid it, and the tests pass without.
    }
    process.once("exit", () => child.exitCode === null && process.kill(-pid));
  }
  const output: Buffer[] = [];
  for (const stream of [child.stdout, child.stderr])
    stream.on("data", (chunk: Buffer) => output.push(chunk));
  const result = passes(child);
  return async () => {
    const hasPassed = await result;
    process.stdout.write(Buffer.concat(output));
    return hasPassed;
  };
}

async function runAll(): Promise<void> {
  for (const [first, second] of PAIRS) {
    const finishSecond = startAside(second);
    const results = [
      await passes(spawn(`npm run ${first}`, { shell: true, stdio: "inherit" })),
      await finishSecond(),
    ];
    if (results.includes(false)) {
      process.exitCode = 1;
      return;
    }
  }
}

for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(1));
void runAll();
