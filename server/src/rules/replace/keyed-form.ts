/** A block with `count = length(list)`, rewritten so that each item of the list gives its instance a key. */
import { declarationIn } from "../../analysis/comparison/instance-walk";
import { type CountedList, countedListOf, indexedItemsOf } from "../../analysis/impact/members";
import { groupBy } from "../../common/collections";
import { bareText, indexableText, loopText, operandText } from "../../edits/code";
import { keepingColumns } from "../../edits/respelling";
import { Rewrite } from "../../edits/rewrite";
import { insertion, type Splice, spliceOf } from "../../edits/splice";
import { evaluate } from "../../evaluation/expressions/evaluate";
import type { ModuleInstance } from "../../evaluation/module-instance";
import type { Declaration, Module } from "../../modules/module";
import {
  expressionsOf,
  hasHiddenReferences,
  isDependency,
  ownerType,
  referencesTo,
  type ResourceReference,
  usesName,
} from "../../modules/references";
import { asCall, attributeOf, blocksOf, leadingNames } from "../../syntax/query";
import { isIdentifier } from "../../syntax/scanner";
import type { Expression } from "../../syntax/tree";
import { contains } from "../../syntax/walk";
import { asText } from "../../values/convert";
import { isSensitive } from "../../values/inspect";
import { isMapping, type Value } from "../../values/value";

const TELLING_ATTRIBUTES = ["name", "key", "id"];

const NAMING_BLOCKS = ["moved", "removed", "import"];

export interface KeyedForm {
  /** In the order of the indexes. */
  keysIn(owner: ModuleInstance): readonly string[];
  /** The block, and each reference to it. */
  rewrite(): Rewrite;
}

/** As code. */
interface Keying {
  readonly list: string;
  /** The list, or none where the count is 0. */
  readonly items: string;
  /** Leads from an item to its key: nothing, or a step such as `.name`. */
  readonly step: string;
  readonly areStrings: boolean;
}

/** Undefined unless one choice of keys tells the items apart in all of `owners`. */
export function keyedFormOf(
  module: Module,
  name: string,
  owners: readonly ModuleInstance[],
): KeyedForm | undefined {
  const declaration = module.isAsWritten(name) ? declarationIn(module, name) : undefined;
  const counted = declaration && countedListOf(module, declaration);
  if (!declaration || !counted || !canRewrite(module, name, declaration)) return undefined;
  const lists = new Map(owners.map((owner) => [owner, itemsIn(owner, declaration, counted)]));
  const sample = [...lists.values()].find((items) => items?.length)?.[0];
  const attributes =
    sample && isMapping(sample) ? [...TELLING_ATTRIBUTES, ...sample.entries.keys()] : [""];
  const attribute = attributes.find(
    (each) =>
      (each === "" || isIdentifier(each)) &&
      [...lists.values()].every((items) => keysOf(items, each)),
  );
  if (attribute === undefined) return undefined;
  return {
    keysIn: (owner) => keysOf(lists.get(owner), attribute) ?? [],
    rewrite: () => rewritten(module, name, declaration, keyingOf(counted, attribute, owners)),
  };
}

function itemsIn(
  owner: ModuleInstance,
  declaration: Declaration,
  { list }: CountedList,
): readonly Value[] | undefined {
  if (owner.instancesOf(declaration)?.length === 0) return [];
  const value = evaluate(list, owner.scope);
  return value.sensitive ? undefined : indexedItemsOf(value);
}

function keysOf(items: readonly Value[] | undefined, attribute: string): string[] | undefined {
  const keys = items?.flatMap((item) => {
    const key = attribute === "" ? item : isMapping(item) && item.entries.get(attribute);
    return key && !item.sensitive && !isSensitive(key) ? (asText(key) ?? []) : [];
  });
  return new Set(keys).size === items?.length ? keys : undefined;
}

