import type { Review } from "./review";

export interface TypedValue {
  readonly name: string;
  readonly text: string;
}

/** An environment of a root module. With no name, it is that root as it stands. */
export interface EnvironmentId {
  readonly root: string;
  readonly name?: string;
}

export interface EnvironmentChoice extends EnvironmentId {
  /** Tells it from the others that are offered. */
  readonly label: string;
  /** What gives it its inputs. It may be empty. */
  readonly description: string;
  readonly varFiles: readonly string[];
}

/** What a user tries in the panel. It reaches neither the disk nor the findings in the editor. */
export interface PreviewInputs {
  /** In place of a variable file. Its root may be a caller of the module that is shown. */
  readonly environment?: EnvironmentId;
  /** Absolute, with `/`. Undefined keeps the module's own choice, and null takes none. */
  readonly varFile?: string | null;
  /** Each as it would follow `-var name=`, but with no type, a variable reads it as its default is written. */
  readonly variables: readonly TypedValue[];
  /** By the attribute's address. A real plan takes none of them. */
  readonly dataValues?: readonly TypedValue[];
}

/** The instant preview of one module under one set of inputs. */
export interface PlanPreview {
  readonly review: Review;
  readonly variables: readonly PreviewVariable[];
  readonly dataValues: readonly PreviewDataValue[];
  readonly environments: readonly EnvironmentChoice[];
  /** The one of them that is in use. */
  readonly environment: EnvironmentChoice | undefined;
  readonly varFiles: readonly { readonly name: string; readonly path: string }[];
  /** The path of the one in use, besides those that load unasked, where no environment is. */
  readonly varFile: string | undefined;
  /** Whether the module is in a git revision that edits can be measured from. */
  readonly hasRevision: boolean;
}

export interface PreviewVariable {
  readonly name: string;
  readonly type: string;
  readonly description: string | undefined;
  /** As one would type it. Undefined where it has no value, or is secret. */
  readonly text: string | undefined;
  readonly isSecret: boolean;
  /** Where the value comes from, such as "default" or "prod.tfvars". */
  readonly source: string;
  /** Values that the module suggests: both booleans, or those that its validations and conditions name. */
  readonly suggestions: readonly string[];
  /** Why the value is refused. */
  readonly problem: string | undefined;
}

/** An attribute of a data source that the configuration reads. Its name is its address. */
export interface PreviewDataValue extends PreviewVariable {
  /** Whether a count or a for_each rests on it. */
  readonly decidesInstances: boolean;
}
