import type { Shown, ValuePath } from "../diff/shown";

export type Action =
  | "delete"
  | "replace"
  | "forget"
  | "update"
  /** The source was edited, and the provider will plan nothing for it. */
  | "ignored"
  | "create"
  | "import"
  | "move"
  | "read"
  /** One that we do not know, which `steps` names. With no steps, only a real plan can tell. */
  | "other"
  | "no-op";

/** What a plan does with one instance, as plain data. */
export interface InstanceChange {
  readonly address: string;
  /** Empty in the root module. */
  readonly module: string;
  /** The address with no instance key, neither its own nor a module's. */
  readonly resource: string;
  readonly action: Action;
  /** Terraform's own actions in their order, which tells the two kinds of replacement apart. */
  readonly steps: readonly string[];
  /** Why, in words, such as "its key is not in for_each". */
  readonly reason?: string;
  /** Only a real plan can tell whether it comes about. `reason` says what it rests on. */
  readonly isUncertain?: true;
  /** A move or an import can come with any action. */
  readonly movedFrom?: string;
  readonly importedFrom?: Shown;
  readonly deposed?: string;
  /** Set where this stands for a number of instances that is not known yet, with why. */
  readonly unknownCount?: string;
  readonly before: Shown;
  readonly after: Shown;
  readonly forcesReplacement?: readonly ValuePath[];
  /** Where `after` holds an edit that the provider will not apply. */
  readonly ignored?: readonly ValuePath[];
}
