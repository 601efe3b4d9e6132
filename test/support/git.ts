import { execFileSync } from "node:child_process";

/** Commits all that a folder holds, making it a repository first if it is none. */
export function commitAll(folder: string): void {
  const identity = ["-c", "user.name=Faultline tests", "-c", "user.email=tests@example.invalid"];
  const git = (...args: string[]) =>
    execFileSync("git", [...identity, ...args], { cwd: folder, stdio: "pipe" });
  git("init");
  git("add", "--all");
  git("commit", "--allow-empty", "--no-gpg-sign", "--no-verify", "--message=Deploy");
}
