/**
 * Proof that Terraform does not know a value when it plans. An operation passes the proof on only
 * where no unknown input and no refinement could decide its result, so `derive` drops it by default.
 */
import { unknownsIn } from "./inspect";
import { typeOf } from "./type";
import type { Value, Wait } from "./value";

/** The first proof in any part of the values. */
export function waitIn(...values: readonly Value[]): Wait | undefined {
  for (const value of values) {
    for (const { wait } of unknownsIn(value)) if (wait) return wait;
  }
  return undefined;
}

/** Where the plan knows nothing of the value that we do not. */
export function waitOfWhole(value: Value): Wait | undefined {
  return value.kind === "unknown" && value.wait?.extent === "whole" ? value.wait : undefined;
}

/** Where not even the length is known. The type of a tuple or an object gives that away. */
export function waitOfLength(value: Value): Wait | undefined {
  const { kind } = typeOf(value);
  return kind === "tuple" || kind === "object" ? undefined : waitOfWhole(value);
}

/** For an operation that any one operand may decide: each unknown in them must wait. */
export function waitOfAll(...values: readonly Value[]): Wait | undefined {
  let first: Wait | undefined;
  for (const value of values) {
    for (const unknown of unknownsIn(value)) {
      const wait = waitOfWhole(unknown);
      if (wait === undefined) return undefined;
      first ??= wait;
    }
  }
  return first;
}

export function wholly(wait: Wait | undefined): Wait | undefined {
  return wait && { ...wait, extent: "whole" };
}

export function partly(wait: Wait | undefined): Wait | undefined {
  return wait && { ...wait, extent: "part" };
}

/** For a result that holds all that the value does, in another shape. */
export function waitOfContents(value: Value): Wait | undefined {
  return waitOfLength(value) ?? partly(waitIn(value));
}
