/** Whether an instance of the working copy is meant to be an object that the revision has at another address. */
import { distance } from "fastest-levenshtein";
import { bare } from "../../common/near-miss";
import { identityNames } from "../../knowledge/identity";
import { attributeOf, blocksOf, literalText } from "../../syntax/query";
import { isSame } from "../changes/edits";
import { keylessText } from "../comparison/addresses";
import type { Comparison } from "../comparison/comparison";
import type { Snapshot } from "../comparison/snapshot";
import { type DiffRow, diffValues } from "../diff/rows";
import { entriesOf, isUnknown, itemsOf, type Shown } from "../diff/shown";
import { providerOf } from "../objects/providers";
import { sharedArgumentsOf } from "./facts";
import { argumentsOf, isForSameItem, keysOf, type Member } from "./members";

const NAME = "name";

/** Arguments that only describe an object, and are often edited along with its label. */
const DESCRIPTIVE = /^(tags?|(\w+_)?labels|annotations|description|comment)$/;

export interface Likeness {
  /** How many values differ, and how many do not. */
  readonly edited: number;
  readonly kept: number;
  /** How many of those that differ only describe it. */
  readonly described: number;
  /** The provider is known to make every edit in place. */
  readonly isUpdatable: boolean;
  /** It would be replaced even if it were moved. */
  readonly isForced: boolean;
  /** With "identity", the two are proved to be one remote object. */
  readonly name: "identity" | "same" | "other" | undefined;
  readonly isSameItem: boolean | undefined;
}

/** Undefined for two that cannot be one object. Both are members of this comparison's snapshots. */
export function likenessOf(
  comparison: Comparison,
  earlier: Snapshot,
  old: Member,
  now: Member,
): Likeness | undefined {
  if (originOf(old) !== originOf(now)) return undefined;
  const [before, after] = [argumentsOf(earlier, old), argumentsOf(comparison.current, now)];
  if (!entriesOf(before) || !entriesOf(after)) return undefined;
  const isOfOneType = old.site && now.site && old.site.resource.type === now.site.resource.type;
  const types = old.site && now.site && ([old.site.resource.type, now.site.resource.type] as const);
  const shared =
    types && !isOfOneType ? sharedArgumentsOf(comparison.context, ...types) : undefined;
  if (types && !isOfOneType && !shared) return undefined;
  const change = isOfOneType ? comparison.changes?.between(old.site, now.site) : undefined;
  const applied = change?.edits.filter(({ ignoredBy }) => !ignoredBy);
  const edited = applied?.length ?? countEdits(diffValues(before, after));
  const isRespelt = (name: string): boolean =>
    applied?.every(({ path }) => path[0] !== name) ?? false;
  return {
    edited,
    kept: Math.max(0, countValues(after) - edited - (now.site ? 0 : 1)),
    described: applied?.filter(({ path }) => DESCRIPTIVE.test(String(path[0]))).length ?? 0,
    isUpdatable: applied?.every(({ forces, mayForce }) => !forces && !mayForce) ?? false,
    isForced: Boolean(applied?.some(({ forces }) => forces)) || stepsOf(old) !== stepsOf(now),
    name: compareNames(comparison, now, shared, (name) => {
      if (/[|?=]/.test(name)) return compareByPattern(name, before, after);
      const [one, other] = [fieldOf(before, name), fieldOf(after, name)];
      if (one === null && other === null) return "absent";
      if (isSame(one, other) || isRespelt(name)) return "same";
      return [one, other].some((each) => each === null || isUnknown(each)) ? "open" : "other";
    }),
    isSameItem: isForSameItem(old, now),
  };
}

type Agreement = "same" | "other" | "absent" | "open";

function compareNames(
  { context }: Comparison,
  { site }: Member,
  shared: readonly string[] | undefined,
  compare: (argument: string) => Agreement,
): Likeness["name"] {
  const identity = site && context.withFacts(site.resource)?.facts.identity;
  const required = shared ?? identity?.arguments ?? [];
  const all = (shared || !identity ? required : identityNames(identity)).map(compare);
  const name = compare(NAME);
  if (all.includes("other") || name === "other") return "other";
  const isProved = required.length > 0 && required.every((each) => compare(each) === "same");
  if (isProved && !all.includes("open")) return "identity";
  return name === "same" ? name : undefined;
}

/** For the forms that `SameObject.arguments` allows besides a name. */
function compareByPattern(pattern: string, before: Shown, after: Shown): Agreement {
  const [names = "", fixed] = pattern.replace(/\?$/, "").split("=");
  const isOptional = pattern.endsWith("?");
  const [olds = [], news = []] = [before, after].map((given) =>
    names
      .split("|")
      .map((name) => fieldOf(given, name))
      // One type may take a list where the other takes one of its items.
      .flatMap((value): readonly Shown[] => itemsOf(value) ?? [value])
      .filter((value) => value !== null && !(isOptional && isSame(value, { number: "0" }))),
  );
  const all = [...olds, ...news];
  if (fixed !== undefined) return all.every((value) => value === fixed) ? "same" : "other";
  if (all.length === 0) return isOptional ? "same" : "absent";
  if (olds.some((one) => news.some((other) => isSame(one, other)))) return "same";
  return olds.length === 0 || news.length === 0 || all.some(isUnknown) ? "open" : "other";
}

