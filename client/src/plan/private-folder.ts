import { rmSync } from "node:fs";
import { mkdtemp, readdir, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

const PREFIX = "faultline-plan-";
const OWNER = new RegExp(String.raw`^${PREFIX}(\d+)-\w{6}$`);
/** Windows keeps a file busy for a moment after its process has ended. */
const THOROUGHLY = { recursive: true, force: true, maxRetries: 5 };

/** Lends a new folder that only this user can read, and removes it however the work ends. */
export async function withPrivateFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  await removeAbandoned();
  const folder = await mkdtemp(join(tmpdir(), `${PREFIX}${process.pid}-`));
  const removeNow = (): void => rmSync(folder, THOROUGHLY);
  process.once("exit", removeNow);
  try {
    return await work(folder);
  } finally {
    await rm(folder, THOROUGHLY);
    process.off("exit", removeNow);
  }
}

/** An editor that is killed during a run cannot remove its own. */
async function removeAbandoned(): Promise<void> {
  const abandoned = (await readdir(tmpdir())).filter((name) => {
    const owner = OWNER.exec(name)?.[1];
    return owner !== undefined && hasEnded(Number(owner));
  });
  // Some may be another user's.
  await Promise.allSettled(abandoned.map((name) => rm(join(tmpdir(), name), THOROUGHLY)));
}

function hasEnded(pid: number): boolean {
  try {
    process.kill(pid, 0);
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ESRCH";
  }
}
