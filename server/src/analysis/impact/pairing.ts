/** Finds the objects that an edit gives another address, although no `moved` block says so. */
import { distance } from "fastest-levenshtein";
import { groupBy } from "../../common/collections";
import { getOrCompute } from "../../common/memo";
import { bare } from "../../common/near-miss";
import { type Address, addressText, keylessText, prefixesOf } from "../comparison/addresses";
import type { Comparison } from "../comparison/comparison";
import type { Snapshot } from "../comparison/snapshot";
import { isMeantAsOne, type Likeness, likenessOf } from "./likeness";
import { argumentsOf, itemsOf, keysOf, type Member, memberAt } from "./members";

/** Past so many pairs of one kind, only those with the same arguments, keys or item are compared. */
const MOST_COMPARED = 2500;
const MOST_ALIKE = 20;
const MOST_SLIPS = 2;

/** A member that may belong to another address than the moves give it. */
export interface Candidate extends Member {
  /** Only candidates of one kind can be a pair. */
  readonly kind: string;
  /** Prints of its arguments and items. In place, only of those that are edited. */
  readonly traits: readonly string[];
  /** Both revisions have an instance at its address. */
  readonly isInPlace: boolean;
}

export interface Leaver extends Candidate {
  /** Where the written moves take it. */
  readonly destination: Address;
  readonly isDestroyed: boolean;
}

export interface Pair {
  readonly old: Leaver;
  readonly now: Candidate;
  readonly likeness: Likeness;
  /** Another was just as likely. */
  readonly isGuess: boolean;
}

/** Some pairs, as the moves that they stand for. */
export class Pairs {
  private readonly byArrival = new Map<string, Pair>();
  private readonly byLeaver = new Map<string, Pair>();

  constructor(pairs: Iterable<Pair> = []) {
    for (const pair of pairs) this.add(pair);
  }

  get all(): Pair[] {
    return [...this.byArrival.values()];
  }

  add(pair: Pair): void {
    this.byArrival.set(pair.now.text, pair);
    this.byLeaver.set(pair.old.text, pair);
  }

  /** Whose object the instance at an address takes over, given the one that the written moves lead to. */
  formerAddressOf(address: Address, written: Address | undefined): Address | undefined {
    const paired = partnerOf(address, (text) => this.byArrival.get(text)?.old);
    return paired ?? (written && !this.laterAddressOf(written) ? written : undefined);
  }

  laterAddressOf(old: Address): Address | undefined {
    return partnerOf(old, (text) => this.byLeaver.get(text)?.now);
  }
}

/** A pair of calls speaks for all within them. */
function partnerOf(
  address: Address,
  partnerAt: (text: string) => Member | undefined,
): Address | undefined {
  for (const prefix of prefixesOf(address).toReversed()) {
    const partner = partnerAt(addressText(prefix));
    if (partner) return [...partner.address, ...address.slice(prefix.length)];
  }
  return undefined;
}

export interface Candidates {
  readonly leavers: readonly Leaver[];
  readonly arrivals: readonly Candidate[];
}

/** One that stays at its address can be another's object only if it takes over some value of that. */
function mayBePair(old: Leaver, now: Candidate): boolean {
  if (old.kind !== now.kind || addressText(old.destination) === now.text) return false;
  return !(old.isInPlace || now.isInPlace) || old.traits.some((each) => now.traits.includes(each));
}

/** Leaves out those that have nobody to pair with. */
export function withRivals({ leavers, arrivals }: Candidates): Candidates {
  const keysFor = ({ kind, traits, isInPlace }: Candidate): string[] =>
    [...traits, ...(isInPlace ? [] : [""])].map((trait) => `${kind} ${trait}`);
  const indexOf = (all: readonly Candidate[]): Set<string> => new Set(all.flatMap(keysFor));
  const [olds, news] = [indexOf(leavers), indexOf(arrivals)];
  return {
    leavers: leavers.filter((old) => keysFor(old).some((key) => news.has(key))),
    arrivals: arrivals.filter((now) => keysFor(now).some((key) => olds.has(key))),
  };
}

