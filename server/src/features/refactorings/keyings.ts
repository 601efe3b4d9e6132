import { indexableText, loopText, operandText, quoted } from "../../edits/code";
import { showKey } from "../../values/show";
import {
  elementsOf,
  isMapping,
  isSequence,
  type MappingValue,
  type Value,
} from "../../values/value";
import type { CountForm, Guard } from "./count-form";

/** The key of the one instance that a condition turns on. */
export const ONLY_KEY = "this";

/** Up to this many numbers read better written out than generated. */
const MOST_NUMBERS_LISTED = 10;
const TELLING_ATTRIBUTES = ["name", "key", "id"];

/** One way to give each index a key, as code. */
export interface Keying {
  readonly kind: CountForm["kind"];
  readonly forEach: string;
  /** Has an item for each instance, in the order of their indexes. */
  readonly items: string;
  /** The same where there are instances, in a form that takes an index. */
  readonly indexable: string;
  /** Leads from an item to its key: nothing, or a step such as `.name`. */
  readonly keyStep: string;
  /** Stands for `count.index`. */
  readonly index: string;
  /** By the code of a list, what stands for its element at `count.index`. */
  readonly elements: ReadonlyMap<string, string>;
}

/** The keyings worth trying, best first. `sample` is a value of the collection whose length is counted. */
export function keyingsFor(form: CountForm, sample: Value | undefined): Keying[] {
  if (form.kind === "optional") return [optional(form.guard)];
  if (form.kind === "number") return [numbered(form.number)];
  const { collection, guard } = form;
  if (sample && isMapping(sample)) return [byMapKey(collection, guard)];
  if (!sample || !isSequence(sample)) return [];
  const list = sample.kind === "set" ? `tolist(${collection})` : collection;
  const items = guard(operandText(collection), "[]");
  const [first] = sample.items;
  if (first && isMapping(first))
    return keyAttributes(first).map((name) => byAttribute(list, items, name));
  const areStrings = elementsOf(sample).every(({ kind }) => kind === "string");
  return [byValue(list, items, areStrings)];
}

/** For a counted collection whose elements cannot be its keys: each index is its own, in any environment. */
export function byPosition(form: CountForm, sample: Value | undefined): Keying[] {
  if (form.kind !== "length") return [];
  const plain = numbered(form.number);
  if (sample?.kind !== "list" && sample?.kind !== "tuple") return [plain];
  const items = form.guard(operandText(form.collection), "[]");
  const forEach = `{ ${loopText("index, item", items)} index => item }`;
  return [{ ...plain, forEach, elements: new Map([[form.collection, "each.value"]]) }, plain];
}

function optional(guard: Guard): Keying {
  const items = guard(`[${quoted(ONLY_KEY)}]`, "[]");
  const forEach = `toset(${items})`;
  const elements = new Map<string, string>();
  return { kind: "optional", forEach, items, indexable: "", keyStep: "", index: "0", elements };
}

function numbered(number: string): Keying {
  const items = `range(${number})`;
  const isListed = /^\d+$/.test(number) && Number(number) <= MOST_NUMBERS_LISTED;
  const keys = isListed
    ? Array.from({ length: Number(number) }, (_, index) => `"${index}"`).join(", ")
    : `${loopText("index", items)} tostring(index)`;
  return {
    kind: "number",
    forEach: `toset([${keys}])`,
    items,
    indexable: items,
    keyStep: "",
    index: "tonumber(each.key)",
    elements: new Map(),
  };
}

function byValue(list: string, items: string, areStrings: boolean): Keying {
  return {
    kind: "length",
    forEach: areStrings ? `toset(${items})` : `{ ${loopText("item", items)} item => item }`,
    items,
    indexable: indexableText(list),
    keyStep: "",
    index: `index(${list}, each.value)`,
    elements: new Map([[list, "each.value"]]),
  };
}

function byAttribute(list: string, items: string, name: string): Keying {
  return {
    kind: "length",
    forEach: `{ ${loopText("item", items)} item.${name} => item }`,
    items,
    indexable: indexableText(list),
    keyStep: `.${name}`,
    index: `index(${indexableText(list)}[*].${name}, each.key)`,
    elements: new Map([[list, "each.value"]]),
  };
}

function byMapKey(map: string, guard: Guard): Keying {
  const forEach = guard(operandText(map), "{}");
  return {
    kind: "length",
    forEach,
    items: `keys(${forEach})`,
    indexable: `keys(${map})`,
    keyStep: "",
    index: `index(keys(${map}), each.key)`,
    elements: new Map([
      [`keys(${map})`, "each.key"],
      [`values(${map})`, "each.value"],
    ]),
  };
}

function keyAttributes({ entries }: MappingValue): string[] {
  const names = [...entries]
    .filter(([name, value]) => value.kind === "string" && showKey(name) === name)
    .map(([name]) => name);
  return [...new Set([...TELLING_ATTRIBUTES.filter((name) => names.includes(name)), ...names])];
}
