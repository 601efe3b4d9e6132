import { diffArrays } from "diff";
import type { Shown } from "../review";
import type { Fingerprints } from "./fingerprints";
import { matchEqual, type Matches, matchNearest } from "./matching";

/** The positions of one element in two sequences. One that was added or removed has only one. */
export interface Pair {
  readonly before?: number;
  readonly after?: number;
  readonly isMoved?: boolean;
}

/** The shortest alignment takes time in the square of its edits. Past this, a quick one will do. */
const MOST_EDITS = 300;

export function alignLines(before: readonly string[], after: readonly string[]): Pair[] {
  const anchors = commonSubsequence(before, after);
  return inOrder(before.length, after.length, anchors, anchors);
}

export function alignList(
  before: readonly Shown[],
  after: readonly Shown[],
  fingerprints: Fingerprints,
): Pair[] {
  const old = before.map((item) => fingerprints.of(item));
  const fresh = after.map((item) => fingerprints.of(item));
  const anchors = commonSubsequence(old, fresh);
  const equals = matchEqual(old, fresh, anchors);
  const matches = matchNearest(before, after, equals, fingerprints);
  for (const [to, from] of matches) {
    if (to === from && !equals.has(to)) anchors.set(to, from);
  }
  const pairs = inOrder(before.length, after.length, matches, anchors).map((pair) =>
    pair.after !== undefined && equals.has(pair.after) && !anchors.has(pair.after)
      ? { ...pair, isMoved: true }
      : pair,
  );
  return joinReplacements(pairs);
}

export function alignSet(
  before: readonly Shown[],
  after: readonly Shown[],
  fingerprints: Fingerprints,
): Pair[] {
  const equals = matchEqual(
    before.map((item) => fingerprints.of(item)),
    after.map((item) => fingerprints.of(item)),
  );
  const matches = matchNearest(before, after, equals, fingerprints);
  return inOrder(before.length, after.length, matches, equals);
}

export function sidesOf(
  pair: Pair,
  before: readonly Shown[],
  after: readonly Shown[],
): [Shown | undefined, Shown | undefined] {
  return [
    pair.before === undefined ? undefined : before[pair.before],
    pair.after === undefined ? undefined : after[pair.after],
  ];
}

function commonSubsequence<Item>(before: readonly Item[], after: readonly Item[]): Matches {
  const matches: Matches = new Map();
  if (before.length === 0 || after.length === 0) return matches;
  const runs = diffArrays([...before], [...after], { maxEditLength: MOST_EDITS });
  if (!runs) return rising(matchEqual(before, after));
  let from = 0;
  let to = 0;
  for (const { added, removed, count } of runs) {
    if (added) to += count;
    else if (removed) from += count;
    else for (let left = count; left > 0; left--) matches.set(to++, from++);
  }
  return matches;
}

function rising(matches: Matches): Matches {
  const kept: Matches = new Map();
  let last = -1;
  for (const [to, from] of matches) {
    if (from < last) continue;
    kept.set(to, from);
    last = from;
  }
  return kept;
}

/** In the order after, with each removed element behind the anchor that it followed. */
function inOrder(before: number, after: number, matches: Matches, anchors: Matches): Pair[] {
  const kept = new Set(matches.values());
  const anchored = new Set(anchors.values());
  const pairs: Pair[] = [];
  const addRemoved = (start: number): void => {
    for (let from = start; from < before && !anchored.has(from); from++) {
      if (!kept.has(from)) pairs.push({ before: from });
    }
  };
  addRemoved(0);
  for (let to = 0; to < after; to++) {
    pairs.push({ before: matches.get(to), after: to });
    const anchor = anchors.get(to);
    if (anchor !== undefined) addRemoved(anchor + 1);
  }
  return pairs;
}

/** In a list, some elements that give way to as many others were changed in place. */
function joinReplacements(pairs: readonly Pair[]): Pair[] {
  const joined: Pair[] = [];
  let removed: Pair[] = [];
  let added: Pair[] = [];
  const flush = (): void => {
    const run =
      removed.length === added.length
        ? removed.map(({ before }, index) => ({ before, after: added[index]?.after }))
        : [...removed, ...added];
    for (const pair of run) joined.push(pair);
    removed = [];
    added = [];
  };
  for (const pair of pairs) {
    if (pair.after === undefined) removed.push(pair);
    else if (pair.before === undefined) added.push(pair);
    else {
      flush();
      joined.push(pair);
    }
  }
  flush();
  return joined;
}
