/** Fills in the releases between those whose schema is known, from where the source mentions a name. */
import {
  ABSENT,
  between,
  isPresent,
  type Presence,
  type Timeline,
  UNSURE,
} from "../../../server/src/knowledge/history";

/** A release in which the source mentions a name more or less often than before. */
export interface Mention {
  readonly release: number;
  readonly change: "added" | "removed" | "documented";
}

/** A release whose schema shows a name's presence. */
export type Anchor = readonly [release: number, presence: Presence];

type Change = readonly [from: number, presence: Presence];

export interface Release {
  readonly major: number;
  /** The first release from which all diffs up to this one were read. */
  readonly scannedFrom: number;
}

/** Both lists are oldest first. */
export function timelineOf(
  releases: readonly Release[],
  anchors: readonly Anchor[],
  mentions: readonly Mention[],
): Timeline {
  const changes = anchors.flatMap((anchor, index): Change[] => {
    const [release] = anchor;
    const next = anchors[index + 1];
    const end = next?.[0] ?? releases.length;
    const isScanned = (releases[next ? end : end - 1]?.scannedFrom ?? end) <= release;
    const within = mentions.filter((each) => each.release > release && each.release <= end);
    // A major version drops names by a switch that leaves no trace in the diff.
    const isSwitched = releases[end]?.major !== releases[end - 1]?.major && isPresent(anchor[1]);
    const isTraceable = isScanned && !isSwitched;
    const filled = next
      ? inWindow(anchor, next, isTraceable ? within : [])
      : [
          ...afterLast(anchor, isScanned ? within : undefined),
          ...inNextMajor(releases, anchor, mentions),
        ];
    return [anchor, ...filled.filter(([from]) => from < end)];
  });
  return encode([[0, UNSURE], ...changes]);
}

function inWindow([release, earlier]: Anchor, [end, later]: Anchor, mentions: Mention[]): Change[] {
  const start = release + 1;
  const first = mentions.find(({ change }) => change !== "removed")?.release;
  const removed = mentions.findLast(({ change }) => change === "removed")?.release;
  if (earlier === ABSENT && later === ABSENT) return whileItLasted(mentions);
  if (earlier === ABSENT)
    return [
      [first ?? start, UNSURE],
      [surelyFrom(mentions) ?? end, later],
    ];
  if (later === ABSENT)
    return [
      [start, UNSURE],
      [removed ?? end, ABSENT],
    ];
  return [[start, between(earlier, later)]];
}

/** A name that came and went. Where a release both adds and removes a mention, the code has only moved. */
function whileItLasted(mentions: readonly Mention[]): Change[] {
  const releasesOf = (kind: Mention["change"]): number[] =>
    mentions.filter(({ change }) => change === kind).map(({ release }) => release);
  const [added, removed] = [releasesOf("added"), releasesOf("removed")];
  const came = added.find((release) => !removed.includes(release));
  const went = removed.findLast((release) => !added.includes(release));
  return came !== undefined && went !== undefined && came < went
    ? [
        [came, UNSURE],
        [went, ABSENT],
      ]
    : [];
}

/** Once code and page both have it, or else when the code has gained its last mention. */
function surelyFrom(mentions: readonly Mention[]): number | undefined {
  const added = mentions.filter(({ change }) => change === "added").map(({ release }) => release);
  const documented = mentions.find(
    ({ change, release }) => change === "documented" && added.includes(release),
  );
  return documented?.release ?? added.at(-1);
}

/** No later schema says what became of a mention. Without `mentions`, the source was not read. */
function afterLast([release, presence]: Anchor, mentions: Mention[] | undefined): Change[] {
  const doubted = mentions?.find(
    ({ change }) => (change === "removed") === isPresent(presence),
  )?.release;
  const from = mentions ? doubted : release + 1;
  return from === undefined ? [] : [[from, UNSURE]];
}

/** What a major version will bring is written during the one before, behind a switch. */
function inNextMajor(
  releases: readonly Release[],
  [release, presence]: Anchor,
  mentions: readonly Mention[],
): Change[] {
  const series = releases[release]?.major ?? 0;
  if (presence !== ABSENT || releases.at(-1)?.major === series) return [];
  const isPrepared = mentions.some(
    (each) => each.change === "added" && releases[each.release]?.major === series,
  );
  return isPrepared ? [[releases.findIndex(({ major }) => major > series), UNSURE]] : [];
}

function encode(changes: readonly Change[]): Timeline {
  // Of two changes in one release, the later holds.
  const lasting = [...new Map(changes)].sort(([left], [right]) => left - right);
  return lasting
    .filter(([, presence], index) => presence !== (lasting[index - 1]?.[1] ?? ABSENT))
    .map(([from, presence]) => `${from}${presence}`)
    .join("");
}
