import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { type Command, LanguageServer } from "./language-server";

const BUILD = join(__dirname, "../../dist");

export const FAULTLINE: Command = [process.execPath, join(BUILD, "cli.js")];
export const FAULTLINE_SERVER: Command = [...FAULTLINE, "lsp", "--stdio"];

export function codeCaches(): string[] {
  const names = readdirSync(BUILD).filter((name) => name.endsWith(".cache"));
  return names.map((name) => join(BUILD, name));
}

export function forgetCompiledCode(): void {
  for (const cache of codeCaches()) rmSync(cache);
}

/** A server that has sent its first diagnostics. */
export async function opened(
  root: string,
  command = FAULTLINE_SERVER,
  file = "main.tf",
): Promise<LanguageServer> {
  const server = new LanguageServer(command, root, join(root, file));
  await server.open(newLocal(server.original, 0));
  return server;
}

export interface Repositories {
  readonly vpc: string;
  readonly fabric: string;
  readonly caf: string;
}

/** Commits a copy of each, so that edits are also compared with git HEAD, as a user's are. */
export function checkOut(corpus: string, scratch: string): Repositories {
  const copy = (name: string, shortName: string): string => {
    // TFLint cannot open a folder with a plus in its name.
    const [source, folder] = [join(corpus, name), join(scratch, shortName)];
    if (!existsSync(source)) throw new Error(`${corpus} does not hold ${name}.`);
    cpSync(source, folder, { recursive: true, verbatimSymlinks: true });
    const identity = ["-c", "user.name=Faultline", "-c", "user.email=bench@example.com"];
    for (const args of [["init"], ["add", "--all"], ["commit", "--message", "Copy"]])
      execFileSync("git", [...identity, ...args], { cwd: folder, stdio: "ignore" });
    return folder;
  };
  return {
    vpc: copy("terraform-aws-modules+terraform-aws-vpc", "vpc"),
    fabric: copy("GoogleCloudPlatform+cloud-foundation-fabric", "fabric"),
    caf: copy("aztfmod+terraform-azurerm-caf", "caf"),
  };
}

/** Gives a file's text at one keystroke. */
export type Edit = (original: string, keystroke: number) => string;

export const newLocal: Edit = (original, n) => `${original}\nlocals {\n  probe_${n}_ = ${n}\n}\n`;

/** Changes the first place after `anchor` that has `written`, and leaves a local for TFLint to report. */
export function editAt(anchor: string, written: string, change: (n: number) => string): Edit {
  return (original, n) => {
    const start = original.includes(anchor)
      ? original.indexOf(written, original.indexOf(anchor))
      : -1;
    if (start < 0) throw new Error(`The file has no ${written} after ${anchor}.`);
    return newLocal(
      original.slice(0, start) + change(n) + original.slice(start + written.length),
      0,
    );
  };
}
