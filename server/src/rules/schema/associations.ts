import {
  bareText,
  blockText,
  bodyOfLines,
  commentText,
  fragmentText,
  freeName,
  numberText,
  patternText,
} from "../../edits/code";
import { iterationOf, namer } from "../../edits/iteration";
import { commandText, MIGRATION_BLOCKS_SINCE } from "../../edits/migration";
import { isList, listWithin } from "../../edits/repetition";
import { type Bindings, substitute } from "../../edits/substitution";
import { requireTerraform } from "../../edits/version-bounds";
import { collectionOf, repetitionOf } from "../../evaluation/block-instance";
import type { RemovedArgument } from "../../knowledge/facts";
import { attributeOf, isDynamic, iteratorName } from "../../syntax/query";
import type { Attribute, Block, Expression } from "../../syntax/tree";
import type { KnownResource, RuleContext } from "../context";
import type { Fix } from "../rule";

/** A list of ids in a nested block, which the provider no longer takes there. */
export interface InlineLinks {
  readonly resource: KnownResource;
  readonly removed: RemovedArgument;
  readonly block: Block;
  readonly content: Block;
  readonly attribute: Attribute;
}

/** Code by the association's argument name. */
type Arguments = ReadonlyMap<string, string>;

/** One new resource, and how an import block runs over its instances. */
interface Draft {
  readonly name: string;
  readonly locals?: string;
  readonly repetition?: string;
  readonly arguments: Arguments;
  readonly importOver?: string;
  readonly importArguments: Arguments;
}

/** A link that exists already must be imported, and one that does not must not be. */
export function toAssociations(
  context: RuleContext,
  links: InlineLinks,
  state: "deployed" | "new",
): Fix | undefined {
  const { resource, removed, attribute } = links;
  const { type } = removed.association;
  const drafts = draftsFor(context, links);
  if (drafts === undefined || (drafts.length === 0 && state === "new")) return undefined;

  const rewrite = context.rewrite().remove(resource.file, attribute);
  const canImport = context.versions.atLeast(MIGRATION_BLOCKS_SINCE) && context.isRoot;
  const paragraphs: string[] = [];
  const notes: string[] = [];
  for (const draft of drafts) {
    paragraphs.push(...(draft.locals ? [draft.locals] : []), resourceText(links, draft));
    if (state === "new") continue;
    const instruction = importInstruction(context, links, draft);
    paragraphs.push(canImport ? importText(links, draft) : commentText(...instruction));
    notes.push(
      canImport
        ? "Delete the import block where the link does not exist yet."
        : instruction.join(" "),
    );
  }
  if (canImport && notes.length > 0)
    notes.push(...requireTerraform(rewrite, context.module, MIGRATION_BLOCKS_SINCE));
  rewrite.insertBelow(resource.file, resource.block, ...paragraphs);
  return {
    title:
      state === "new"
        ? `Move to ${type}, where nothing is deployed yet`
        : `Move to ${type}, and import the deployed links`,
    safe: false,
    needsJudgement: state === "new",
    changes: rewrite.finish(),
    notes: [...new Set(notes)],
  };
}

function draftsFor(context: RuleContext, links: InlineLinks): Draft[] | undefined {
  const { module, standalone } = context;
  const { resource, removed, block, attribute } = links;
  const names = new Set<string>();
  const nextName = (): string => {
    const name = freeName(
      resource.name,
      (candidate) =>
        names.has(candidate) || module.resources.has(`${removed.association.type}.${candidate}`),
    );
    names.add(name);
    return name;
  };
  const list = listWithin(attribute.value, standalone.scope);
  if (list.kind === "keyword") return [];
  const isPlain =
    list.kind === "tuple" &&
    !isDynamic(block) &&
    !list.elements.some((id) => isList(id, standalone.scope));
  const drafts = isPlain
    ? list.elements.map((id) => mirrorParent(links, id, nextName()))
    : [overAllLinks(context, links, list, nextName())];
  return drafts.every((draft) => draft !== undefined) ? drafts : undefined;
}

/** For one id of a literal list: an association for each instance of the parent. */
function mirrorParent(links: InlineLinks, id: Expression, name: string): Draft | undefined {
  const { file, block } = links.resource;
  const repetition = repetitionOf(block);
  const argumentsWith = (key: string | undefined, bindings: Bindings): Arguments | undefined =>
    argumentsOf(links, key, bindings, codeWith(links, id, bindings));
  if (repetition?.name.text !== "count") {
    const shared = argumentsWith(repetition && "each.key", {});
    const collection = repetition && bareText(file, repetition.value);
    return (
      shared && {
        name,
        repetition: collection && `for_each = ${collection}`,
        arguments: shared,
        importOver: collection,
        importArguments: shared,
      }
    );
  }
  const count = numberText(file, repetition.value);
  const [own, imported] = [
    argumentsWith("count.index", {}),
    argumentsWith("each.key", { "count.index": "each.key" }),
  ];
  return (
    own &&
    imported && {
      name,
      repetition: `count = ${count}`,
      arguments: own,
      importOver: `range(${count})`,
      importArguments: imported,
    }
  );
}

