import { chmodSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, vi } from "vitest";
import type { MessageToHost, PanelContent, PlanContent } from "../../../client/panel/messages";
import type { Start } from "../../../client/src/plan/controller";
import type { Editor } from "../../../client/src/plan/editor";
import { PanelHost } from "../../../client/src/plan/panel-host";
import { PanelStore } from "../../../client/src/plan/panel-store";
import { SourcesChanged } from "../../../server/src/lsp/plan-protocol";
import type { ReviewNote } from "../../../server/src/plan/review";
import { type Client, startClient } from "../../lsp/client";
import { REPOSITORY, scratchFolder } from "../../support/command-line";

/** Only a failure waits this long, so it can allow for a busy machine. */
export const PATIENCE = { timeout: 15_000, interval: 10 };

export function planFixture(name: string): string {
  return join(REPOSITORY, "test/plans", name);
}

/** The panel's host on the built server, with a test in the place of VS Code and of the page. */
export class TestPanel {
  readonly host: PanelHost;
  readonly store: PanelStore;
  /** All that was sent to the page, and what that adds up to. */
  readonly posted: Partial<PanelContent>[] = [];
  page = {} as PanelContent;
  readonly requests: string[] = [];
  readonly log: string[] = [];
  marked: readonly ReviewNote[] = [];

  readonly editor = {
    ask: (type, params) => {
      this.requests.push(type.method);
      return this.client.connection.sendRequest(type.method, params);
    },
    isTrusted: vi.fn(() => true),
    terraformPath: vi.fn(() => "no-such-program"),
    titleOf: (folder) => basename(folder),
    log: (line) => void this.log.push(line),
    markErrors: (errors) => (this.marked = errors),
    takeFix: vi.fn<Editor["takeFix"]>((action) => this.client.apply(action)),
    saveFirst: vi.fn<Editor["saveFirst"]>(() => Promise.resolve(true)),
    unsavedFiles: () => unsavedIn(this.client),
    notify: vi.fn<Editor["notify"]>(),
    openLink: vi.fn<Editor["openLink"]>(),
    warn: vi.fn<Editor["warn"]>(),
    copy: vi.fn<Editor["copy"]>(),
    explain: vi.fn<Editor["explain"]>(),
    reveal: vi.fn<Editor["reveal"]>(),
    setRunning: vi.fn<Editor["setRunning"]>(),
    openRemedy: vi.fn<Editor["openRemedy"]>(),
    runInit: vi.fn<Editor["runInit"]>(),
    askAboutRemoteRun: vi.fn<Editor["askAboutRemoteRun"]>(),
    askForPlanFile: vi.fn<Editor["askForPlanFile"]>(),
    askForVarFile: vi.fn<Editor["askForVarFile"]>(),
    askForValue: vi.fn<Editor["askForValue"]>(),
  } satisfies Editor;

  constructor(
    readonly client: Client,
    start: Start = { folder: client.folder, source: "preview" },
    readonly storage = scratchFolder(),
  ) {
    this.store = new PanelStore(storage, (error) => expect.unreachable(String(error)));
    const post = ({ content }: { content: Partial<PanelContent> }) => {
      const received = JSON.parse(JSON.stringify(content)) as Partial<PanelContent>;
      this.posted.push(received);
      this.page = { ...this.page, ...received };
    };
    this.host = new PanelHost(this.editor, this.store, post, start);
    client.connection.onNotification(SourcesChanged, () => this.host.controller.refresh());
    onTestFinished(() => this.host.close());
    void this.send({ type: "ready" });
  }

  send(message: MessageToHost): Promise<void> {
    return this.host.receive(message);
  }

  /** Waits until each column of the preview has exactly these addresses. */
  async previews(...columns: string[][]): Promise<void> {
    const shown = () =>
      this.page.preview.columns.map(({ result }) =>
        result.review.changes
          .filter(({ action }) => action !== "no-op")
          .map(({ address }) => address),
      );
    await expect.poll(shown, PATIENCE).toEqual(columns);
  }

  /** Runs a plan to its end. */
  async plan(program: string): Promise<PlanContent> {
    this.editor.terraformPath.mockReturnValue(program);
    await this.send({ type: "runPlan" });
    return this.page.plan;
  }

  /** Everything that has left the host, but for its requests to the server. */
  async disclosed(): Promise<string> {
    await this.store.written();
    const stored = readdirSync(this.storage).map((name) =>
      readFileSync(join(this.storage, name), "utf8"),
    );
    return JSON.stringify([this.posted, this.log, this.marked, stored]);
  }
}

function unsavedIn(client: Client): string[] {
  const isSaved = (path: string, text: string) =>
    existsSync(path) && readFileSync(path, "utf8") === text;
  return [...client["buffers"].values()]
    .filter(({ uri }) => uri.startsWith("file:"))
    .filter((document) => !isSaved(fileURLToPath(document.uri), document.getText()))
    .map(({ uri }) => uri);
}

interface StubOptions {
  readonly tool?: string;
  readonly version?: string;
  /** Shell code. `$out` is the plan's path, and `$here` the stub's folder. */
  readonly plan?: string;
  /** The file that `show` prints. */
  readonly json?: string;
}

/** A shell script that plays Terraform, and notes how it was called. */
export function stubTerraform(options: StubOptions = {}) {
  const {
    tool = "Terraform",
    version = "1.15.5",
    plan = ': > "$out"',
    json = planFixture("actions/plan.json"),
  } = options;
  const here = scratchFolder({
    terraform: `#!/bin/sh
here=$(dirname "$0")
echo "$*" >> "$here/calls"
for argument; do case $argument in -out=*) out=\${argument#-out=};; esac; done
case $1 in
  version) echo "${tool} v${version}";;
  workspace) if [ "$2" = list ]; then printf '* staging\\n  prod\\n'; else echo staging; fi;;
  show) cat "${json}";;
  plan) ${plan};;
esac
`,
  });
  const program = join(here, "terraform");
  chmodSync(program, 0o755);
  const read = (name: string) =>
    existsSync(join(here, name)) ? readFileSync(join(here, name), "utf8") : "";
  return { program, here, read, calls: () => read("calls").split("\n").filter(Boolean) };
}

/** Makes a new folder the temporary one until the test ends. Call it after the last `scratchFolder`. */
export function watchTemporaryFolder(): string {
  const folder = scratchFolder();
  vi.stubEnv("TMPDIR", folder);
  onTestFinished(() => void vi.unstubAllEnvs());
  return folder;
}

/** A panel on a new folder, once its preview has come. */
export async function openPanel(files: Record<string, string>): Promise<TestPanel> {
  const panel = new TestPanel(await startClient(files));
  await expect.poll(() => panel.page.preview.columns.length, PATIENCE).toBe(1);
  return panel;
}

/** Shell code that prints a diagnostic as `plan -json` does. */
export function reports(diagnostic: object): string {
  return `printf '%s\\n' '${JSON.stringify({ diagnostic })}'`;
}

export function failsWith(summary: string, detail = ""): string {
  return `${reports({ severity: "error", summary, detail })}; exit 1`;
}