/** Some places take no key but a constant or `each.key`. */
function canRewrite(module: Module, name: string, declaration: Declaration): boolean {
  const { file, block } = declaration;
  const [type = "", label = ""] = name.split(".");
  const named = { ...declaration, type, name: label, address: name, isData: false };
  const restricted = [
    ...blocksOf(block, "lifecycle"),
    ...blocksOf(block, "provisioner").filter((each) => attributeOf(each, "when")),
  ];
  const needsConstant = (reference: ResourceReference): boolean =>
    reference.steps[0]?.kind === "index" &&
    (isDependency(reference) || ownerType(reference) === "import");
  return (
    !file.isJson &&
    !hasHiddenReferences(module, named) &&
    !restricted.some((each) => usesName(each, "count")) &&
    !referencesTo(module, named).some(needsConstant)
  );
}

function keyingOf(
  { file, list, guard }: CountedList,
  attribute: string,
  owners: readonly ModuleInstance[],
): Keying {
  const values = owners.map(({ scope }) => evaluate(list, scope));
  let code = bareText(file, list);
  if (values.some(isMapping)) code = `keys(${code})`;
  else if (values.some(({ kind }) => kind === "set")) code = `tolist(${code})`;
  const branches = [operandText(code), "[]"];
  if (guard?.isNegated) branches.reverse();
  const items = guard ? `${file.textOf(guard.condition)} ? ${branches.join(" : ")}` : code;
  const areStrings = values
    .flatMap((value) => indexedItemsOf(value) ?? [])
    .every(({ kind }) => kind === "string");
  return { list: indexableText(code), items, step: attribute && `.${attribute}`, areStrings };
}

function rewritten(
  module: Module,
  name: string,
  declaration: Declaration,
  keying: Keying,
): Rewrite {
  const { file, block } = declaration;
  const { items, step, areStrings } = keying;
  const count = attributeOf(block, "count");
  const forEach = areStrings
    ? `toset(${items})`
    : `{ ${loopText("item", items)} item${step} => item }`;
  const own = count ? [spliceOf(count, `for_each = ${forEach}`)] : [];
  const splices = [
    ...[...own, ...indexSplices(declaration, keying)].map((splice) => ({ ...splice, file })),
    ...referencesTo(module, { address: name })
      .filter((each) => !isDependency(each) && !NAMING_BLOCKS.includes(ownerType(each) ?? ""))
      .flatMap((each) =>
        referenceSplices(each, keying).map((splice) => ({ ...splice, file: each.file })),
      ),
  ];
  const rewrite = new Rewrite(module.dialect);
  for (const [each, all] of groupBy(splices, (splice) => splice.file))
    rewrite.splice(each, keepingColumns(each, all, module.dialect));
  return rewrite;
}

function indexSplices({ file, block }: Declaration, { list, step }: Keying): Splice[] {
  const isIndex = (expression?: Expression): boolean =>
    expression !== undefined && leadingNames(expression).join(".") === "count.index";
  const expressions = expressionsOf(block);
  const elements = expressions.flatMap((expression) => {
    const [collection, index] = asCall(expression, "element")?.args ?? [];
    if (
      expression.kind === "call" &&
      collection &&
      file.textOf(collection) === list &&
      isIndex(index)
    )
      return spliceOf(expression, "each.value");
    const { start } = expression;
    const own = expression.kind === "traversal" ? expression.steps : [];
    const found = own.find(
      (each) =>
        each.kind === "index" &&
        isIndex(each.key) &&
        file.textOf({ start, end: each.start }) === list,
    );
    return found ? spliceOf({ start, end: found.end }, "each.value") : [];
  });
  const position = `index(${list}${step && `[*]${step}`}, each.value${step})`;
  const others = expressions.filter(
    (each) => isIndex(each) && !elements.some((outer) => contains(outer, each)),
  );
  return [...elements, ...others.map((each) => spliceOf(each, position))];
}

/** An index goes through the list, and the whole is put back in the list's order. */
function referenceSplices(
  { file, address, addressSpan, steps: [first] }: ResourceReference,
  keying: Keying,
): Splice[] {
  const { list, items, step } = keying;
  if (first?.kind !== "index")
    return [spliceOf(addressSpan, `[${loopText("item", items)} ${address}[item${step}]]`)];
  if (first.dotted) return [spliceOf(first, `[${list}[${file.textOf(first.key)}]${step}]`)];
  return [insertion(first.key.start, `${list}[`), insertion(first.key.end, `]${step}`)];
}
