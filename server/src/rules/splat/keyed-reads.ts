import { isCheckedStatically, type Read } from "../../analysis/reads";
import { collectionOf, repetitionOf } from "../../evaluation/block-instance";
import { dottedRun } from "../../evaluation/expressions/traversals";
import { testsOf } from "../../evaluation/guards";
import type { Addressed } from "../../evaluation/validation";
import { splitAddress } from "../../modules/addresses";
import { asCall } from "../../syntax/query";
import type { Expression, IndexStep, MemberStep, Span } from "../../syntax/tree";
import { pathTo } from "../../syntax/walk";

/** A read of one instance of a repeated block. */
export interface KeyedRead extends Read {
  readonly target: Addressed;
  /** Undefined within `element()`, which wraps around and so takes any instance. */
  readonly key: IndexStep | MemberStep | undefined;
  /** From the address to the key. */
  readonly span: Span;
}

/** Reads `x[key]`, `x.*.id[key]` and `element(x[*].id, n)`, unless an error in it would go unnoticed. */
export function asKeyedRead(read: Read): KeyedRead | undefined {
  const { root, steps, invalidStep, expression } = read;
  const [first, ...rest] = steps;
  const target = "element" in root ? root.instancesOf : undefined;
  if (!target || !first || invalidStep || splitAddress(expression)?.address !== target.address)
    return undefined;
  if (isCheckedStatically(read, first) || mayGoUnnoticed(read)) return undefined;

  const key = first.kind === "splat" ? first.dotted && rest[dottedRun(rest)] : first;
  if (first.kind === "splat" && root.kind !== "list") return undefined;
  if (key && key.kind !== "splat")
    return { ...read, target, key, span: { start: expression.start, end: key.end } };
  const call = asCall(pathTo(read.attribute.value, expression).at(-2), "element");
  return !key && call?.args[0] === expression
    ? { ...read, target, key: undefined, span: expression }
    : undefined;
}

/** A provider that nothing uses is never configured, and a message matters only once its check fails. */
export function mayGoUnnoticed({ blocks, attribute, guards }: Read): boolean {
  return (
    blocks[0]?.type.text === "provider" ||
    attribute.name.text === "error_message" ||
    guards.some(({ kind }) => kind === "catch")
  );
}

export function readsFirst({ key, root }: KeyedRead): boolean {
  const index = key?.kind === "index" ? key.key : undefined;
  return root.kind === "list" && index?.kind === "number" && index.digits === "0";
}

/** The expressions that decide whether the read is reached. */
export function decidersOf({ blocks, guards }: Read): Expression[] {
  const [top, ...nested] = blocks;
  const repeating = [top && repetitionOf(top)?.value, ...nested.map(collectionOf)];
  return [...repeating.filter((expression) => expression !== undefined), ...testsOf(guards)];
}
