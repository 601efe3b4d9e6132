/** What changes for a resource although its block does not say so: the provider's defaults, and its configuration. */
import { listOf } from "../../common/wording";
import {
  type Field,
  fieldOf,
  type Fields,
  isReplacementKnown,
  isSettable,
  usesSdk,
} from "../../knowledge/schema";
import { asText } from "../../values/convert";
import { fingerprint } from "../../values/fingerprint";
import { entriesOf, isList, itemsOf, type Shown } from "../diff/shown";
import type { KnownResource, ModuleAnalysis } from "../module-analysis";
import { providerOf } from "../objects/providers";
import type { Configured } from "./change";
import { zeroOf } from "./conditions";
import { isSame } from "./edits";

export interface Implied {
  /** The arguments of each side, with the values written out that differ unseen. */
  readonly before: Shown;
  readonly after: Shown;
  /** Why there may be edits that neither block shows. */
  readonly reason?: string;
  /** The object may be out of the provider's reach, so that another is made. */
  readonly unless?: string;
}

const FROM_THE_STATE: Shown = { unknown: "from the state", edition: -1 };

export function impliedBy(
  before: Configured,
  after: Configured,
  known: KnownResource | undefined,
  context: ModuleAnalysis,
): Implied {
  const { source } = before.owner;
  const { folder, dialect } = context.module;
  const fields = known?.schema?.fields;
  const olds = fields && source.schemaOf(source.moduleIn(folder, dialect), before.resource)?.fields;
  const defaults = new ChangedDefaults();
  const sides: Sides = [before.arguments, after.arguments];
  const [old, fresh] = olds && olds !== fields ? defaults.writtenOut(sides, olds, fields) : sides;
  const names = [...defaults.names];
  const reason =
    names.length > 0
      ? `the provider's other version has another default for ${listOf(names)}`
      : undefined;
  return withProviderSettings(
    { before: old, after: fresh, reason },
    [before, after],
    known,
    context,
  );
}

type Sides = readonly [before: Shown, after: Shown];

class ChangedDefaults {
  /** Those that the later side leaves to its default. */
  readonly names = new Set<string>();

  writtenOut(sides: Sides, olds: Fields, news: Fields): Sides {
    const [before, after] = sides
      .map((side) => entriesOf(side))
      .map((entries) => entries && new Map(entries));
    if (!before || !after) return sides;
    for (const [name, field] of Object.entries(news)) {
      const old = fieldOf(olds, name);
      if (old === undefined) continue;
      const given: Sides = [before.get(name) ?? null, after.get(name) ?? null];
      const [was, is] =
        old.fields && field.fields
          ? this.inBlocks(given, old.fields, field.fields)
          : this.inArgument(given, old, field, name);
      before.set(name, was);
      after.set(name, is);
    }
    return [{ entries: [...before] }, { entries: [...after] }];
  }

  private inBlocks(sides: Sides, olds: Fields, news: Fields): Sides {
    const [before, after] = sides.map(itemsOf);
    if (!before || before.length !== after?.length) return this.writtenOut(sides, olds, news);
    const pairs = before.map((block, at) =>
      this.writtenOut([block, after[at] ?? null], olds, news),
    );
    const side = (at: 0 | 1): Shown => {
      const blocks = pairs.map((pair) => pair[at]);
      return isList(sides[at]) ? blocks : { set: blocks };
    };
    return [side(0), side(1)];
  }

  private inArgument([before, after]: Sides, old: Field, field: Field, name: string): Sides {
    const isComparable = [old, field].every(
      (each) => isReplacementKnown(each) && !each.hasDefaultFunction,
    );
    if (!isComparable || old.default === field.default || old.type !== field.type)
      return [before, after];
    const now = after ?? defaultOf(field);
    if (now === FROM_THE_STATE) return [before, after];
    if (after === null) this.names.add(name);
    return [before ?? defaultOf(old), now];
  }
}

function defaultOf(field: Field): Shown {
  if (field.default === undefined) return field.computed ? FROM_THE_STATE : zeroOf(field);
  return typeof field.default === "number" ? { number: String(field.default) } : field.default;
}

/**
 * A resource that takes a setting such as `region` as an argument has it in its state, and may stay where
 * it is when the provider's changes. One that does not is looked for in the new place.
 */
function withProviderSettings(
  implied: Implied,
  sites: readonly [Configured, Configured],
  known: KnownResource | undefined,
  { knowledge }: ModuleAnalysis,
): Implied {
  const [earlier, current] = [
    providerOf(sites[0].owner, sites[0].resource),
    providerOf(sites[1].owner, sites[1].resource),
  ];
  const facts = known && knowledge.provider(known.provider);
  let { before, unless } = implied;
  for (const name of facts?.scopeArguments ?? []) {
    const takesIt = (all: Fields): boolean => isSettable(fieldOf(all, name) ?? {});
    const fields = known?.schema?.fields;
    const hasMoved = (): boolean =>
      fingerprint(earlier.value(name)) !== fingerprint(current.value(name));
    if (fields && takesIt(fields)) {
      // The plugin framework forgets the place in any update.
      const isForgotten =
        !usesSdk(fields) && !writes(implied.after, name) && !isSame(before, implied.after);
      if (isForgotten && (writes(before, name) || hasMoved()))
        unless = `unless it is in the provider's ${name} already`;
      if (!writes(implied.after, name) && hasMoved())
        unless ??= `unless the provider leaves it in its former ${name}`;
      const isNewlyWritten = !writes(before, name) && writes(implied.after, name);
      const deployed = isNewlyWritten ? asText(earlier.value(name)) : undefined;
      if (deployed !== undefined)
        before = { entries: [...(entriesOf(before) ?? []), [name, deployed]] };
    } else if (known && hasMoved()) {
      // Only a type that has a place takes the argument in the newest release.
      const newest = knowledge.schema(
        "resource",
        known.type,
        facts?.releases.at(-1)?.version ?? known.versions.provider,
      );
      if (!newest || takesIt(newest.fields))
        unless = `unless the provider finds it in its new ${name}`;
    }
  }
  const [was, is] = [earlier, current].map(({ address }) => aliasIn(address));
  if (was !== is) unless ??= "unless its new provider configuration reaches the same object";
  return { ...implied, before, unless };
}

function writes(block: Shown, name: string): boolean {
  return entriesOf(block)?.some(([key, value]) => key === name && value !== null) === true;
}

/** Of an address such as `module.app.aws.west`. */
function aliasIn(address: string): string | undefined {
  return address.replace(/^(module\.[\w-]+(\[.*?\])?\.)+/, "").split(".")[1];
}
