import type { EnvironmentId, PlanPreview, PreviewInputs } from "../../server/src/plan/preview";
import type {
  Review,
  ReviewFinding,
  ReviewNote,
  SourcePlace,
  StaleCause,
} from "../../server/src/plan/review";

export type Source = "preview" | "plan";

/** The host holds all that is shown, and sends the parts that have changed. */
export interface PanelContent {
  /** The module's folder, as the workspace names it. */
  readonly title: string;
  readonly source: Source;
  readonly isTrusted: boolean;
  readonly preview: PreviewContent;
  readonly plan: PlanContent;
  /** Whether a plan would get values that were typed, which may all be secret. */
  readonly hasTypedValues: boolean;
  /** Null rather than undefined, which would not survive the way to the page. */
  readonly notice: Notice | null;
}

/** Tells of something that leaves what is shown as it is. It stays until it is closed, or the next plan. */
export interface Notice {
  readonly kind: "progress" | "warning";
  readonly message: string;
  /** Of a run on another machine. */
  readonly link?: string;
}

export interface PreviewContent {
  /** Whether it shows the edit since git HEAD, rather than all that the module makes. */
  readonly isSinceHead: boolean;
  /** None until the first is ready; two stand side by side. No secret is among the inputs. */
  readonly columns: readonly { readonly inputs: PreviewInputs; readonly result: PlanPreview }[];
  readonly failure?: Failure;
}

export type PlanContent =
  | { readonly status: "none" }
  | { readonly status: "running"; readonly progress: string }
  | { readonly status: "failed"; readonly failure: Failure }
  | {
      readonly status: "ready";
      readonly review: Review;
      /** Such as "terraform plan in the workspace default, at 14:02", or a file's name. */
      readonly label: string;
      readonly isStale: boolean;
      readonly staleCause?: StaleCause;
      /** An errored plan is still written, in part. */
      readonly failure?: Failure;
    };

export interface Failure {
  /** Names the cause and the next step. */
  readonly message: string;
  readonly errors: readonly ReviewNote[];
  readonly remedies: readonly { readonly id: string; readonly title: string }[];
}

export type MessageToPanel = { readonly type: "show"; readonly content: Partial<PanelContent> };

export type MessageToHost =
  | { readonly type: "ready" }
  | { readonly type: "chooseSource"; readonly source: Source }
  | { readonly type: "compareWithHead"; readonly isOn: boolean }
  | { readonly type: "setVarFile"; readonly column: number; readonly path: string | null }
  | { readonly type: "browseVarFile"; readonly column: number }
  | ({ readonly type: "setEnvironment"; readonly column: number } & EnvironmentId)
  /** With no text, it takes its own value again. */
  | {
      readonly type: "setVariable" | "setDataValue";
      readonly column: number;
      readonly name: string;
      readonly text?: string;
    }
  | { readonly type: "addColumn" }
  | { readonly type: "removeColumn"; readonly column: number }
  | { readonly type: "runPlan" }
  | { readonly type: "cancelPlan" }
  | { readonly type: "openPlan" }
  | { readonly type: "changeValues" }
  | { readonly type: "closeNotice" }
  | { readonly type: "openRun" }
  | { readonly type: "remedy"; readonly id: string }
  | { readonly type: "reveal"; readonly place: SourcePlace }
  | { readonly type: "fix"; readonly finding: ReviewFinding; readonly title: string }
  | { readonly type: "explain"; readonly rule: string }
  | { readonly type: "copyMarkdown"; readonly column: number };
