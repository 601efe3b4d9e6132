import { memoised } from "../../common/memo";
import {
  type Condition,
  type Field,
  fieldOf,
  type Fields,
  isComputedOnly,
  isReplacementKnown,
} from "../../knowledge/schema";
import { stringValue } from "../../values/value";
import { type DiffRow, diffValues } from "../diff/rows";
import { entriesOf, isUnknown, itemsOf, type Shown, type ValuePath } from "../diff/shown";
import { anyOf, decide, type Verdict, zeroOf } from "./conditions";

/** One difference between the arguments of two revisions that the provider can see. */
export interface Edit {
  readonly path: ValuePath;
  /** The path with no positions, as facts and `ignore_changes` name it. */
  readonly dotted: string;
  /** Of the argument or block that makes this edit replace the resource. */
  readonly forces: ValuePath | undefined;
  /** Likewise, where it is not known whether it does. */
  readonly mayForce: ValuePath | undefined;
  /** A value in it is not known, or is spelt another way, and may turn out the same. */
  readonly mayBeSame: boolean;
  /** It removes what the provider computes when it is left out. */
  readonly isLeftToProvider: boolean;
}

/** What is known of the values that are read from other resources. */
export interface Unknowns {
  /** Where an unknown is an argument that is read back, what was written for it. */
  asWritten(value: Shown | undefined): Shown | undefined;
  /** Whether it comes from an object that is yet to be made, so that a plan takes it for a change. */
  isFresh(value: Shown | undefined): boolean;
}

interface Context {
  readonly unknowns: Unknowns;
  /** Where the schema does not say: all the top-level arguments that replace the resource. */
  readonly replacedBy: readonly string[] | undefined;
  /** The plugin SDK takes a type's zero value for none. The framework tells them apart. */
  readonly usesSdk: boolean;
  holds(condition: Condition): Verdict;
}

type Inherited = Omit<Edit, "dotted">;

const WHOLE_RESOURCE: Inherited = {
  path: [],
  forces: undefined,
  mayForce: undefined,
  mayBeSame: false,
  isLeftToProvider: false,
};

export function editsBetween(
  before: Shown,
  after: Shown,
  fields: Fields,
  context: Context,
): Edit[] {
  const shape: Field = { fields, forceNew: false };
  return diffValues(before, after).flatMap((row) => editsAt(row, shape, WHOLE_RESOURCE, context));
}

/** Far quicker than a diff. Two unknowns are the same if their editions are. */
export function isSame(one: Shown, other: Shown): boolean {
  const byEdition = (_: string, part: Shown | undefined): unknown =>
    isUnknown(part) ? { edition: part.edition } : part;
  return JSON.stringify(one, byEdition) === JSON.stringify(other, byEdition);
}

function editsAt(row: DiffRow, field: Field, above: Inherited, context: Context): Edit[] {
  if (row.kind === "unchanged") return [];
  const sameness = isOnlySpelling(row, field, context);
  if (sameness === true) return [];
  const { path } = above;
  const isLeftToProvider = above.isLeftToProvider || isLeftOut(row, field, context);
  const verdict = isLeftToProvider
    ? replacesWhenLeft(field, path, context)
    : replaces(row, field, path, context);
  const own: Edit = {
    path,
    dotted: path.filter((step) => typeof step === "string").join("."),
    forces: above.forces ?? (verdict ? path : undefined),
    mayForce: above.mayForce ?? (verdict === undefined ? path : undefined),
    mayBeSame: above.mayBeSame || sameness === undefined,
    isLeftToProvider,
  };
  if (!hasParts(row)) return [own];

  const children = childrenOf(row, field);
  const open = children.filter(
    (child) => child.kind !== "unchanged" && isOpen(child, context.unknowns),
  );
  const keepsLength = row.shape !== "object" && countOf(row.before) === countOf(row.after);
  const inner = children.flatMap((child) => {
    const { step = 0 } = child;
    // An unknown value may turn out to be the one that has gone.
    const mayBeSame = own.mayBeSame || open.some((each) => keepsLength || each.step === step);
    const inherited = { ...own, path: [...path, step], mayBeSame };
    return editsAt(child, fieldWithin(field, step), inherited, context);
  });
  const isNewElement = typeof row.step === "number" && row.kind !== "changed";
  return inner.length === 0 && isNewElement ? [own] : inner;
}