/** `compareUnder` gives the comparison in which each instance takes over the object that is named for it. */
export function findPairs(
  candidates: Candidates,
  compareUnder: (former: Pairs["formerAddressOf"]) => Comparison,
): Pairs {
  // The sure ones go first, so that no likely one takes their place.
  const sure = new Round(candidates, [], true, compareUnder).run();
  const isDone = sure.length === Math.min(candidates.leavers.length, candidates.arrivals.length);
  const all = isDone ? sure : new Round(candidates, sure, false, compareUnder).run();
  // Instances that only trade their settings are updated in place, and lose nothing.
  const atRisk = new Set(all.filter(({ old }) => old.isDestroyed).map(({ old }) => old.kind));
  return new Pairs(all.filter(({ old }) => atRisk.has(old.kind)));
}

interface Proposal extends Omit<Pair, "isGuess"> {
  /** The greater goes first. */
  readonly rank: readonly number[];
}

/**
 * A block is paired when its instances are first asked for. So what it reads is paired before it, and a
 * reference to a renamed resource counts as unchanged.
 */
class Round {
  private readonly pairs: Pairs;
  private readonly trial: Comparison;
  private readonly waiting: Map<string, Candidate[]>;
  private readonly leavers: Map<string, Leaver[]>;
  private readonly arrivals: Map<string, Candidate[]>;
  private readonly indexes = new Map<string, Map<string, { leaver: Leaver }[]>>();
  private readonly occupants: Map<string, Leaver>;
  private readonly atHome = new Map<string, boolean>();
  private readonly steps: Set<string>;
  /** Those that no earlier round has paired, by module and kind. */
  private readonly blocks: Record<"leaving" | "coming", Map<string, Set<string>>>;
  /** Steps between two keys or modules under which namesakes turned out to be two objects. */
  private readonly refuted = new Set<string>();

  constructor(
    private readonly candidates: Candidates,
    known: readonly Pair[],
    private readonly isStrict: boolean,
    compareUnder: (former: Pairs["formerAddressOf"]) => Comparison,
  ) {
    this.pairs = new Pairs(known);
    this.steps = new Set(known.flatMap(stepsOf));
    const open = candidates.arrivals.filter(
      ({ address }) => !this.pairs.formerAddressOf(address, undefined),
    );
    const left = candidates.leavers.filter(({ address }) => !this.pairs.laterAddressOf(address));
    this.blocks = { leaving: blocksAmong(left), coming: blocksAmong(open) };
    this.waiting = groupBy(open, ({ address }) => blockOf(address));
    this.arrivals = groupBy(open, ({ kind }) => kind);
    this.leavers = groupBy(candidates.leavers, ({ kind }) => kind);
    this.occupants = new Map(candidates.leavers.map((old) => [addressText(old.destination), old]));
    this.trial = compareUnder((address, written) => {
      for (const prefix of prefixesOf(address)) this.decide(blockOf(prefix));
      return this.pairs.formerAddressOf(address, written);
    });
  }

  run(): Pair[] {
    for (const { address } of this.candidates.arrivals) this.decide(blockOf(address));
    const { all } = this.pairs;
    const isNamed = ({ likeness: { name } }: Pair): boolean => name !== undefined;
    const confirmed = new Set(all.filter(isNamed).flatMap(stepsOf));
    // Two modules for two purposes may well hold the same password or address.
    const isRefuted = (step: string): boolean => this.refuted.has(step) && !confirmed.has(step);
    return all.filter((pair) => isNamed(pair) || !stepsOf(pair).some(isRefuted));
  }

