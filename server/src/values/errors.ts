/**
 * The two ways in which an operation ends without a value: Terraform fails, or we cannot tell what it
 * does. `try` and `can` must tell them apart.
 */
import type { Span } from "../syntax/tree";
import { LimitReached } from "./limits";
import type { Type, Value } from "./value";

type KindName = Type["kind"] | Value["kind"];

/** What is wrong. `given` is the key, index or path at fault. It and `length` are absent near a secret. */
export type Fault =
  /** The two kinds are equal where the misfit lies further in, as in an element. */
  | { readonly kind: "wrong-type"; readonly expected: KindName; readonly found: KindName }
  /** An operand, a condition, a key, an argument or a collection is null. */
  | { readonly kind: "null" }
  /** An attribute or an element is read from something that has none, such as a string, a set or null. */
  | { readonly kind: "not-indexable"; readonly found: KindName }
  | { readonly kind: "missing-key" | "duplicate-key" | "missing-file"; readonly given?: string }
  /** A name is read from a list or a tuple, as from a resource that has `count`. */
  | { readonly kind: "attribute-of-list"; readonly given?: string }
  | { readonly kind: "index-out-of-range"; readonly given?: string; readonly length?: number }
  | { readonly kind: "inconsistent-branches"; readonly types: readonly [KindName, KindName] }
  /** Elements or arguments that must have one type have none in common. */
  | { readonly kind: "mixed-types" }
  | { readonly kind: "argument-count" }
  /** `needs` completes "It needs ...". */
  | { readonly kind: "bad-argument"; readonly needs: string }
  /** Each argument of `try` fails. */
  | { readonly kind: "no-alternative" }
  /** A template uses a name that it is not given. */
  | { readonly kind: "missing-variable"; readonly given?: string }
  | { readonly kind: "syntax"; readonly message: string }
  /** In a template that came from a string, or from the file at `path`. `at` lies in its text. */
  | {
      readonly kind: "in-template";
      readonly cause: Fault;
      readonly path?: string;
      readonly at?: Span;
    };

/** Something that Terraform is sure to reject, as plain data. */
export type EvaluationError = Fault & {
  /** Of the innermost expression, or step of a reference, that is at fault. */
  readonly span: Span;
  /** The function that rejects its arguments, if one does. */
  readonly functionName?: string;
  /** The keys that there are, where one is missing and no secret is near. */
  readonly keys?: readonly string[];
};

/** A fault on its way out of an evaluation. It is no `Error`, as `try` meets thousands and a stack trace is slow. */
export class ThrownFault {
  functionName: string | undefined;
  /** The position of the argument at fault. */
  argument: number | undefined;

  /** Without a `place`, the innermost expression that it passes through gives it one. */
  constructor(
    readonly fault: Fault,
    public place: Span | undefined,
    /** What lacks the key. */
    readonly among?: ReadonlyMap<string, unknown>,
  ) {}
}

/** Only for what Terraform is sure to reject. */
export function evaluationError(fault: Fault, place?: Span): never {
  throw new ThrownFault(fault, place);
}

export function missingKey(given: string, among: ReadonlyMap<string, unknown>): never {
  throw new ThrownFault({ kind: "missing-key", given }, undefined, among);
}

export function wrongType(expected: KindName, { kind: found }: Type | Value, place?: Span): never {
  evaluationError(
    found === "null" ? { kind: "null" } : { kind: "wrong-type", expected, found },
    place,
  );
}

export function badArgument(needs: string): never {
  evaluationError({ kind: "bad-argument", needs });
}

/** Gives a caught error a place, unless it has one, for throwing again. */
export function placedAt(place: Span | undefined, error: unknown): unknown {
  if (error instanceof ThrownFault) error.place ??= place;
  return error;
}

export function withoutValues(fault: Fault): Fault {
  if (fault.kind === "in-template") return { kind: fault.kind, cause: withoutValues(fault.cause) };
  if (fault.kind === "syntax") return { kind: fault.kind, message: "" };
  return "given" in fault ? { kind: fault.kind } : fault;
}

const UNSUPPORTED = new Error("What Terraform does here is beyond our knowledge.");

export function unsupported(): never {
  throw UNSUPPORTED;
}

export function isUnsupported(error: unknown): boolean {
  return error === UNSUPPORTED;
}

/** Gives undefined where Terraform raises an error. */
export function unlessError<T>(operation: () => T): T | undefined {
  try {
    return operation();
  } catch (error) {
    if (error instanceof ThrownFault) return undefined;
    throw error;
  }
}

/** Gives undefined where the outcome is beyond our knowledge. */
export function unlessUnsupported<T>(operation: () => T): T | undefined {
  try {
    return operation();
  } catch (error) {
    if (isUnsupported(error)) return undefined;
    throw error;
  }
}

/** For work outside an evaluation, where a reached limit has no expression to be noted against. */
export function unlessUnsupportedOrLimit<T>(operation: () => T): T | undefined {
  try {
    return operation();
  } catch (error) {
    if (isUnsupported(error) || error instanceof LimitReached) return undefined;
    throw error;
  }
}

/** A library's complaint does not prove that Go's counterpart would complain too. */
export function unsupportedIfThrows<T>(operation: () => T): T {
  try {
    return operation();
  } catch (error) {
    if (error instanceof LimitReached) throw error;
    return unsupported();
  }
}
