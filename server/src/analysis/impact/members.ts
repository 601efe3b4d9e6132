/** The things that a `moved` block can name, and what tells one from another besides its arguments. */
import { groupBy } from "../../common/collections";
import { memoised } from "../../common/memo";
import type { InstanceKey } from "../../evaluation/block-instance";
import { evaluate } from "../../evaluation/expressions/evaluate";
import type { ModuleInstance } from "../../evaluation/module-instance";
import type { Declaration, Module, ModuleCall, Resource } from "../../modules/module";
import { throughLocals } from "../../modules/references";
import { type Computed, queryIn } from "../../query/query";
import { asCall, attributeOf } from "../../syntax/query";
import type { SourceFile } from "../../syntax/source-file";
import type { Block, Conditional, Expression } from "../../syntax/tree";
import { fingerprint } from "../../values/fingerprint";
import {
  elementsOf,
  isCollection,
  isMapping,
  isSequence,
  stringValue,
  type Value,
} from "../../values/value";
import {
  type Address,
  addressText,
  callSegment,
  type Segment,
  segmentsOfModule,
} from "../comparison/addresses";
import {
  type DeclaredInstance,
  expand,
  instanceAt,
  unknownCountOf,
  type WalkedInstance,
} from "../comparison/instance-walk";
import type { Snapshot } from "../comparison/snapshot";
import type { Shown } from "../diff/shown";

/** An instance of a managed resource, or of a call to a remote module, whose resources may be out of sight. */
export interface Member extends DeclaredInstance {
  readonly address: Address;
  readonly text: string;
  /** Undefined for a call. */
  readonly site: WalkedInstance | undefined;
}

export function memberOf({ owner, declaration, instance }: DeclaredInstance): Member {
  const { key } = instance;
  const isCall = "folder" in declaration;
  const own: Segment = isCall ? callSegment(declaration, key) : { name: declaration.address, key };
  const address = [...segmentsOfModule(owner), own];
  const unknownCount = expand(owner, declaration).cause ?? unknownCountOf(owner);
  const site = isCall ? undefined : { owner, resource: declaration, instance, unknownCount };
  return { owner, declaration, instance, address, text: addressText(address), site };
}

export function memberAt({ root }: Snapshot, address: Address | undefined): Member | undefined {
  const found = address && instanceAt(root, address);
  return found && memberOf(found);
}

export function argumentsOf(snapshot: Snapshot, member: Member): Shown {
  const { owner, declaration, instance, site } = member;
  if (site) return snapshot.argumentsOf(site);
  return snapshot.presenter.block({ ...declaration, owner, shape: undefined }, instance);
}

/** A count of the form `length(list)`, perhaps under a condition whose other branch is 0. */
export interface CountedList {
  /** A local may hold the count. */
  readonly file: SourceFile;
  readonly list: Expression;
  readonly guard?: { readonly condition: Expression; readonly isNegated: boolean };
}

export function countedListOf(module: Module, declaration: Declaration): CountedList | undefined {
  const written = attributeOf(declaration.block, "count")?.value;
  if (written === undefined) return undefined;
  const { file, expression: count } = throughLocals(module, declaration.file, written);
  const listIn = (amount?: Expression): Expression | undefined => asCall(amount, "length")?.args[0];
  if (count.kind !== "conditional") {
    const list = listIn(count);
    return list && { file, list };
  }
  const { condition, whenTrue, whenFalse }: Conditional = count;
  const isNegated = isZero(whenTrue);
  const list =
    isNegated || isZero(whenFalse) ? listIn(isNegated ? whenFalse : whenTrue) : undefined;
  return list && { file, list, guard: { condition, isNegated } };
}

/** Of a map, its keys. */
export function indexedItemsOf(counted: Value): readonly Value[] | undefined {
  if (isMapping(counted)) return [...counted.entries.keys()].map(stringValue);
  return isSequence(counted) ? counted.items : undefined;
}

function isZero(expression: Expression): boolean {
  return expression.kind === "number" && expression.digits === "0";
}

/** For each keyed block around a member, outermost first: prints of the item that its instance is made for. */
export function itemsOf({ owner, declaration, instance }: DeclaredInstance): (readonly string[])[] {
  const levels = [];
  if (instance.key !== undefined) levels.push(itemsIn(owner, declaration).get(instance.key) ?? []);
  for (let { caller } = owner; caller; caller = caller.parent.caller)
    if (caller.key !== undefined)
      levels.unshift(itemsIn(caller.parent, caller.call).get(caller.key) ?? []);
  return levels;
}

interface Item {
  readonly key: InstanceKey;
  readonly print: string | undefined;
}

type Items = ReadonlyMap<InstanceKey, readonly string[]>;

const knownItems = memoised<ModuleInstance, Map<Block, Computed<Items>>>(() => new Map());

/** An item that several instances share tells none of them apart. */
function itemsIn(owner: ModuleInstance, declaration: Resource | ModuleCall): Items {
  return queryIn(knownItems(owner), declaration.block, () => {
    const counted = countedListOf(owner.module, declaration);
    const items = counted && indexedItemsOf(evaluate(counted.list, owner.scope));
    const prints = expand(owner, declaration).instances.flatMap(({ key, scope }) => {
      const each = scope.resolve("each");
      let values: readonly (Value | undefined)[] = isMapping(each) ? elementsOf(each) : [];
      if (typeof key === "number") values = [items?.[key]];
      const own = new Set(values.map((value) => value && printOfItem(value)));
      return [...own].map((print): Item => ({ key, print }));
    });
    const unique = [...groupBy(prints, ({ print }) => print)].filter(([, all]) => all.length === 1);
    const byKey = groupBy(unique, ([, [{ key }]]): InstanceKey => key);
    return new Map([...byKey].map(([key, own]) => [key, own.map(([print]) => print)]));
  });
}

function printOfItem(value: Value): string | undefined {
  const isPosition = value.kind === "string" && /^\d{1,2}$/.test(value.text);
  const isEmpty = isCollection(value) && elementsOf(value).length === 0;
  const saysNothing = isPosition || isEmpty || value.kind === "null" || value.kind === "bool";
  return saysNothing ? undefined : fingerprint(value);
}

/** Undefined where nothing shows it. */
export function isForSameItem(old: Member, now: Member): boolean | undefined {
  const [olds, news] = [itemsOf(old), itemsOf(now)];
  if (olds.length !== news.length) return undefined;
  const [oldKeys, newKeys] = [keysOf(old), keysOf(now)];
  const verdicts = olds.map((prints, at) => {
    const others = news[at] ?? [];
    if (prints.length > 0 && others.length > 0) return prints.some((each) => others.includes(each));
    return oldKeys[at] === newKeys[at] ? "same key" : undefined;
  });
  if (verdicts.includes(false)) return false;
  return verdicts.includes(true) && !verdicts.includes(undefined) ? true : undefined;
}

export function keysOf({ address }: Pick<Member, "address">): NonNullable<InstanceKey>[] {
  return address.flatMap(({ key }) => key ?? []);
}
