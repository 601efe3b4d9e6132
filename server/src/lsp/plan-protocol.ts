// What the plan panel asks of the server. Paths are absolute, with `/`.
import { type CodeAction, NotificationType0, RequestType } from "vscode-languageserver";
import type { RunError } from "../features/run-errors";
import type { Tool } from "../modules/pins";
import type { PlanPreview, PreviewInputs } from "../plan/preview";
import type { Review, ReviewFinding, ReviewNote, StaleCause } from "../plan/review";

/** A module, under the inputs that the user tries. But for the preview's, it is the root of their environment. */
export interface Subject {
  readonly folder: string;
  readonly inputs: PreviewInputs;
}

export interface ModuleQuery {
  /** Of a file of the module, or of a saved plan. */
  readonly uri: string;
  /** The folder that the panel shows. */
  readonly shown?: string;
  /**
   * `show` takes the file's own module. `follow` keeps the shown one if that calls it. So does `run`,
   * which also takes the one caller in which `init` has run.
   */
  readonly purpose: "show" | "follow" | "run";
}

/** The texts of files, by path. */
export type Snapshot = Readonly<Record<string, string>>;

/** What a real plan needs. It holds secrets, so it is neither shown nor stored. */
export interface PlanSetup {
  readonly tool: Tool;
  /** Whether its backend can run the plan on another machine. */
  readonly isRemote: boolean;
  readonly varFiles: readonly string[];
  /** That of the environment, where it has one. */
  readonly workspace?: string;
  /** Why Terraform must not plan it, with what to do instead. */
  readonly refusal?: string;
  /** The typed variables, as a variable file with one on each line. */
  readonly assignments: string;
  /** Every file that the plan reads, also by the name that a link leads to. */
  readonly paths: readonly string[];
  /** Those of them that the review reads too, as they are on disk. */
  readonly snapshot: Snapshot;
  readonly fingerprint: string;
}

export interface FingerprintQuery extends Subject {
  /** The URIs of the documents that have unsaved edits. */
  readonly unsaved: readonly string[];
  /** The path of a saved plan, whose own variables say which files it has read. */
  readonly savedPlan?: string;
}

export interface StalenessQuery extends FingerprintQuery {
  /** Of the files when the plan was made or opened. */
  readonly fingerprint: string;
  /** What the next run would plan. A saved plan owes nothing to that. */
  readonly current?: Subject;
}

export interface PlanQuery extends Subject {
  /** What `show -json` printed. The server reads it, so that no secret of it is sent. */
  readonly planFile?: string;
  readonly errors?: readonly RunError[];
  /** They become notes of the review. */
  readonly warnings?: readonly RunError[];
  /** The source that was planned, which may have been edited since. */
  readonly snapshot?: Snapshot;
}

export interface ReviewedPlan {
  readonly review?: Review;
  /** Redacted, and in the order of the query's. */
  readonly errors: readonly ReviewNote[];
}

export interface FixQuery extends Subject {
  readonly finding: ReviewFinding;
  readonly title: string;
}

/** Sent at the first change after each request below, so a hidden panel hears of one at most. */
export const SourcesChanged = new NotificationType0("faultline/sourcesChanged");
/** Null where the file belongs to no module on disk. */
export const FindModule = new RequestType<ModuleQuery, string | null, void>("faultline/findModule");
export const InstantPreview = new RequestType<
  Subject & { readonly isSinceHead: boolean },
  PlanPreview,
  void
>("faultline/previewTrial");
export const PreparePlan = new RequestType<Subject, PlanSetup, void>("faultline/preparePlan");
export const ReviewPlan = new RequestType<PlanQuery, ReviewedPlan, void>("faultline/reviewPlan");
/** It changes with any edit, saved or not, in the files that decide a plan. */
export const Fingerprint = new RequestType<FingerprintQuery, string, void>("faultline/fingerprint");
/** Null while the plan is current. */
export const WhyStale = new RequestType<StalenessQuery, StaleCause | null, void>(
  "faultline/whyStale",
);
/** Null where the code has changed, and the fix no longer applies. */
export const FindFix = new RequestType<FixQuery, CodeAction | null, void>("faultline/findFix");
