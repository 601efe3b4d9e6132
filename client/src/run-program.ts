import { spawn } from "node:child_process";
import { once } from "node:events";
import { accessSync, constants, statSync } from "node:fs";
import { basename, delimiter, isAbsolute, join } from "node:path";
import { text } from "node:stream/consumers";

/** How long a program may take to tidy up after it is interrupted. */
const GRACE_MS = 10_000;

export interface Run {
  /** An absolute path, as `findProgram` gives it. */
  readonly program: string;
  readonly args: readonly string[];
  readonly folder: string;
  /** Stops the program, and rejects with an `AbortError`. */
  readonly signal: AbortSignal;
  /** Added to this process's own. */
  readonly env?: Readonly<Record<string, string>>;
}

export interface Outcome {
  /** Null where a signal ended it. */
  readonly exitCode: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

/** With no shell and no input. */
export async function runProgram({ program, args, folder, signal, env }: Run): Promise<Outcome> {
  const child = spawn(program, args, {
    cwd: folder,
    env: { ...process.env, ...env },
    signal,
    // On this, Terraform stops its providers too.
    killSignal: "SIGINT",
    stdio: ["ignore", "pipe", "pipe"],
    windowsHide: true,
  });
  signal.addEventListener("abort", () => setTimeout(() => child.kill("SIGKILL"), GRACE_MS).unref());
  const [stdout, stderr] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "close"),
  ]);
  return { exitCode: child.exitCode, stdout, stderr };
}

/**
 * Takes an absolute path, or a name on PATH. Nothing is looked for relative to the folder that it will
 * run in, as Windows would do: a repository could put a program of that name there.
 */
export function findProgram(name: string): string | undefined {
  const folders = basename(name) === name ? (process.env["PATH"] ?? "").split(delimiter) : [];
  const endings = process.platform === "win32" ? [".exe", ""] : [""];
  return [name, ...folders.map((folder) => join(folder, name))]
    .flatMap((path) => endings.map((ending) => path + ending))
    .find((path) => isAbsolute(path) && isProgram(path));
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
