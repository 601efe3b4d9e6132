/**
 * The text that says how an unknown value is computed. It is an address, such as `var.x`, or an operation
 * on the fingerprints of other values, such as `index(?12:aws_vpc.main,"id")`. Only this file spells that.
 */
import type { Value } from "./value";

export const ELEMENT_READ = "index";

const MEMBER_READ = new RegExp(String.raw`^${ELEMENT_READ}\(\?\d+:(.*),"(\w+)"\)$`);
const LENGTH = /\?\d+:/g;

export function originOfOperation(operation: string, operandPrints: readonly string[]): string {
  return `${operation}(${operandPrints.join()})`;
}

/** The length keeps an origin's own punctuation from being mistaken for that around it. */
export function printOfOrigin(origin: string): string {
  return `?${origin.length}:${origin}`;
}

/** For an unknown that was read from another: the origin of that one, and the name. */
export function memberReadBy(value: Value): { holder: string; name: string } | undefined {
  const [, holder, name] = (value.kind === "unknown" && MEMBER_READ.exec(value.origin ?? "")) || [];
  return holder === undefined || name === undefined ? undefined : { holder, name };
}

/** The names of all that an origin is made of, in the order in which they are read. */
export function namesInOrigin(origin: string): string[] {
  return origin.match(/[\w-]+/g) ?? [];
}

/** With other text in place of some addresses. Undefined where that changes nothing. */
export function restated(
  origin: string,
  addresses: RegExp,
  textFor: (address: string) => string | undefined,
): string | undefined {
  const bare = origin.replace(LENGTH, "?");
  const changed = bare.replace(addresses, (address) => textFor(address) ?? address);
  return changed === bare ? undefined : changed;
}
