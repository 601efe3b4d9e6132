import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, it } from "vitest";
import { REPOSITORY, scratchFolder } from "../support/command-line";

const COLLIDING = readFileSync(join(REPOSITORY, "examples/overwritten-record-set/main.tf"), "utf8");

function npm(cwd: string, ...args: string[]): string {
  // Unlike flags, these reach the install that npm runs in its clone of a git URL.
  const env = { ...process.env, npm_config_audit: "false", npm_config_prefer_offline: "true" };
  return execFileSync("npm", args, { cwd, env, encoding: "utf8", stdio: "pipe" });
}

function packedTarball(): string {
  const folder = scratchFolder();
  const [{ filename }] = JSON.parse(
    npm(REPOSITORY, "pack", "--json", "--ignore-scripts", "--pack-destination", folder),
  );
  return join(folder, filename);
}

const SOURCES: [string, () => string][] = [["the packed tarball", packedTarball]];
// This installs all that the build needs, which takes a minute, so it is run before a release.
if (process.env.FROM_GIT)
  SOURCES.push(["a git URL", () => `git+${pathToFileURL(REPOSITORY).href}`]);

it.each(SOURCES)("the command works when it is installed from %s", (_name, source) => {
  const folder = scratchFolder({ "package.json": "{}", "main.tf": COLLIDING });
  npm(folder, "install", source());
  const run = (...args: string[]) =>
    spawnSync(join(folder, "node_modules/.bin/faultline"), args, { cwd: folder, encoding: "utf8" });

  // Each of these needs another part of the package: the facts, the reference parser, the pages.
  expect(run("check")).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("collision/shared-object"),
  });
  expect(run("fix", "--unsafe")).toMatchObject({ status: 0, stderr: "" });
  expect(run("explain", "collision/shared-object").stdout).toContain("## Fix");
});
