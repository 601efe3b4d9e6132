import { type Subject, WhyStale } from "../../../server/src/lsp/plan-protocol";
import type { ReviewNote } from "../../../server/src/plan/review";
import type { Failure, Notice, PlanContent } from "../../panel/messages";
import type { Editor } from "./editor";
import { failureOf, UNTRUSTED } from "./failures";
import type { RemoteRun } from "./plan-stream";
import { type PlanResult, prepare, readRealPlan } from "./read-plan";
import type { Watcher } from "./run-plan";

const NO_PLAN: PlanResult = { content: { status: "none" }, inputs: { variables: [] } };

/** Gives undefined if the user backs out. */
type Task = (watcher: Watcher) => Promise<PlanResult | undefined>;

export interface PlanListener {
  readonly onChange: () => void;
  readonly onNotice: (notice: Notice) => void;
}

/** The real plan of one module: the last result, and the run that will replace it. */
export class PlanSource {
  /** Those of Terraform's errors that still stand in the source. */
  errors: readonly ReviewNote[] = [];
  private running: PlanContent | undefined;
  private cancellation: AbortController | undefined;
  private ended = Promise.resolve();

  constructor(
    private readonly folder: string,
    private readonly editor: Editor,
    private readonly listener: PlanListener,
    public result = NO_PLAN,
  ) {}

  get content(): PlanContent {
    return this.running ?? this.result.content;
  }

  /** What the last result is a plan of. */
  get subject(): Subject {
    const { inputs } = this.result;
    return { folder: inputs.environment?.root ?? this.folder, inputs };
  }

  get failure(): Failure | undefined {
    return "failure" in this.content ? this.content.failure : undefined;
  }

  /** Does nothing while a plan is running already. Says so if the user would rather open a saved one. */
  async run(subject: Subject): Promise<"openPlan" | undefined> {
    if (this.running) return undefined;
    const { editor } = this;
    let wish: "openPlan" | undefined;
    await this.perform(async (watcher) => {
      const { setup } = await prepare(editor, subject);
      if (setup.refusal !== undefined) throw new Error(setup.refusal);
      const answer = setup.isRemote ? await editor.askAboutRemoteRun() : "run";
      if (answer === "openPlan") wish = answer;
      if (answer !== "run" || !(await editor.saveFirst(setup.paths))) return undefined;
      this.errors = [];
      return readRealPlan(editor, subject, watcher);
    });
    return wish;
  }

  /** Shows a plan that was read from a file, in place of any that is running. */
  async adopt(result: PlanResult): Promise<void> {
    await this.cancel();
    this.result = result;
    this.errors = [];
  }

  /** Resolves once no process and no file of the run is left. The last result is shown again. */
  cancel(): Promise<void> {
    if (this.running) this.showProgress("Cancelling");
    this.cancellation?.abort();
    return this.ended;
  }

  /**
   * Compares the files and the inputs with what was planned. Undoing an edit makes the plan current
   * again. Returns whether there was a plan to compare, and a server to do it.
   */
  async checkSource(next: Subject): Promise<boolean> {
    if (this.failure === UNTRUSTED && this.editor.isTrusted()) this.result = NO_PLAN;
    const { result, editor } = this;
    const { content, fingerprint, savedPlan } = result;
    if (fingerprint === undefined) return false;
    const current = savedPlan === undefined ? next : undefined;
    const query = {
      ...this.subject,
      fingerprint,
      savedPlan,
      current,
      unsaved: editor.unsavedFiles(),
    };
    // A server that has stopped is asked again once it is back.
    const cause = await editor.ask(WhyStale, query).catch(() => undefined);
    if (cause === undefined) return false;
    if (result !== this.result) return true;
    const staleCause = cause ?? undefined;
    if (staleCause && this.errors.length > 0) this.errors = [];
    if (content.status === "ready" && content.staleCause !== staleCause)
      this.result = { ...result, content: { ...content, isStale: cause !== null, staleCause } };
    return true;
  }

  private perform(task: Task): Promise<void> {
    this.cancellation = new AbortController();
    this.showProgress("Starting");
    this.ended = this.settle(task, this.cancellation.signal);
    return this.ended;
  }

  private async settle(task: Task, signal: AbortSignal): Promise<void> {
    const onProgress = (progress: string): void => {
      if (!signal.aborted) this.showProgress(progress);
    };
    let remote: RemoteRun | undefined;
    const onRemote = (run: RemoteRun): void => {
      remote = run;
      if (run.link) this.editor.log(`The plan runs at ${run.link}`);
    };
    const result = await task({ signal, onProgress, onRemote }).catch(
      (error: unknown): PlanResult => ({
        ...NO_PLAN,
        content: { status: "failed", failure: failureOf(error) },
      }),
    );
    this.running = undefined;
    if (result && !signal.aborted) {
      this.result = result;
      this.errors = this.failure?.errors ?? [];
    }
    if (signal.aborted && remote) this.listener.onNotice(stillRunning(remote));
    this.listener.onChange();
  }

  private showProgress(progress: string): void {
    this.running = { status: "running", progress };
    this.listener.onChange();
  }
}

function stillRunning({ link }: RemoteRun): Notice {
  const message =
    link === undefined
      ? "Cancel does not stop a remote run, and one may have started. Look for it among the workspace's runs, and cancel or discard it there."
      : "Cancel does not stop the remote run. Cancel or discard it on its page.";
  return { kind: "warning", message, link };
}
