import { Fingerprint } from "../../../server/src/lsp/plan-protocol";
import type { ReviewNote } from "../../../server/src/plan/review";
import type { TrialInputs } from "../../../server/src/plan/trial";
import type { Failure, PlanContent } from "../../panel/messages";
import type { Editor } from "./editor";
import { failureOf, UNTRUSTED } from "./failures";
import { type PlanResult, prepare, readRealPlan, readSavedPlan, type Watcher } from "./read-plan";

const NO_PLAN: PlanResult = { content: { status: "none" }, inputs: { variables: [] } };

/** Gives undefined if the user backs out. */
type Task = (watcher: Watcher) => Promise<PlanResult | undefined>;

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
    private readonly onChange: () => void,
    public result = NO_PLAN,
  ) {}

  get content(): PlanContent {
    return this.running ?? this.result.content;
  }

  get failure(): Failure | undefined {
    return "failure" in this.content ? this.content.failure : undefined;
  }

  /** Does nothing while a plan is running already. */
  async run(inputs: TrialInputs): Promise<void> {
    if (this.running) return;
    const { editor, folder } = this;
    await this.perform(async (watcher) => {
      const { setup } = await prepare(editor, { folder, inputs });
      const answer = setup.isRemote ? await editor.askAboutRemoteRun() : "run";
      if (answer === "openPlan") {
        const planFile = await editor.askForPlanFile(folder);
        return planFile === undefined
          ? undefined
          : readSavedPlan(editor, { folder, inputs }, planFile);
      }
      if (answer === undefined || !(await editor.saveFirst(Object.keys(setup.snapshot))))
        return undefined;
      this.errors = [];
      return readRealPlan(editor, { folder, inputs }, watcher);
    });
  }

  async open(planFile: string, inputs: TrialInputs): Promise<void> {
    await this.cancel();
    const subject = { folder: this.folder, inputs };
    await this.perform(() => readSavedPlan(this.editor, subject, planFile));
  }

  /** Resolves once no process and no file of the run is left. The last result is shown again. */
  cancel(): Promise<void> {
    if (this.running) this.showProgress("Cancelling");
    this.cancellation?.abort();
    return this.ended;
  }

  /** Compares the source with what was planned. Undoing an edit makes the plan current again. */
  async checkSource(): Promise<void> {
    if (this.failure === UNTRUSTED && this.editor.isTrusted()) this.result = NO_PLAN;
    const { result, folder } = this;
    const { content, inputs, fingerprint } = result;
    if (fingerprint === undefined) return;
    // A server that has stopped is asked again once it is back.
    const current = await this.editor.ask(Fingerprint, { folder, inputs }).catch(() => undefined);
    if (current === undefined || result !== this.result) return;
    const isStale = current !== fingerprint;
    if (isStale && this.errors.length > 0) this.errors = [];
    if (content.status === "ready" && content.isStale !== isStale)
      this.result = { ...result, content: { ...content, isStale } };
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
    const result = await task({ signal, onProgress }).catch((error: unknown): PlanResult => ({
      ...NO_PLAN,
      content: { status: "failed", failure: failureOf(error) },
    }));
    this.running = undefined;
    if (result && !signal.aborted) {
      this.result = result;
      this.errors = this.failure?.errors ?? [];
    }
    this.onChange();
  }

  private showProgress(progress: string): void {
    this.running = { status: "running", progress };
    this.onChange();
  }
}