  private decide(block: string): void {
    const arrivals = this.waiting.get(block);
    const { earlier } = this.trial;
    if (arrivals === undefined || earlier === undefined) return;
    this.waiting.delete(block);
    const proposals = arrivals
      .filter((now) => !now.isInPlace || !this.isAtHome(now.address))
      .flatMap((now) =>
        this.rivalsOf(now, earlier).flatMap((old) => this.propose(old, now, earlier)),
      )
      .sort((a, b) => byRank(b, a));
    const rivals = [
      groupBy(proposals, ({ old }) => old.text),
      groupBy(proposals, ({ now }) => now.text),
    ];
    const isOpen = ({ old, now }: Proposal): boolean =>
      !this.pairs.laterAddressOf(old.address) &&
      !this.pairs.formerAddressOf(now.address, undefined);
    for (const proposal of proposals) {
      if (!isOpen(proposal)) continue;
      const { old, now } = proposal;
      const { described, name } = proposal.likeness;
      // A block that is yet to be decided may differ just as little.
      const mayBeOthers =
        described > 0 && name === undefined && !now.isInPlace && !this.isAlone(now, "coming");
      const isGuess =
        mayBeOthers ||
        [...(rivals[0]?.get(old.text) ?? []), ...(rivals[1]?.get(now.text) ?? [])].some(
          (other) => other !== proposal && byRank(other, proposal) === 0 && isOpen(other),
        );
      if (isGuess && this.isStrict) continue;
      this.pairs.add({ ...proposal, isGuess });
      if (!isGuess) for (const step of stepsOf(proposal)) this.steps.add(step);
    }
  }

  /** Whether the instance at an address is its own predecessor, and was only changed by what it reads. */
  private isAtHome(address: Address): boolean {
    return getOrCompute(this.atHome, addressText(address), (text) => {
      const { earlier, current } = this.trial;
      const old = earlier && memberAt(earlier, this.occupants.get(text)?.address);
      const now = memberAt(current, address);
      const likeness = old && now && likenessOf(this.trial, earlier, old, now);
      return (
        likeness?.name === "identity" || (likeness?.edited === 0 && likeness.isSameItem !== false)
      );
    });
  }

  private rivalsOf(now: Candidate, earlier: Snapshot): readonly Leaver[] {
    const { kind } = now;
    const all = this.leavers.get(kind) ?? [];
    if (all.length * (this.arrivals.get(kind)?.length ?? 0) <= MOST_COMPARED) return all;
    let index = this.indexes.get(kind);
    if (index === undefined) {
      const entries = all.flatMap((leaver) =>
        this.traitsOf(earlier, leaver).map((trait) => ({ trait, leaver })),
      );
      this.indexes.set(kind, (index = groupBy(entries, ({ trait }) => trait)));
    }
    const groups = this.traitsOf(this.trial.current, now).map((trait) => index.get(trait) ?? []);
    const alike = groups.filter((group) => group.length <= MOST_ALIKE).flat();
    return [...new Set(alike.map(({ leaver }) => leaver))];
  }

  private traitsOf(snapshot: Snapshot, { address }: Member): string[] {
    const member = memberAt(snapshot, address);
    if (member === undefined) return [];
    const print = this.trial.notation.unknowns.print(argumentsOf(snapshot, member));
    return [String(print), keysText(member), ...(itemsOf(member).at(-1) ?? [])];
  }

