import { type Splice, spliceOf } from "../../edits/splice";
import { requirementsBelow } from "../../edits/version-bounds";
import { fieldAt } from "../../knowledge/schema";
import { generatedType, unwrap } from "../../syntax/query";
import type { Expression } from "../../syntax/tree";
import { pathTo } from "../../syntax/walk";
import type { RuleContext } from "../context";
import type { Fix } from "../rule";
import { isOptionalSingle, ONE_SINCE } from "./instances";
import { type KeyedRead, readsFirst } from "./keyed-reads";

const TRY_SINCE = "0.12.20";

/** Makes each read give nothing where the instance is absent, at those places that can take that. */
export function tolerateAbsence(
  context: RuleContext,
  reads: readonly KeyedRead[],
): Fix | undefined {
  const rewrite = context.rewrite();
  const mended = reads.filter((read) => {
    const splice = tolerantRead(context, read);
    if (splice) rewrite.splice(read.file, [splice]);
    return splice !== undefined;
  });
  if (mended.length === 0) return undefined;
  return {
    title: "Give nothing where there is no instance",
    safe: mended.every(({ address }) => address.startsWith("output.")),
    changes: rewrite.finish(),
  };
}

function tolerantRead(context: RuleContext, read: KeyedRead): Splice | undefined {
  const { file, expression, key, target, attribute } = read;
  // Any other key that is absent is more likely a mistake than a switch.
  if (key === undefined || !readsFirst(read)) return undefined;
  const isSingle = isOptionalSingle(context, target);
  const others = read.steps.filter((step, position) => position > 0 && step !== key);
  const splat = `${target.address}[*]${others.map((step) => file.textOf(step)).join("")}`;
  const enclosing = pathTo(attribute.value, expression).slice(0, -1);
  const parent = enclosing.at(-1);
  if (isSingle && parent?.kind === "tuple" && parent.elements.length === 1)
    return spliceOf(parent, splat);

  if (!takesNull(context, read) || !enclosing.every((outer) => passesNullOn(outer, expression)))
    return undefined;
  const { versions } = context;
  const hasOne = versions.atLeast(ONE_SINCE) && requirementsBelow(versions, ONE_SINCE).length === 0;
  if (isSingle && hasOne) return spliceOf(expression, `one(${splat})`);
  return versions.atLeast(TRY_SINCE)
    ? spliceOf(expression, `try(${file.textOf(expression)}, null)`)
    : undefined;
}

/** A null would fail in its turn in a string, an operator or most functions. */
function passesNullOn(outer: Expression, read: Expression): boolean {
  const isWithin = ({ start, end }: Expression): boolean => start <= read.start && read.end <= end;
  if (outer.kind === "conditional") return !isWithin(outer.condition);
  if (outer.kind === "object") return outer.entries.some(({ value }) => isWithin(value));
  return unwrap(outer) !== outer;
}

function takesNull({ module, project }: RuleContext, read: KeyedRead): boolean {
  const { address, blocks, attribute } = read;
  if (attribute.name.text === "count" || attribute.name.text === "for_each") return false;
  const resource = module.resources.get(address);
  if (resource === undefined) return blocks.length <= 1;
  const types = blocks.slice(1).flatMap((block, depth) => {
    return blocks[depth]?.type.text === "dynamic" ? [] : generatedType(block);
  });
  const fields = project.schemaOf(module, resource)?.fields;
  const field = fields && fieldAt(fields, [...types, attribute.name.text].join("."));
  return field?.optional === true;
}
