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

/** Whether an origin or a fingerprint has the address, and not only one that begins or ends with it. */
export function holdsAddress(text: string, address: string): boolean {
  for (let at = text.indexOf(address); at >= 0; at = text.indexOf(address, at + 1)) {
    const [before, after] = [text.charAt(at - 1), text.charAt(at + address.length)];
    if (!/[\w.-]/.test(before) && !/[\w-]/.test(after)) return true;
  }
  return false;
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
