import { loopText, quoted } from "../../edits/code";
import { namer } from "../../edits/iteration";
import { type Splice, spliceOf } from "../../edits/splice";
import { isTestFile } from "../../modules/var-files";
import { literalText } from "../../syntax/query";
import type { IndexStep, Step } from "../../syntax/tree";
import { pathTo } from "../../syntax/walk";
import type { Mention, Reference } from "../navigation/mention";
import type { Keys } from "./keys";

/**
 * Gives a reference to a counted block the value that it had, order included, once the block has keys.
 * Undefined where Terraform takes only a plain address there, and none would do.
 */
export function referenceSplices(
  mention: Mention,
  reference: Reference,
  keys: Keys,
): Splice[] | undefined {
  const [step] = reference.rest;
  const isAddress =
    mention.role === "address" ||
    ["depends_on", "replace_triggered_by"].includes(reference.attribute.name.text);
  if (step?.kind !== "index") {
    const isUnaffected = isAddress || (step === undefined && isCounted(mention, reference));
    return isUnaffected ? [] : inOrder(mention, reference, keys);
  }

  const { kind, indexable, keyStep } = keys.keying;
  const key = keys.keys[literalIndex(step) ?? -1];
  // With a computed key, a read would wait for the whole module, which can close a cycle.
  const isModuleRead = mention.kind === "call" && !isTestFile(mention.file.path);
  if (key !== undefined && (isAddress || isModuleRead || kind !== "length"))
    return [spliceOf(step, `[${quoted(key)}]`)];
  if (isAddress) return undefined;
  if (kind === "optional") return inOrder(mention, reference, keys);
  const [before, after] = kind === "number" ? ["tostring(", ")"] : [`${indexable}[`, `]${keyStep}`];
  if (step.dotted) return [spliceOf(step, `[${before}${mention.file.textOf(step.key)}${after}]`)];
  return [
    spliceOf({ start: step.start, end: step.start + 1 }, `[${before}`),
    spliceOf({ start: step.end - 1, end: step.end }, `${after}]`),
  ];
}

function literalIndex({ key }: IndexStep): number | undefined {
  const digits = key.kind === "number" ? key.digits : literalText(key);
  return digits !== undefined && /^\d+$/.test(digits) ? Number(digits) : undefined;
}

/** `length` takes a map as it takes a list. */
function isCounted({ name }: Mention, { attribute, start }: Reference): boolean {
  const parent = pathTo(attribute.value, { start, end: name.end }).at(-2);
  return parent?.kind === "call" && parent.name.text === "length";
}

/** A map comes in the order of its keys, so a loop over the list puts the instances back in theirs. */
function inOrder({ name }: Mention, reference: Reference, { keying }: Keys): Splice[] {
  const { start, rest, attribute } = reference;
  const insertion = (at: number, text: string): Splice => ({ start: at, end: at, text });
  if (keying.kind === "optional") return [insertion(start, "values("), insertion(name.end, ")")];

  const item = namer(attribute)(keying.keyStep === "" ? "key" : "item");
  const opening = insertion(start, `[${loopText(item, keying.items)} `);
  const index = `[${item}${keying.keyStep}]`;
  const [splat] = rest;
  if (splat?.kind !== "splat") return [opening, insertion(name.end, `${index}]`)];
  const last = lastSplatted(rest) ?? splat;
  return [opening, spliceOf(splat, index), insertion(last.end, "]")];
}

/** `[*]` takes all the steps after it, and `.*` the dotted ones. */
function lastSplatted([splat, ...steps]: readonly Step[]): Step | undefined {
  if (splat?.kind === "splat" && !splat.dotted) return steps.at(-1);
  const end = steps.findIndex((step) => step.kind !== "member" && !step.dotted);
  return (end < 0 ? steps : steps.slice(0, end)).at(-1);
}
