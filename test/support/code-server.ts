import { execFile, spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { condaPrefix, lacks } from "./programs";

const VERSION = "4.114.0";

const FLAGS = [
  "--bind-addr=127.0.0.1:0",
  "--auth=none",
  "--disable-telemetry",
  "--disable-update-check",
  "--disable-getting-started-override",
  "--disable-proxy",
  "--ignore-last-opened",
];

/** Keeps away whatever would take the focus, cover the editor or keep it repainting. */
const QUIET_SETTINGS = {
  "chat.disableAIFeatures": true,
  "editor.cursorBlinking": "solid",
  "editor.minimap.enabled": false,
  "extensions.ignoreRecommendations": true,
  "git.openRepositoryInParentFolders": "never",
  "workbench.reduceMotion": "on",
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "workbench.startupEditor": "none",
  "workbench.tips.enabled": false,
};

export interface CodeServerOptions {
  /** Paths of the .vsix files to install. */
  extensions?: readonly string[];
  /** The user's settings.json. */
  settings?: Record<string, unknown>;
  /** Whether the editor asks before it trusts a folder. By default it trusts every one. */
  workspaceTrust?: boolean;
  /** Over that of this process. */
  env?: NodeJS.ProcessEnv;
}

export interface CodeServer {
  url: URL;
  /** A page sees this, and an uninstall, when it next loads. */
  install(vsix: string): Promise<void>;
  uninstall(extensionId: string): Promise<void>;
  /** Replaces the user's settings. */
  configure(settings: Record<string, unknown>): Promise<void>;
  stop(): Promise<void>;
}

export function lacksCodeServer(): boolean {
  return lacks("micromamba", "install code-server, the VS Code that the editor tests run in");
}

/** Starts a real VS Code on loopback, with a profile that lasts until it is stopped. */
export async function startCodeServer(options: CodeServerOptions = {}): Promise<CodeServer> {
  const { extensions = [], settings = {}, workspaceTrust = false } = options;
  const prefix = condaPrefix("code-server", VERSION, { withDependencies: true });
  const profile = await mkdtemp(join(tmpdir(), "faultline-profile-"));
  const { node, args, env } = commandFor(prefix, profile);
  const cleanups = [() => rm(profile, { recursive: true, force: true, maxRetries: 5 })];

  async function runOnce(...flags: string[]): Promise<void> {
    await promisify(execFile)(node, [...args, ...flags], { env });
  }

  async function stop(): Promise<void> {
    for (const cleanUp of cleanups.splice(0).reverse()) await cleanUp();
  }

  const install = (vsix: string) => runOnce(`--install-extension=${vsix}`);
  const uninstall = (id: string) => runOnce(`--uninstall-extension=${id}`);
  const configure = (chosen: Record<string, unknown>) => writeSettings(profile, chosen);

  try {
    await configure(settings);
    for (const vsix of extensions) await install(vsix);
    const trust = workspaceTrust ? [] : ["--disable-workspace-trust"];
    const server = spawnProcessGroup(node, [...args, ...FLAGS, ...trust], {
      ...env,
      ...options.env,
    });
    cleanups.push(() => endProcessGroup(server));
    return { url: await listeningUrl(server), install, uninstall, configure, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

async function writeSettings(profile: string, settings: Record<string, unknown>): Promise<void> {
  const user = join(profile, "data", "User");
  await mkdir(user, { recursive: true });
  await writeFile(join(user, "settings.json"), JSON.stringify({ ...QUIET_SETTINGS, ...settings }));
}

function commandFor(prefix: string, profile: string) {
  return {
    // The package's own bin/code-server wrapper mangles arguments.
    node: join(prefix, "bin", "node"),
    args: [
      join(prefix, "share", "code-server", "out", "node", "entry.js"),
      `--config=${join(profile, "config.yaml")}`,
      `--user-data-dir=${join(profile, "data")}`,
      `--extensions-dir=${join(profile, "extensions")}`,
    ],
    env: {
      ...process.env,
      EXTENSIONS_GALLERY: "{}",
      // Each of its many processes would read these certificates, and none goes online.
      NODE_EXTRA_CA_CERTS: undefined,
      // Logs and a heartbeat go here whatever the flags say.
      XDG_DATA_HOME: profile,
      // Set in VS Code's own terminal, where it would make code-server talk to that editor.
      VSCODE_IPC_HOOK_CLI: undefined,
    },
  };
}

function listeningUrl(server: ChildProcess): Promise<URL> {
  return new Promise((resolve, reject) => {
    let log = "";
    function read(chunk: Buffer): void {
      log += chunk.toString();
      const address = /listening on (http:\/\/127\.0\.0\.1:\d+\/)/.exec(log)?.[1];
      if (address) resolve(new URL(address));
    }
    server.stdout?.on("data", read);
    server.stderr?.on("data", read);
    server.once("error", reject);
    server.once("exit", () => reject(new Error(`code-server ended before it listened:\n${log}`)));
  });
}

/** A group of its own lets one signal reach the extension hosts and language servers too. */
function spawnProcessGroup(program: string, args: string[], env: NodeJS.ProcessEnv): ChildProcess {
  const leader = spawn(program, args, { env, detached: true, stdio: ["ignore", "pipe", "pipe"] });
  const kill = () => killProcessGroup(leader);
  process.once("exit", kill);
  leader.once("exit", () => process.off("exit", kill));
  return leader;
}

async function endProcessGroup(leader: ChildProcess): Promise<void> {
  const isRunning = leader.exitCode === null && leader.signalCode === null;
  killProcessGroup(leader);
  if (isRunning) await once(leader, "exit");
}

function killProcessGroup({ pid }: ChildProcess): void {
  if (pid === undefined) return;
  try {
    process.kill(-pid, "SIGKILL");
  } catch (error) {
    const isAlreadyGone = (error as NodeJS.ErrnoException).code === "ESRCH";
    if (!isAlreadyGone) throw error;
  }
}
