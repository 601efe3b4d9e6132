import { basename } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { URI } from "vscode-uri";
import { messageOf } from "../../../server/src/common/wording";
import { FindModule } from "../../../server/src/lsp/plan-protocol";
import type { PreviewInputs } from "../../../server/src/plan/preview";
import type { Notice, PanelContent, Source } from "../../panel/messages";
import type { Editor } from "./editor";
import { SERVER_STOPPED } from "./failures";
import { PlanSource } from "./plan-source";
import { type PreviewChoices, PreviewSource } from "./preview-source";
import { type PlanResult, readSavedPlan } from "./read-plan";

/** Keystrokes within this share one preview, and the editor's findings come first. */
const PAUSE_MS = 50;
/** No watcher reports all that a plan reads: files behind links, outside the workspace or excluded from it. */
const RECHECK_MS = 1500;

/** All that the panel holds of one module. */
export interface ModuleView {
  readonly folder: string;
  readonly preview: PreviewSource;
  readonly plan: PlanSource;
}

export interface Start {
  readonly folder: string;
  readonly source: Source;
  readonly choices?: PreviewChoices;
  readonly result?: PlanResult;
}

/** Decides what the panel shows, and keeps that current while it can be seen. */
export class PanelController {
  shown: ModuleView;
  source: Source;
  private notice: Notice | null = null;
  private recheck: NodeJS.Timeout | undefined;
  /** The saved plan that is being read. Another that is opened meanwhile takes its place. */
  private opening: object | undefined;
  private readonly modules = new Map<string, ModuleView>();
  private isVisible = true;
  private isOutdated = false;
  private isRefreshing = false;
  private isClosed = false;
  /** The file that was last made active, until the panel has followed it. */
  private activeUri: string | undefined;
  private followedUri: string | undefined;

  constructor(
    private readonly editor: Editor,
    private readonly onChange: () => void,
    start: Start,
  ) {
    this.shown = this.addModule(start);
    this.source = start.source;
  }

  get content(): PanelContent {
    const { folder, preview, plan } = this.shown;
    return {
      title: this.editor.titleOf(folder),
      source: this.source,
      isTrusted: this.editor.isTrusted(),
      preview: preview.content,
      plan: plan.content,
      hasTypedValues: preview.inputsOf(0).variables.length > 0,
      notice: this.notice,
    };
  }

  get plans(): PlanSource[] {
    return [...this.modules.values()].map(({ plan }) => plan);
  }

  /** Those that a plan of the module would get, if the panel has shown it. */
  inputsFor(folder: string): PreviewInputs | undefined {
    const subject = this.modules.get(folder)?.preview.subjectOf();
    return subject?.folder === folder ? subject.inputs : undefined;
  }

  /** Shows a module that the user has named, whichever file was active before. */
  show(source: Source, folder: string): void {
    this.activeUri = this.followedUri = undefined;
    this.shown = this.moduleAt(folder);
    this.choose(source);
  }

  choose(source: Source): void {
    this.source = source;
    this.changed();
    this.refresh();
  }

  async runPlan(folder = this.shown.folder): Promise<void> {
    // The panel can be closed while `init` runs, or while a value is asked for.
    if (this.isClosed) return;
    const { plan, preview } = (this.shown = this.moduleAt(folder));
    this.notice = null;
    this.opening = undefined;
    this.choose("plan");
    if ((await plan.run(preview.subjectOf())) === "openPlan") await this.askForPlan(folder);
  }

  async askForPlan(folder?: string): Promise<void> {
    const planFile = await this.editor.askForPlanFile(this.shown.folder);
    if (planFile !== undefined) await this.openPlan(planFile, folder);
  }

  /** Its source is `folder`, the module around it, or the one that is shown. A refused file changes nothing. */
  async openPlan(planFile: string, folder?: string): Promise<void> {
    const opening = (this.opening = {});
    const name = basename(planFile);
    this.setNotice({ kind: "progress", message: `Reading ${name}…` });
    try {
      const query = {
        uri: URI.file(planFile).toString(),
        shown: this.shown.folder,
        purpose: "show",
      } as const;
      const view = this.moduleAt(
        folder ?? (await this.editor.ask(FindModule, query)) ?? query.shown,
      );
      const result = await readSavedPlan(this.editor, view.preview.subjectOf(), planFile);
      if (opening !== this.opening) return;
      this.notice = null;
      await view.plan.adopt(result);
      this.shown = view;
      // The plan may be of another module than the active file, to which the preview then returns.
      this.activeUri ??= this.followedUri;
      this.choose("plan");
    } catch (error) {
      if (opening !== this.opening) return;
      this.setNotice({ kind: "warning", message: `${name} was not opened. ${messageOf(error)}` });
    }
  }

