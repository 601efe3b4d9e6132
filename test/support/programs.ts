import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { basename, join } from "node:path";

const CACHE = process.env.FAULTLINE_PROGRAMS ?? join(homedir(), ".cache", "faultline-tools");

function isOnPath(program: string): boolean {
  return spawnSync(program, ["--version"], { stdio: "ignore" }).error === undefined;
}

/** Says why a suite cannot run on this machine. In CI nothing may be skipped, so it throws. */
export function lacks(program: string, purpose: string): boolean {
  if (isOnPath(program)) return false;
  const message = `${program} is not on PATH. It is needed to ${purpose}.`;
  if (process.env.CI) throw new Error(message);
  console.warn(`Skipped: ${message}`);
  return true;
}

/** Installs one conda-forge package into a prefix of its own, once, and returns that prefix. */
export function condaPrefix(name: string, version: string, { withDependencies = false } = {}) {
  const prefix = join(CACHE, `${name}-${version}`);
  const completed = join(prefix, ".completed");
  if (existsSync(completed)) return prefix;

  // Two suites may ask for one program at once. A lone program can be installed aside and moved.
  const target = withDependencies ? prefix : `${prefix}.${process.pid}`;
  mkdirSync(CACHE, { recursive: true });
  const flags = ["--quiet", "--yes", "--override-channels", "--channel", "conda-forge"];
  if (!withDependencies) flags.push("--no-deps");
  execFileSync("micromamba", ["create", ...flags, "--prefix", target, `${name}=${version}`]);
  writeFileSync(join(target, ".completed"), "");
  try {
    renameSync(target, prefix);
  } catch (error) {
    rmSync(target, { recursive: true });
    if (!existsSync(completed)) throw error;
  }
  return prefix;
}

export function terraformProgram(name: "terraform" | "opentofu", version: string): string {
  return join(condaPrefix(name, version), "bin", name === "opentofu" ? "tofu" : name);
}

export function providerProgram(name: string, version: string): string {
  const packageName = `terraform-provider-${name}`;
  const prefix = condaPrefix(packageName, version);
  const installed = readdirSync(prefix, { recursive: true, encoding: "utf8" });
  const program = installed.find((path) => basename(path).startsWith(`${packageName}_v`));
  if (!program) throw new Error(`${prefix} holds no ${packageName} binary.`);
  return join(prefix, program);
}