/** For anything else: a local that lists every link, by parent, block and position. */
function overAllLinks(
  { module }: RuleContext,
  links: InlineLinks,
  list: Expression,
  name: string,
): Draft | undefined {
  const { resource, removed, block } = links;
  const { file } = resource;
  const free = namer(resource.block);
  const repetition = repetitionOf(resource.block);
  const parent = repetition && iterationOf(file, repetition, resource.block);
  const [loops, keys] = parent ? [[parent.loop], [parent.loopKey]] : [[], []];
  const bindings = { ...parent?.inLoop };

  const collection = collectionOf(block);
  if (collection) {
    const [key, value] = [free("block_key"), free("block")];
    loops.push(`${key}, ${value} in ${codeWith(links, collection, bindings)}`);
    keys.push(key);
    Object.assign(bindings, {
      [`${iteratorName(block)}.key`]: key,
      [`${iteratorName(block)}.value`]: value,
    });
  }
  const ids = codeWith(links, list, bindings);
  const [position, id] = [free("position"), free("id")];
  const fields = argumentsOf(links, parent?.loopKey, bindings, id);
  if (ids === undefined || fields === undefined) return undefined;
  // The argument took null for "none"; a loop does not.
  loops.push(
    `${position}, ${id} in ${list.kind === "tuple" ? `flatten(${ids})` : `coalesce(${ids}, [])`}`,
  );

  // A set's key is its element, which for a dynamic block may be a whole object.
  const keyParts = [...keys, position].map((key) =>
    key === keys.at(-1) && collection
      ? (fields.get(Object.keys(removed.association.fromBlock)[0] ?? "") ?? key)
      : key,
  );
  const entry = [
    `key = "${keyParts.map(fragmentText).join("/")}"`,
    ...[...fields].map(([field, code]) => `${field} = ${code}`),
  ];
  const nested = loops.reduceRight(
    (inner, loop) => `[\nfor ${loop} : ${inner}\n]`,
    `{${bodyOfLines(entry)}}`,
  );
  const local = freeName(`${name}_${removed.association.itemArgument}s`, (candidate) =>
    module.locals.has(candidate),
  );
  const shared = new Map([...fields.keys()].map((field) => [field, `each.value.${field}`]));
  const byKey = `{ for link in local.${local} : link.key => link }`;
  return {
    name,
    locals: blockText("locals", `${local} = flatten(${nested})`),
    repetition: `for_each = ${byKey}`,
    arguments: shared,
    importOver: byKey,
    importArguments: shared,
  };
}

function argumentsOf(
  links: InlineLinks,
  parentKey: string | undefined,
  bindings: Bindings,
  id: string | undefined,
): Arguments | undefined {
  const { resource, removed, content } = links;
  const { parentArgument, fromBlock, itemArgument } = removed.association;
  const code = new Map([
    [parentArgument, `${resource.address}${parentKey ? `[${parentKey}]` : ""}.id`],
  ]);
  for (const [argument, field] of Object.entries(fromBlock)) {
    const value = attributeOf(content, field)?.value;
    const text = value && codeWith(links, value, bindings);
    if (text === undefined) return undefined;
    code.set(argument, text);
  }
  return id === undefined ? undefined : code.set(itemArgument, id);
}

function codeWith(
  { resource }: InlineLinks,
  expression: Expression,
  bindings: Bindings,
): string | undefined {
  const splices = substitute(expression, bindings);
  return splices && bareText(resource.file, expression, splices);
}

function resourceText({ resource, removed }: InlineLinks, draft: Draft): string {
  const provider = attributeOf(resource.block, "provider");
  const meta = [provider && resource.file.textOf(provider), draft.repetition].filter(
    (line) => line !== undefined,
  );
  const lines = [...draft.arguments].map(([name, code]) => `${name} = ${code}`);
  return blockText(
    `resource "${removed.association.type}" "${draft.name}"`,
    ...meta,
    ...(meta.length > 0 ? [""] : []),
    ...lines,
  );
}

function importText({ removed: { association } }: InlineLinks, draft: Draft): string {
  const id = patternText(association.importId, (name) => draft.importArguments.get(name) ?? "");
  const address = `${association.type}.${draft.name}`;
  const target = draft.importOver
    ? [`for_each = ${draft.importOver}`, `to = ${address}[each.key]`]
    : [`to = ${address}`];
  const caveat = commentText(
    "Adopts what is deployed. Delete this where the link does not exist yet.",
  );
  return `${caveat}\n${blockText("import", ...target, `id = ${id}`)}`;
}

function importInstruction(
  { atHand, versions }: RuleContext,
  { removed: { association } }: InlineLinks,
  draft: Draft,
): string[] {
  const address = `${atHand[0]?.prefix ?? ""}${association.type}.${draft.name}${draft.repetition ? "[KEY]" : ""}`;
  const id = association.importId.replace(/\{(\w+)\}/g, (_, name: string) => name.toUpperCase());
  return [
    'Import each link that is deployed, or the apply stops at "already exists":',
    `  ${commandText(versions, "import", address, id)}`,
  ];
}