/** The provider configuration of a resource, or the source of a call, whatever its version. */
function originOf({ owner, declaration }: Member): string | undefined {
  if ("folder" in declaration)
    return literalText(attributeOf(declaration.block, "source")?.value)?.replace(/\?.*/, "");
  return providerOf(owner, declaration).address.replace(/^(module\.[^.]+\.)+/, "");
}

/** A move would keep a new provisioner from running. */
function stepsOf({ declaration: { file, block } }: Member): string {
  const texts = blocksOf(block, "provisioner").map((each) => file.textOf(each));
  // References change with a rename, and the commands around them do not.
  return texts.join().replace(/\$\{[^}]*\}|\s+/g, "");
}

function fieldOf(given: Shown, path: string): Shown {
  return path.split(".").reduce<Shown>((holder, name) => {
    const block = itemsOf(holder)?.[0] ?? holder;
    return entriesOf(block)?.find(([key]) => key === name)?.[1] ?? null;
  }, given);
}

function countValues(value: Shown): number {
  const parts = entriesOf(value)?.map(([, entry]) => entry) ?? itemsOf(value);
  return parts?.reduce<number>((count, part) => count + countValues(part), 0) ?? 1;
}

function countEdits(rows: readonly DiffRow[]): number {
  return rows
    .filter(({ kind }) => kind !== "unchanged")
    .reduce((count, { children }) => count + Math.max(1, countEdits(children)), 0);
}

/** What else is known of two members. */
export interface Circumstances {
  /** One of the two addresses exists in both revisions. */
  readonly isInPlace: boolean;
  /** Another pair has gone from these keys to those. */
  readonly followsOthers: boolean;
  /** A new `moved` block all but names the two. */
  readonly isNearlyMoved: boolean;
  /** Both are in one module, or have one label. */
  readonly areNear: boolean;
  /** No other block of their type leaves their module, or comes into it. */
  readonly areAlone: boolean;
}

export function isMeantAsOne(
  old: Member,
  now: Member,
  { edited, kept, described, isUpdatable, isForced, name, isSameItem }: Likeness,
  { isInPlace, followsOthers, isNearlyMoved, areNear, areAlone }: Circumstances,
): boolean {
  if (name === "identity") return true;
  if (isForced) return name === "same" && !isInPlace && edited * 2 <= kept;
  if (name === "other") return false;
  const isOneBlock = keylessText(old.address) === keylessText(now.address);
  const isOfOneType = old.site?.resource.type === now.site?.resource.type;
  if (!isOfOneType) return edited === 0 && kept > 0;
  if (isNearlyMoved || (isOneBlock && isSameItem)) return true;
  if (isInPlace)
    return edited === 0 && kept > 0 && (isOneBlock ? isSameItem !== false : name === "same");
  if (name === "same") return true;
  // One key taken out and another put in is as likely two objects.
  if (!isSameItem && !followsOthers && !hasRelatedKeys(old, now, isSameItem)) return false;
  if (!isOneBlock && areAlone && isUpdatable) return true;
  const weighty = areNear && !isOneBlock ? edited - described : edited;
  return weighty === 0 || (weighty === 1 && kept > 0) || weighty * 2 <= kept;
}

function hasRelatedKeys(old: Member, now: Member, isSameItem: boolean | undefined): boolean {
  const [olds, news] = [keysOf(old), keysOf(now)];
  if (olds.length !== news.length) return true;
  return olds.every((key, at) => {
    const other = news[at];
    if (typeof key === "string" && typeof other === "string") return isRespelling(key, other);
    return key === other || isSameItem === undefined || typeof key !== typeof other;
  });
}

/** Another digit makes another thing, and so does the last letter of `eu-west-1a`. */
export function isRespelling(one: string, other: string): boolean {
  const [short = "", long = ""] = [one, other].map(bare).sort((a, b) => a.length - b.length);
  if (short === long) return true;
  const numbersIn = (text: string): string => text.match(/\d+[a-z]?$|\d+/g)?.join() ?? "";
  const [words = [], others = []] = [one, other]
    .map((text) => text.toLowerCase().split(/[^a-z\d]+/))
    .sort((a, b) => a.length - b.length);
  const gainsWords = words.length < others.length && words.every((word) => others.includes(word));
  if (gainsWords) return true;
  if (short.length < 3 || numbersIn(short) !== numbersIn(long)) return false;
  const isSlip = short.length > 4 && distance(short, long) <= 2 && short.at(-1) === long.at(-1);
  return isSlip || long.startsWith(short);
}
