import { instanceAddress, type InstanceKey } from "../../evaluation/block-instance";
import { evaluate } from "../../evaluation/expressions/evaluate";
import type { Scope } from "../../evaluation/expressions/scope";
import type { ModuleInstance, ResourceSite } from "../../evaluation/module-instance";
import type { Module, ModuleCall } from "../../modules/module";
import { parseExpression } from "../../syntax/parse";
import { literalText, unwrap } from "../../syntax/query";
import type { Expression } from "../../syntax/tree";
import { asInteger } from "../../values/convert";

const CALL_PREFIX = "module.";

/** A module call or a resource, such as `module.dns` or `aws_vpc.main`, with its instance key. */
export interface Segment {
  readonly name: string;
  readonly key: InstanceKey;
}

export type Address = readonly Segment[];

export function addressOf({ owner, resource, instance }: ResourceSite): string {
  return owner.addressOf(resource.address, instance.key);
}

export function segmentsOf({ owner, resource, instance }: ResourceSite): Address {
  return [...segmentsOfModule(owner), { name: resource.address, key: instance.key }];
}

export function segmentsOfModule({ caller }: ModuleInstance): Address {
  if (caller === undefined) return [];
  const own: Segment = { name: `module.${caller.name}`, key: caller.key };
  return [...segmentsOfModule(caller.parent), own];
}

export function addressText(address: Address): string {
  return address.map(({ name, key }) => instanceAddress(name, key)).join(".");
}

export function keylessText(address: Address): string {
  return address.map(({ name }) => name).join(".");
}

/** The address of each module around it, outermost first, and then its own. */
export function prefixesOf(address: Address): Address[] {
  return address.map((_, last) => address.slice(0, last + 1));
}

/** Of a text with no keys. */
export function segmentsIn(keyless: string): Address {
  return (keyless.match(/[^.]+\.[^.]+/g) ?? []).map((name) => ({ name, key: undefined }));
}

export function isCall({ name }: Segment): boolean {
  return name.startsWith(CALL_PREFIX);
}

export function callSegment({ name }: ModuleCall, key?: InstanceKey): Segment {
  return { name: CALL_PREFIX + name, key };
}

/** The call that a segment or an address within a module names, if the module has it. */
export function callNamed(module: Module, name: string): ModuleCall | undefined {
  return name.startsWith(CALL_PREFIX)
    ? module.calls.get(name.slice(CALL_PREFIX.length))
    : undefined;
}

/** The address that a reference starts with, and the attribute after it. Undefined where a key is not known. */
export function readAddress(
  written: Expression | undefined,
  scope: Scope,
): { address: Address; attribute: string | undefined } | undefined {
  // JSON has it in quotes.
  const quoted = literalText(written);
  const expression = quoted ? parseExpression(quoted, "modern").expression : written;
  const reference = expression && unwrap(expression);
  if (reference?.kind !== "traversal" || reference.source.kind !== "variable") return undefined;
  const address: Segment[] = [];
  let kind: string | undefined = reference.source.name;
  for (const step of reference.steps) {
    const last = address.at(-1);
    if (step.kind === "index" && last) {
      const value = evaluate(step.key, scope);
      const key = value.kind === "string" ? value.text : asInteger(value);
      if (key === undefined || value.sensitive) return undefined;
      address.splice(-1, 1, { ...last, key });
    } else if (step.kind !== "member") {
      return undefined;
    } else if (kind !== undefined) {
      address.push({ name: `${kind}.${step.name}`, key: undefined });
      kind = undefined;
    } else if (last && isCall(last)) {
      kind = step.name;
    } else {
      return { address, attribute: step.name };
    }
  }
  return { address, attribute: undefined };
}