/** The SDK takes an empty text for none. */
function isLeftOut({ after }: DiffRow, field: Field, { usesSdk }: Context): boolean {
  const isUnset = after === undefined || (after === "" && usesSdk);
  return isUnset && field.computed === true && field.default === undefined;
}

function hasParts({ shape }: DiffRow): boolean {
  return shape === "object" || shape === "list" || shape === "set";
}

function countOf(value: Shown | undefined): number {
  return itemsOf(value ?? null)?.length ?? Number(value !== undefined);
}

/** A provider compares the blocks of a list by their positions. */
function childrenOf(row: DiffRow, { nesting }: Field): readonly DiffRow[] {
  const hasMoves = row.children.some(
    ({ kind, note }) => kind === "changed" && note?.startsWith("moved"),
  );
  if (row.shape !== "list" || (nesting !== "list" && !hasMoves)) return row.children;
  const [olds = [], news = []] = [row.before, row.after].map((side) => itemsOf(side ?? null));
  if (olds.length < 2 && news.length < 2) return row.children;
  const longer = olds.length > news.length ? olds : news;
  return longer.flatMap((_, step) => diffValues(olds[step], news[step], { step }));
}

/** A block of a list, or a part of an argument, has no flag of its own. Of a name that the schema lacks, nothing is known. */
function fieldWithin(
  { fields, nesting = "single", normalised, sameIf }: Field,
  step: string | number,
): Field {
  if (!fields) return { forceNew: false, normalised, sameIf };
  if (typeof step === "number" || nesting !== "single") return { fields, forceNew: false };
  return fieldOf(fields, step) ?? {};
}

/** The provider keeps the deployed value, unless it works out one of its own. */
function replacesWhenLeft(
  field: Field,
  [name]: ValuePath,
  { usesSdk, replacedBy }: Context,
): Verdict {
  // A default that was not mined shows only as "computed".
  if (replacedBy && !replacedBy.includes(String(name))) return false;
  if (!isReplacementKnown(field)) return field.computed ? undefined : false;
  const mayBeFilledIn = field.hasDefaultFunction ?? (usesSdk && field.plannedEarly);
  return field.forceNew !== false && mayBeFilledIn ? undefined : false;
}

/** On a block, the provider's flag is about the number of blocks: each field has a flag of its own. */
function replaces(row: DiffRow, field: Field, path: ValuePath, context: Context): Verdict {
  const { replacedBy } = context;
  if (replacedBy) return path.length === 1 && replacedBy.includes(row.key ?? "");
  const flag = (): Verdict =>
    field.forceNewIf === undefined ? field.forceNew : context.holds(field.forceNewIf);
  const { fields } = field;
  if (!fields) return flag();
  if (isUnknown(row.before) || isUnknown(row.after) || holdsSecret(row))
    return anyOf(flag(), anyReplaces(fields));
  const isRecounted = countOf(row.before) !== countOf(row.after);
  const isBlock = typeof row.step === "number" || field.nesting === "single";
  const inSet = field.nesting === "set" && context.usesSdk ? row.children : [];
  return anyOf(
    isRecounted && flag(),
    isBlock && isRecounted && replacesAsAWhole(row, fields, false, context),
    ...inSet.map(
      (block) =>
        block.kind !== "unchanged" &&
        !isOnlyRespelt(block, fields, context) &&
        replacesAsAWhole(block, fields, true, context),
    ),
  );
}

function holdsSecret({ before, after }: DiffRow): boolean {
  return [before, after].some(
    (side) => typeof side === "object" && side !== null && "secret" in side,
  );
}

function isOnlyRespelt(block: DiffRow, fields: Fields, context: Context): boolean {
  return editsAt(block, { fields, forceNew: false }, WHOLE_RESOURCE, context).length === 0;
}

/**
 * A block that comes or goes takes along the fields that it leaves out. One of a set does so whenever it
 * changes, as it is then another block, and also takes along those that stay as they are.
 */
