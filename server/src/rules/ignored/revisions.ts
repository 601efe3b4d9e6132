import type { BlockInstance } from "../../evaluation/block-instance";
import type { ModuleInstance } from "../../evaluation/module-instance";
import {
  attributeOf,
  blocksGenerating,
  blocksOf,
  generatedType,
  leadingNames,
  literalText,
} from "../../syntax/query";
import type { Block } from "../../syntax/tree";
import { descendants } from "../../syntax/walk";
import { asText } from "../../values/convert";
import { fingerprint, isWhollyKnown } from "../../values/inspect";
import type { Value } from "../../values/value";
import { identityNames } from "../../knowledge/identity";
import { type KnownResource, nativeForm, type RuleContext } from "../context";

/** One deployed instance, before and after the edits since the baseline. */
export interface Revision {
  readonly module: ModuleInstance;
  readonly before: BlockInstance;
  readonly after: BlockInstance;
  /** The addresses of resources that are new, and so unknown when the plan is made. */
  readonly created: readonly string[];
}

/** What an argument or a nested block amounts to, in a form that can be compared. */
export interface Content {
  /** Equal for equal content. Undefined where nothing can be said. */
  readonly print: string | undefined;
  /** How many values it holds, with the nested ones; undefined where that is not known. */
  readonly size: number | undefined;
  readonly isKnown: boolean;
}

const ABSENT: Content = { print: "", size: 0, isKnown: true };
const MYSTERY: Content = { print: undefined, size: undefined, isKnown: false };

/** The instances that had blocks of a type before the edits, and that the edits do not replace anyway. */
export function revisionsOf(
  context: RuleContext,
  resource: KnownResource,
  type: string,
): Revision[] {
  const earlierForm = context.earlierModule?.resources.get(resource.address);
  if (!earlierForm || blocksGenerating(nativeForm(earlierForm, resource.facts), type).length === 0)
    return [];
  const { identity, replacedBy = [] } = resource.facts;
  const replacing = [...(identity ? identityNames(identity) : []), ...replacedBy];
  return context.atHand.flatMap((module) => {
    const earlier = context.earlier(module);
    const old = earlier?.module.resources.get(resource.address);
    if (!earlier || !old || !earlier.module.isCertain(old.address)) return [];
    const created = [...module.module.resources.values()]
      .filter(({ address, isData }) => !isData && !earlier.module.resources.has(address))
      .map(({ address }) => module.addressOf(address));
    const byKey = new Map(
      earlier
        .instancesOf({ ...old, block: nativeForm(old, resource.facts) })
        ?.map((instance) => [instance.key, instance]),
    );
    return (module.instancesOf(resource) ?? []).flatMap((after) => {
      const before = byKey.get(after.key);
      const isKept =
        before &&
        replacing.every(
          (name) => contentOfField(before, name).print === contentOfField(after, name).print,
        );
      return isKept ? [{ module, before, after, created }] : [];
    });
  });
}

export function fieldNames({ body }: BlockInstance): string[] {
  const names = body.items.map((item) =>
    item.kind === "block" ? generatedType(item) : item.name.text,
  );
  return [...new Set(names)].sort();
}

export function contentOfField(instance: BlockInstance, name: string): Content {
  if (attributeOf(instance.body, name)) return contentOfValue(instance.value(name));
  const blocks = instance.nested(name);
  return blocks
    ? joined(blocks.map((block) => contentOfFields(block, fieldNames(block))))
    : MYSTERY;
}

export function contentOfFields(instance: BlockInstance, names: readonly string[]): Content {
  const parts = names.map((name) => {
    const content = contentOfField(instance, name);
    return content.print ? { ...content, print: `${name}=${content.print}` } : content;
  });
  return joined(parts.filter(({ print }) => print !== ""));
}

/** Providers see no difference between null, "" and an empty list, nor between 1 and "1". */
function contentOfValue(value: Value): Content {
  if ("items" in value) return joined(value.items.map(contentOfValue));
  // git may hold a file with other line ends than the working copy has.
  const text = asText(value)?.replaceAll("\r\n", "\n");
  if (value.kind === "null" || text === "") return ABSENT;
  return {
    print: text === undefined ? fingerprint(value) : JSON.stringify(text),
    size: 1,
    isKnown: isWhollyKnown(value),
  };
}

/** Without regard to order: most of these are sets. */
function joined(parts: readonly Content[]): Content {
  if (parts.length === 0) return ABSENT;
  const [prints, sizes] = [parts.map(({ print }) => print), parts.map(({ size }) => size)];
  return {
    print: prints.every((print) => print !== undefined)
      ? `[${prints.sort().join(",")}]`
      : undefined,
    size: sizes.every((size) => size !== undefined)
      ? sizes.reduce((sum, size) => sum + size, 0)
      : undefined,
    isKnown: parts.every(({ isKnown }) => isKnown),
  };
}

/** Whether `ignore_changes` covers a nested block, so that its edits are meant to plan nothing. */
export function ignoresChanges(resource: Block, name: string): boolean {
  return blocksOf(resource, "lifecycle").some((lifecycle) => {
    const list = attributeOf(lifecycle, "ignore_changes")?.value;
    const entries = (list ? descendants(list) : []).map(
      (entry) => literalText(entry)?.split(".")[0] ?? leadingNames(entry)[0],
    );
    return entries.some((entry) => entry === name || entry === "all" || entry === "*");
  });
}
