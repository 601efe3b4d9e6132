import { setTimeout as delay } from "node:timers/promises";
import { URI } from "vscode-uri";
import { FindModule } from "../../../server/src/lsp/plan-protocol";
import type { PanelContent, Source } from "../../panel/messages";
import type { Editor } from "./editor";
import { SERVER_STOPPED } from "./failures";
import { PlanSource } from "./plan-source";
import { type PreviewChoices, PreviewSource } from "./preview-source";
import type { PlanResult } from "./read-plan";

/** Keystrokes within this share one preview, and the editor's findings come first. */
const PAUSE_MS = 50;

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
  private readonly modules = new Map<string, ModuleView>();
  private isVisible = true;
  private isOutdated = false;
  private isRefreshing = false;
  private isClosed = false;
  /** The file that was last made active, until the panel has followed it. */
  private activeUri: string | undefined;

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
    };
  }

  get plans(): PlanSource[] {
    return [...this.modules.values()].map(({ plan }) => plan);
  }

  show(source: Source, folder = this.shown.folder): void {
    this.activeUri = undefined;
    this.source = source;
    this.shown = this.moduleAt(folder);
    this.changed();
    this.refresh();
  }

  async runPlan(folder = this.shown.folder): Promise<void> {
    // The panel can be closed while `init` runs, or while a value is asked for.
    if (this.isClosed) return;
    this.show("plan", folder);
    await this.shown.plan.run(this.shown.preview.inputsOf(0));
  }

  /** The plan's source is the module in its folder, or else the one that is shown. */
  async openPlan(planFile: string): Promise<void> {
    const uri = URI.file(planFile).toString();
    const query = { uri, shown: this.shown.folder, purpose: "show" } as const;
    this.show("plan", (await this.editor.ask(FindModule, query)) ?? undefined);
    await this.shown.plan.open(planFile, this.shown.preview.inputsOf(0));
  }

  async cancelPlans(): Promise<void> {
    await Promise.all(this.plans.map((plan) => plan.cancel()));
  }

  follow(uri: string): void {
    const { status } = this.shown.plan.content;
    const holdsPlan = status === "running" || (this.source === "plan" && status !== "none");
    if (holdsPlan) return;
    this.activeUri = uri;
    this.refresh();
  }

  setVisible(isVisible: boolean): void {
    if (isVisible === this.isVisible) return;
    this.isVisible = isVisible;
    if (isVisible) this.refresh();
  }

  serverStopped(): void {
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
    return this.cancelPlans();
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
    if (uri === undefined) return;
    const query = { uri, shown: this.shown.folder, purpose: "follow" } as const;
    // The preview's own request reports a server that has failed.
    const folder = await this.editor.ask(FindModule, query).catch(() => null);
    if (uri !== this.activeUri) return;
    this.activeUri = undefined;
    this.shown = this.moduleAt(folder ?? this.shown.folder);
  }

  private async refreshPreview(): Promise<void> {
    const { preview } = this.shown;
    if (this.source === "preview" || preview.hasNewChoices) await preview.refresh();
  }

  /** Errors in the editor go at an edit, whether or not their plan can be seen. */
  private async checkPlans(): Promise<void> {
    const watched = this.plans.filter(
      (plan) => plan.errors.length > 0 || (this.isVisible && plan === this.shown.plan),
    );
    await Promise.all(watched.map((plan) => plan.checkSource()));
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
    const plan: PlanSource = new PlanSource(folder, this.editor, onPlanChange, result);
    const view = { folder, preview: new PreviewSource(folder, this.editor.ask, choices), plan };
    this.modules.set(folder, view);
    return view;
  }

  private changed(): void {
    if (!this.isClosed) this.onChange();
  }
}
