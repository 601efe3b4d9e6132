/** The names of arguments, blocks and an object's attributes. */
import { itemsAt } from "../../analysis/fields";
import { summaryOf } from "../../analysis/validators/wording";
import { dynamicBlock } from "../../knowledge/language/meta-arguments";
import type { Slot, Slots } from "../../knowledge/language/slot";
import { isComputedOnly, isReplacementKnown, takesBlocks } from "../../knowledge/schema";
import type { Module } from "../../modules/module";
import { throughLocals } from "../../modules/references";
import { attributeOf, isDynamic, leadingNames, literalText, nameOf } from "../../syntax/query";
import type { Expression, Item, ObjectLiteral } from "../../syntax/tree";
import { expressionsWithin } from "../../syntax/walk";
import { showKey } from "../../values/show";
import { typeTextOf } from "../type-text";
import { type Cursor, isOffered } from "./cursor";
import { providerNames } from "./providers";
import { type BodySlots, slotOf, slotsAt } from "./slots";
import type { Suggestion } from "./suggestion";

const DYNAMIC_SNIPPET = 'dynamic "$1" {\n\tfor_each = $2\n\n\tcontent {\n\t\t$0\n\t}\n}';
/** Their first label has suggestions. */
const HAVE_KNOWN_LABELS = new Set(["resource", "data", "provider", "provisioner", "backend"]);

export function itemSuggestionsAt(cursor: Cursor): Suggestion[] {
  const parent = cursor.blocks.at(-1);
  if (parent?.type.text === "required_providers") return requirementsAt(cursor);
  const body = slotsAt(cursor);
  const isExcluded = excludedAt(cursor, body);
  const open = (slots: Slots): [string, Slot][] =>
    Object.entries(slots).filter(
      ([name, slot]) => hasRoomFor(cursor, name, slot) && !isExcluded(name, slot),
    );

  const given = open(body.given).map(([name, slot]): Suggestion => {
    const suggestion = suggestionFor(cursor, name, slot);
    const effect = effectOf(cursor, body, name, slot);
    return { ...suggestion, detail: [suggestion.detail, effect].filter(Boolean).join(", ") };
  });
  const isLocalCall =
    parent?.type.text === "module" &&
    literalText(attributeOf(parent, "source")?.value)?.startsWith(".");
  const own = open(body.own)
    .filter(([name]) => !(isLocalCall && name === "version"))
    .map(([name, slot]): Suggestion => {
      const suggestion = suggestionFor(cursor, name, slot);
      return given.length > 0 && !slot.required ? { ...suggestion, rank: "later" } : suggestion;
    });
  const canGenerate = body.path && Object.values(body.given).some(takesBlocks);
  return [...given, ...own, ...(canGenerate ? dynamicAt(cursor) : [])];
}

/** What a later change to a resource's field does. */
function effectOf(
  cursor: Cursor,
  { path }: BodySlots,
  name: string,
  slot: Slot,
): string | undefined {
  const [block] = cursor.blocks;
  if (block?.type.text !== "resource" || path === undefined) return undefined;
  const { replacedBy } = cursor.project.knowledge.resource(block.labels[0]?.text ?? "") ?? {};
  const replaces = isReplacementKnown(slot) ? slot.forceNew : replacedBy?.includes(path[0] ?? name);
  if (replaces === undefined) return "may replace";
  return replaces ? "replaces" : undefined;
}

function hasRoomFor(cursor: Cursor, name: string, slot: Slot): boolean {
  if (isComputedOnly(slot) || !isOffered(cursor, slot)) return false;
  const written = cursor.siblings.filter((item) => nameOf(item) === name);
  if (written.some(({ kind }) => kind === "attribute")) return false;
  const most = slot.nesting === "single" || !takesBlocks(slot) ? 1 : (slot.maxItems ?? Infinity);
  return written.filter((item) => item.kind === "block" && !isDynamic(item)).length < most;
}

