import { spawnSync } from "node:child_process";

/** One that has ended, and that no parent has collected yet, is not. */
export function isRunning(pid: number): boolean {
  const { stdout, error } = spawnSync("ps", ["-o", "stat=", "-p", String(pid)], {
    encoding: "utf8",
  });
  if (error) throw error;
  return /^\s*[^Z\s]/.test(stdout);
}
