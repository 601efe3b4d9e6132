import type { Fields } from "./schema";

/** What a major version's last binary adds for completion. It holds for that release alone, so no rule reads it. */
export interface CompletionPack {
  /** What a `provider` block takes. */
  readonly settings: Fields;
  /** By resource type and path, the values that the binary names where the source did not show them. */
  readonly values: Readonly<Record<string, ValuesByPath>>;
}

export type ValuesByPath = Readonly<Record<string, readonly string[]>>;