function suggestionFor(cursor: Cursor, name: string, slot: Slot): Suggestion {
  const isNeeded = slot.required && !cursor.siblings.some((item) => nameOf(item) === name);
  const bare = describe(name, { ...slot, required: isNeeded || undefined });
  // The rest of it is written already.
  if (/^\s*[="{]/.test(cursor.after)) return bare;
  if (!takesBlocks(slot)) return { ...bare, ...assignmentOf(name, slot) };
  const hasKnownLabel = slot.labels !== undefined && HAVE_KNOWN_LABELS.has(name);
  const labels = (slot.labels ?? []).map((label, index) =>
    index === 0 && hasKnownLabel ? '"$1"' : `"\${${index + 1}:${label}}"`,
  );
  const snippet = `${[name, ...labels].join(" ")} {\n\t$0\n}`;
  return { ...bare, snippet, followUp: hasKnownLabel ? "suggestions" : undefined };
}

function describe(name: string, slot: Slot): Suggestion {
  const shape = takesBlocks(slot) ? "block" : typeTextOf(slot);
  const usualRank = slot.required ? "first" : "usual";
  return {
    label: name,
    kind: takesBlocks(slot) ? "block" : "argument",
    detail: [slot.required && "required", shape].filter(Boolean).join(", "),
    summary: slot.summary ?? summaryOf(slot),
    rank: slot.deprecated ? "last" : usualRank,
    isDeprecated: slot.deprecated,
  };
}

function assignmentOf(name: string, { type, allowed, holds }: Slot): Partial<Suggestion> {
  const hasChoices = type === "bool" || holds === "type" || (allowed?.length ?? 0) > 0;
  return { text: `${showKey(name)} = `, followUp: hasChoices ? "suggestions" : undefined };
}

function dynamicAt(cursor: Cursor): Suggestion[] {
  const slot = dynamicBlock({});
  if (!isOffered(cursor, slot)) return [];
  const bare: Suggestion = { ...describe("dynamic", slot), rank: "later" };
  return [
    /^\s*"/.test(cursor.after)
      ? bare
      : { ...bare, snippet: DYNAMIC_SNIPPET, followUp: "suggestions" },
  ];
}

/** The label of a dynamic block. */
export function generatedTypesAt(cursor: Cursor): Suggestion[] {
  const body = slotsAt(cursor);
  const isExcluded = excludedAt(cursor, body);
  return Object.entries(body.given)
    .filter(
      ([name, slot]) =>
        takesBlocks(slot) && hasRoomFor(cursor, name, slot) && !isExcluded(name, slot),
    )
    .map(([name, slot]) => describe(name, slot));
}

function requirementsAt(cursor: Cursor): Suggestion[] {
  const written = cursor.siblings.map(nameOf);
  return providerNames(cursor)
    .filter(({ label }) => !written.includes(label))
    .map((provider) => {
      const source = cursor.project.knowledge.provider(provider.label)?.source;
      if (!source || !cursor.versions.atLeast("0.13") || cursor.after.includes("="))
        return provider;
      return {
        ...provider,
        snippet: `${provider.label} = {\n\tsource  = "${source}"\n\tversion = "$1"\n}`,
      };
    });
}

/** The keys that an object lacks. `object` is read only up to the cursor. */
export function keysAt(cursor: Cursor, object: ObjectLiteral, members: Slots): Suggestion[] {
  const whole = expressionsWithin(cursor.items).find(
    ({ kind, start }) => kind === "object" && start === object.start,
  );
  const entries = [
    ...object.entries.slice(0, -1),
    ...(whole?.kind === "object" ? whole.entries : []),
  ];
  const written = entries.map(({ key }) => literalText(key));
  const hasValue = /^\s*[=:]/.test(cursor.after);
  return Object.entries(members)
    .filter(
      ([name, slot]) => !written.includes(name) && !isComputedOnly(slot) && isOffered(cursor, slot),
    )
    .map(([name, slot]) => ({
      ...describe(name, { ...slot, form: "objects" }),
      ...(hasValue ? {} : assignmentOf(name, slot)),
    }));
}

type Test = (name: string, slot: Slot) => boolean;

/** Tells the names that conflict with what is written, by their own word or by the other's. */
export function excludedAt(cursor: Cursor, { own, given, path = [] }: BodySlots): Test {
  const { siblings, blocks } = cursor;
  const pathOf = (name: string): string => [...path, name].join(".");
  // Terraform's own arguments conflict even when they are null.
  const set = siblings
    .filter((item) => slotOf(own, nameOf(item)) ?? isAlwaysSet(cursor, item))
    .map(nameOf);
  const setPaths = new Set(set.map(pathOf));
  const refused = new Set(
    set.flatMap((name) => rivalsOf(slotOf(own, name) ?? slotOf(given, name), pathOf(name))),
  );

  const resource = blocks.find(({ type }) => type.text === "resource" || type.text === "data");
  const isSet = (rival: string): boolean =>
    setPaths.has(rival) ||
    (resource !== undefined && itemsAt(resource, rival).some((item) => isAlwaysSet(cursor, item)));
  return (name, slot) => refused.has(pathOf(name)) || rivalsOf(slot, pathOf(name)).some(isSet);
}

function rivalsOf({ conflictsWith = [], exactlyOneOf = [] }: Slot = {}, ownPath: string): string[] {
  return [...conflictsWith, ...exactlyOneOf].filter((path) => path !== ownPath);
}

/** Modules often write both of two rivals, each under its own condition. */
function isAlwaysSet({ module, file }: Cursor, item: Item): boolean {
  if (item.kind === "block") return !isDynamic(item);
  return !mayBeNull(module, throughLocals(module, file, item.value).expression);
}

function mayBeNull(module: Module, value: Expression): boolean {
  switch (value.kind) {
    case "keyword":
      return value.value === null;
    case "conditional":
      return true;
    case "call":
      return ["try", "lookup", "one"].includes(value.name.text);
    case "traversal": {
      const [root, name = ""] = leadingNames(value);
      // An attribute of an input, or of an element of one, is commonly optional.
      if (root !== "var") return name === "value";
      const variable = module.variables.get(name)?.block;
      const fallback = variable && attributeOf(variable, "default")?.value;
      return value.steps.length > 1 || (fallback !== undefined && mayBeNull(module, fallback));
    }
    default:
      return false;
  }
}