  private propose(old: Leaver, now: Candidate, earlier: Snapshot): Proposal[] {
    const isTaken = this.pairs.laterAddressOf(old.address) !== undefined;
    if (isTaken || !mayBePair(old, now)) return [];
    const isOneBlock = keylessText(old.destination) === keylessText(now.address);
    if (isOneBlock && old.isInPlace && this.isAtHome(old.destination)) return [];
    const [before, after] = [
      memberAt(earlier, old.address),
      memberAt(this.trial.current, now.address),
    ];
    const likeness = before && after && likenessOf(this.trial, earlier, before, after);
    if (likeness === undefined) return [];
    const steps = stepsOf({ old, now });
    const isNamesake = old.address.at(-1)?.name === now.address.at(-1)?.name;
    if (isNamesake && likeness.name === "other") for (const step of steps) this.refuted.add(step);
    const circumstances = {
      isInPlace: old.isInPlace || now.isInPlace,
      followsOthers: steps.length > 0 && steps.every((step) => this.steps.has(step)),
      isNearlyMoved: this.isNearlyMoved(old, now),
      areNear: isNamesake || siblingsKey(old) === siblingsKey(now),
      areAlone:
        siblingsKey(old) === siblingsKey(now) &&
        this.isAlone(old, "leaving") &&
        this.isAlone(now, "coming"),
    };
    const isSure = likeness.name === "identity" || likeness.edited === 0;
    if ((this.isStrict && !isSure) || !isMeantAsOne(old, now, likeness, circumstances)) return [];
    const rank = [
      likeness.name === "identity",
      circumstances.isNearlyMoved,
      likeness.isSameItem === true,
      circumstances.followsOthers,
      -likeness.edited,
      keysText(old) === keysText(now),
      isNamesake,
      isNamedAfter(old, now) || isNamedAfter(now, old),
    ];
    return [{ old, now, likeness, rank: rank.map(Number) }];
  }

  private isAlone(candidate: Candidate, way: "leaving" | "coming"): boolean {
    return this.blocks[way].get(siblingsKey(candidate))?.size === 1;
  }

  /** Whether a `moved` block has one of the two ends right, and a slip of the keys in the other. */
  private isNearlyMoved(old: Leaver, now: Candidate): boolean {
    return this.trial.migrations.moves.some(({ within, from, to }) => {
      const slips = [
        slipsBetween([...within, ...from], old.address),
        slipsBetween([...within, ...to], now.address),
      ];
      return slips.includes(0) && slips.every((count) => count <= MOST_SLIPS);
    });
  }
}

/** Equal for the candidates of one kind in one module instance. */
function siblingsKey({ kind, address }: Candidate): string {
  return `${kind} ${addressText(address.slice(0, -1))}`;
}

function blocksAmong(candidates: readonly Candidate[]): Map<string, Set<string>> {
  const groups = groupBy(
    candidates.filter(({ isInPlace }) => !isInPlace),
    siblingsKey,
  );
  return new Map(
    [...groups].map(([key, own]) => [key, new Set(own.map(({ address }) => blockOf(address)))]),
  );
}

function slipsBetween(end: Address, address: Address): number {
  const isWhole = end.at(-1)?.key === undefined;
  const own = isWhole ? blockOf(address) : addressText(address);
  // Another digit makes another thing.
  const [one, other] = [addressText(end), own];
  return one.replace(/\D/g, "") === other.replace(/\D/g, "") ? distance(one, other) : Infinity;
}

/** As where blocks are gathered under one for_each, and their names become its keys. */
function isNamedAfter({ address, declaration }: Member, other: Member): boolean {
  const key = other.address.at(-1)?.key;
  return (
    address.at(-1)?.key === undefined &&
    typeof key === "string" &&
    bare(key) === bare(declaration.name)
  );
}

function byRank({ rank }: Proposal, { rank: other }: Proposal): number {
  const at = rank.findIndex((value, index) => value !== other[index]);
  return (rank[at] ?? 0) - (other[at] ?? 0);
}

/** The address without its last key. */
function blockOf(address: Address): string {
  return `${addressText(address.slice(0, -1))}.${keylessText(address.slice(-1))}`.replace(
    /^\./,
    "",
  );
}

function keysText(member: Pick<Member, "address">): string {
  return JSON.stringify(keysOf(member).map(String));
}

/** What a pair has in common with its neighbours: from which keys to which, and from which module to which. */
function stepsOf({ old, now }: Pick<Pair, "old" | "now">): string[] {
  const moduleOf = ({ address }: Member): string => addressText(address.slice(0, -1));
  return [keysText, moduleOf].flatMap((read) =>
    read(old) === read(now) ? [] : `${read(old)} → ${read(now)}`,
  );
}
