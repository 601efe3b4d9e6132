/** A Terraform value. Values are immutable. */
export type Value =
  NullValue | StringValue | NumberValue | BoolValue | SequenceValue | MappingValue | UnknownValue;

export interface NullValue {
  readonly kind: "null";
}

export interface StringValue {
  readonly kind: "string";
  readonly text: string;
}

export interface NumberValue {
  readonly kind: "number";
}

export interface BoolValue {
  readonly kind: "bool";
  readonly truth: boolean;
}

export interface SequenceValue {
  readonly kind: "tuple" | "list" | "set";
  /** In Terraform's order of iteration. */
  readonly items: readonly Value[];
}

export interface MappingValue {
  readonly kind: "object" | "map";
  /** In Terraform's order of iteration: sorted by key. */
  readonly entries: ReadonlyMap<string, Value>;
}

/**
 * - `apply`: it comes from a resource or data source.
 * - `input`: it comes from a variable that nobody gave a value.
 * - `opaque`: it is beyond our knowledge, or Terraform would fail on it.
 */
export type UnknownCause = "apply" | "input" | "opaque";

export interface UnknownValue {
  readonly kind: "unknown";
  readonly cause: UnknownCause;
  /** How it is computed. Two unknown values with the same origin are equal. */
  readonly origin?: string;
  /** The attributes that are known although the whole is not, as with a resource. */
  readonly member?: (name: string) => Value | undefined;
}
