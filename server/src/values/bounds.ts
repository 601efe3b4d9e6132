import { compare } from "./numbers/float";
import type { Bounds, Value } from "./value";

function boundsOf(value: Value): Bounds | undefined {
  if (value.kind === "number") return { least: value.float, greatest: value.float };
  return value.kind === "unknown" && value.type?.kind === "number" ? value.bounds : undefined;
}

/** The bounds of a number that is one of these two. */
export function boundsOfEither(left: Value, right: Value): Bounds | undefined {
  const [a, b] = [boundsOf(left), boundsOf(right)];
  if (a === undefined || b === undefined) return undefined;
  return {
    least: compare(a.least, b.least) <= 0 ? a.least : b.least,
    greatest: compare(a.greatest, b.greatest) >= 0 ? a.greatest : b.greatest,
  };
}

/** -1 or 1 where all that the left can be is less, or greater, than all that the right can be. */
export function compareBounds(left: Value, right: Value): -1 | 1 | undefined {
  const [a, b] = [boundsOf(left), boundsOf(right)];
  if (a === undefined || b === undefined) return undefined;
  if (compare(a.greatest, b.least) < 0) return -1;
  return compare(a.least, b.greatest) > 0 ? 1 : undefined;
}
