import type { Field } from "../schema";
import type { Availability } from "./availability";

export type Slots = Readonly<Record<string, Slot>>;

/** A name that a body or an object takes: a provider's field, a module's variable, or one of Terraform's own. */
export interface Slot extends Field {
  readonly fields?: Slots;
  readonly summary?: string;
  readonly available?: Availability;
  /** Of a block: what each of its labels stands for. */
  readonly labels?: readonly string[];
  /** The values that its first label takes. */
  readonly kinds?: readonly string[];
  /** Of a block: it takes further names, such as a provider's. Its `holds` then speaks of those. */
  readonly isOpen?: true;
  /** Of a block: names that it takes, but that are too rare to offer. */
  readonly unlisted?: Slots;
  /** Of an open block: the names that it refuses all the same. */
  readonly reserved?: {
    readonly arguments?: readonly string[];
    readonly blocks: readonly string[];
  };
  /** Of a constant: the versions in which it may use variables, locals and functions after all. */
  readonly computable?: Availability;
  /** What its value is, where that is not any expression. A keyword is one of `allowed`, without quotes. */
  readonly holds?: "constant" | "keyword" | "type" | "address" | "provider" | "field" | "source";
}

export function argument(summary: string, more: Slot = {}): Slot {
  return { summary, ...more };
}

/** An argument that can refer to nothing. */
export function constant(type: "string" | "bool", summary: string, more: Slot = {}): Slot {
  return { type, summary, holds: "constant", ...more };
}

export function keyword(allowed: readonly string[], summary: string, more: Slot = {}): Slot {
  return { allowed, summary, holds: "keyword", ...more };
}

export function block(summary: string, fields: Slots, more: Slot = {}): Slot {
  return { summary, form: "block", nesting: "list", fields, ...more };
}

export function soleBlock(summary: string, fields: Slots, more: Slot = {}): Slot {
  return block(summary, fields, { nesting: "single", ...more });
}