function replacesAsAWhole(
  block: DiffRow,
  fields: Fields,
  isInSet: boolean,
  { usesSdk }: Context,
): Verdict {
  const written = new Map(entriesOf(block.after ?? block.before ?? null));
  const verdicts = Object.entries(fields).map(([name, field]): Verdict => {
    const value = written.get(name) ?? null;
    if (field.forceNew === false || isComputedOnly(field)) return false;
    if (value !== null) return isInSet && value !== "" && field.forceNew;
    if (field.default !== undefined) return field.default !== "" && field.forceNew;
    if (field.computed) return isInSet && block.kind !== "removed" && field.forceNew;
    // The state may hold false or 0 for it.
    const mayBeStored =
      usesSdk && block.kind !== "added" && (field.type === "bool" || field.type === "number");
    return mayBeStored || field.hasDefaultFunction ? undefined : false;
  });
  return anyOf(...verdicts);
}

/** Kept, as a few schemas nest so deep that they have 100,000 fields. */
const anyReplaces = memoised((fields: Fields): Verdict =>
  anyOf(
    ...Object.values(fields).map(
      (field) =>
        !isComputedOnly(field) &&
        anyOf(field.forceNew, field.fields ? anyReplaces(field.fields) : false),
    ),
  ),
);

/** Such as a default that is written out, or a place's name in other letters. */
function isOnlySpelling(row: DiffRow, field: Field, context: Context): Verdict {
  const { unknowns } = context;
  const [before, after] = [row.before, row.after].map((side) => unknowns.asWritten(side));
  const isReadBack = before !== row.before || after !== row.after;
  if (isReadBack && before !== undefined && after !== undefined && isSame(before, after))
    return true;
  if (unknowns.isFresh(row.after)) return false;
  if (isOpen(row, unknowns)) return undefined;
  if (
    field.normalised &&
    row.shape === "json" &&
    row.kind === "changed" &&
    field.sameIf !== "false"
  )
    if (row.children.every(({ kind }) => kind === "unchanged")) return true;
  const isOneSided = before === undefined || after === undefined;
  const asDefault = isOneSided && isDefault(before ?? after ?? null, row, field, context);
  return anyOf(asDefault, !(isOneSided && field.computed) && isSuppressed(before, after, field));
}

function isOpen({ before, after }: DiffRow, unknowns: Unknowns): boolean {
  return (
    !unknowns.isFresh(after) && [before, after].some((side) => isUnknown(unknowns.asWritten(side)))
  );
}

function isDefault(value: Shown, { kind }: DiffRow, field: Field, { usesSdk }: Context): Verdict {
  if (field.default !== undefined) return textOf(value) === String(field.default);
  // What the provider has filled in may be just what is now written.
  if (field.computed) return kind === "added" && ((value === "" && usesSdk) || undefined);
  if (field.hasDefaultFunction) return undefined;
  if (!field.optional) return false;
  if (countOf(value) === 0 || (!field.fields && entriesOf(value)?.length === 0))
    return usesSdk || field.form === "block" || !isReplacementKnown(field);
  if (!usesSdk || textOf(value) === undefined || textOf(value) !== textOf(zeroOf(field)))
    return false;
  // The state may hold null, from which even a zero value is a change.
  const mayReplace = field.forceNew === true && kind === "added";
  return (isReplacementKnown(field) && !mayReplace) || undefined;
}

/** Whether the provider hides the difference. Where its code cannot be followed, it may for texts that look alike. */
function isSuppressed(before: Shown | undefined, after: Shown | undefined, field: Field): Verdict {
  const { normalised, sameIf } = field;
  if (sameIf === "true") return true;
  const [old, fresh] = [before, after].map((side) => textOf(side ?? String(field.default ?? "")));
  if (!normalised || field.fields || old === undefined || fresh === undefined) return false;
  const verdict =
    sameIf === undefined
      ? undefined
      : decide(sameIf, { old: stringValue(old), new: stringValue(fresh) });
  return verdict ?? (lookAlike(old, fresh) || lookAlike(fresh, old) ? undefined : false);
}

/** In other letters, or as a name and as the link that ends in it. */
function lookAlike(one: string, other: string): boolean {
  const [long = "", short = ""] = [one, other].map((text) =>
    text.toLowerCase().replaceAll(/\s|[./]$/g, ""),
  );
  return (
    long === short || long.endsWith(`/${short}`) || (short !== "" && long.endsWith(`:${short}`))
  );
}

function textOf(value: Shown): string | undefined {
  if (typeof value !== "object") return String(value);
  return value !== null && "number" in value ? value.number : undefined;
}
