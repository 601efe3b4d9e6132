import type { Action, InstanceChange } from "../analysis/comparison/instance-change";
import type { Shown, ValuePath } from "../analysis/diff/shown";
import type { Severity } from "../rules/rule";
import type { Range } from "../syntax/lines";

export type { Action, Shown, ValuePath };

/**
 * What a real plan or the instant preview will do. It is plain JSON and holds no secret, so it can be
 * sent, stored and printed as it is.
 */
export interface Review {
  readonly origin: Origin;
  /** In the plan's own order, no-ops too. An address repeats for a deposed object. */
  readonly changes: readonly Change[];
  /** What changed outside Terraform since the last apply. */
  readonly drift: readonly Change[];
  readonly outputs: readonly OutputChange[];
  readonly checks: readonly Check[];
  readonly findings: readonly ReviewFinding[];
  /** Remote objects that more than one instance writes. */
  readonly sharedObjects: readonly SharedObject[];
  readonly dependencies: readonly Dependency[];
  /** What the reader must know to trust the rest, such as that the plan is partial. */
  readonly notes: readonly ReviewNote[];
}

export type Origin = {
  /** Those that it is about, where the root has any. */
  readonly environments?: readonly string[];
} & (
  | {
      readonly kind: "plan";
      readonly version: string | undefined;
      /** Terraform stopped at an error, so the review holds only what was planned before it. */
      readonly hasFailed?: boolean;
    }
  /** It has no state. It is measured from nothing, or from a git revision. */
  | { readonly kind: "preview"; readonly since: string | undefined }
);

/** What has changed since a plan was made. */
export type StaleCause = "files" | "inputs";

export interface Change extends InstanceChange {
  readonly place?: SourcePlace;
}

export interface OutputChange {
  readonly name: string;
  readonly action: Action;
  readonly before: Shown;
  readonly after: Shown;
  readonly place?: SourcePlace;
}

export interface Check {
  readonly address: string;
  /** `pass`, `fail`, `error`, `unknown`, or whatever a later Terraform writes. */
  readonly status: string;
  readonly problems: readonly string[];
  readonly place?: SourcePlace;
}

export interface ReviewFinding {
  readonly rule: string;
  readonly severity: Severity;
  readonly message: string;
  /** Of the changes beside which it stands. With none, it concerns the whole. */
  readonly addresses: readonly string[];
  readonly place?: SourcePlace;
  /** The titles of the code actions at `place` that mend it. */
  readonly fixes: readonly { readonly title: string; readonly safe: boolean }[];
}

export interface SharedObject {
  /** What the provider calls it, such as "record set". */
  readonly noun?: string;
  /** Its id, or the arguments that name it. */
  readonly name: string;
  readonly addresses: readonly string[];
}

/** Both are a `Change.resource`. What lies between them, such as a local or a no-op, is skipped. */
export interface Dependency {
  readonly resource: string;
  readonly needs: string;
  /** The resource needs more than are listed. */
  readonly isOfMore?: true;
}

export interface ReviewNote {
  readonly message: string;
  readonly place?: SourcePlace;
}

export interface SourcePlace {
  /** Absolute, with `/`. */
  readonly path: string;
  readonly range: Range;
}