  setNotice(notice: Notice | null): void {
    this.notice = notice;
    if (notice?.kind === "warning" && (this.isClosed || !this.isVisible))
      this.editor.notify(notice);
    this.changed();
  }

  /** Whether the shown plan is stale is otherwise known only while it can be seen. */
  checkShownPlan(): Promise<boolean> {
    return checkPlan(this.shown);
  }

  async cancelPlans(): Promise<void> {
    await Promise.all(this.plans.map((plan) => plan.cancel()));
  }

  /** While a plan holds the panel, the file waits for its turn. */
  follow(uri: string): void {
    this.activeUri = uri;
    if (!this.holdsPlan) this.refresh();
  }

  setVisible(isVisible: boolean): void {
    if (isVisible === this.isVisible) return;
    this.isVisible = isVisible;
    if (isVisible) this.refresh();
  }

  serverStopped(): void {
    clearTimeout(this.recheck);
    this.shown.preview.fail(SERVER_STOPPED);
    this.changed();
  }

  /** Call whenever something may have changed. Calls that come during the work share its next round. */
  refresh(): void {
    this.isOutdated = true;
    if (!this.isRefreshing) void this.work();
  }

  close(): Promise<void> {
    this.isClosed = true;
    clearTimeout(this.recheck);
    return this.cancelPlans();
  }

  private get holdsPlan(): boolean {
    return this.source === "plan" && this.shown.plan.content.status !== "none";
  }

  private async work(): Promise<void> {
    this.isRefreshing = true;
    while (this.isOutdated) {
      await delay(PAUSE_MS);
      this.isOutdated = false;
      // A request would start a server that is being shut down, so each step looks at `isClosed`.
      if (this.isVisible && !this.isClosed) await this.followActiveFile();
      if (this.isVisible && !this.isClosed) await this.refreshPreview();
      if (!this.isClosed) await this.checkPlans();
      this.changed();
    }
    this.isRefreshing = false;
  }

  private async followActiveFile(): Promise<void> {
    const uri = this.activeUri;
    if (uri === undefined || this.holdsPlan) return;
    const query = { uri, shown: this.shown.folder, purpose: "follow" } as const;
    // The preview's own request reports a server that has failed. The file is followed once it is back.
    const folder = await this.editor.ask(FindModule, query).catch(() => undefined);
    if (folder === undefined || uri !== this.activeUri || this.holdsPlan) return;
    this.activeUri = undefined;
    this.followedUri = uri;
    this.shown = this.moduleAt(folder ?? this.shown.folder);
  }

  private async refreshPreview(): Promise<void> {
    const { preview } = this.shown;
    if (this.source === "preview" || preview.hasNewChoices) await preview.refresh();
  }

  /** Errors in the editor go at an edit, whether or not their plan can be seen. */
  private async checkPlans(): Promise<void> {
    const { shown } = this;
    const others = [...this.modules.values()].filter(
      (view) => view !== shown && view.plan.errors.length > 0,
    );
    await Promise.all(others.map(checkPlan));
    clearTimeout(this.recheck);
    const isWatched = this.isVisible || shown.plan.errors.length > 0;
    if (isWatched && (await checkPlan(shown))) this.recheckLater();
  }

  private recheckLater(): void {
    clearTimeout(this.recheck);
    if (this.isClosed || !this.isVisible || this.source !== "plan") return;
    this.recheck = setTimeout(() => this.refresh(), RECHECK_MS);
  }

  private moduleAt(folder: string): ModuleView {
    return this.modules.get(folder) ?? this.addModule({ folder });
  }

  private addModule({ folder, choices, result }: Omit<Start, "source">): ModuleView {
    const onPlanChange = (): void => {
      this.changed();
      // The source may have been edited during the run.
      if (plan.content.status !== "running") this.refresh();
    };
    const listener = {
      onChange: onPlanChange,
      onNotice: (notice: Notice) => this.setNotice(notice),
    };
    const plan: PlanSource = new PlanSource(folder, this.editor, listener, result);
    const view = { folder, preview: new PreviewSource(folder, this.editor.ask, choices), plan };
    this.modules.set(folder, view);
    return view;
  }

  private changed(): void {
    if (!this.isClosed) this.onChange();
  }
}

function checkPlan({ plan, preview }: ModuleView): Promise<boolean> {
  return plan.checkSource(preview.subjectOf());
}
