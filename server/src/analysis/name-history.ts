/** What a provider's history of names says about the release by which a module is judged. */
import compare from "semver/functions/compare";
import major from "semver/functions/major";
import { first } from "../common/collections";
import { remembered } from "../common/memo";
import {
  ABSENT,
  isPresent,
  type NameHistory,
  type NameKind,
  type Position,
  type Presence,
  REQUIRED,
} from "../knowledge/history";
import { allows, lowerBoundOf } from "../modules/constraints";
import type { Resource } from "../modules/module";
import { requirementsOn } from "../modules/provider-request";
import type { ModuleAnalysis } from "./module-analysis";
import { describeRelease, type JudgedRelease, nextMinor, releaseOf } from "./releases";

/** A judged release, placed among those whose names we know. */
export interface PlacedRelease extends JudgedRelease {
  readonly history: NameHistory;
  readonly position: Position;
  /** The module runs, or may run, with a release after the last that we know. `version` is then that last one. */
  readonly isPastKnown: boolean;
}

/** A change to a name. Unless it is exact, it may have come some releases earlier. */
export interface Boundary {
  readonly version: string;
  readonly isExact: boolean;
}

/** A name that the judged release lacks. With neither boundary, no known release is sure to have it. */
export interface Absence {
  readonly release: PlacedRelease;
  readonly life: readonly Presence[];
  readonly since?: Boundary;
  readonly removed?: Boundary;
}

export function placedReleaseOf(
  context: ModuleAnalysis,
  resource: Resource,
): PlacedRelease | undefined {
  const release = releaseOf(context, resource);
  const history = release && context.project.knowledge.history(release.provider);
  if (!release || !history) return undefined;
  const { provider, version, clauses } = release;
  const placement = remembered(placements, JSON.stringify([provider, version, clauses]), () =>
    place(release, history),
  );
  return placement && { ...release, ...placement, history };
}

type Placement = Pick<PlacedRelease, "version" | "position" | "isPastKnown">;

const placements = new Map<string, Placement | undefined>();

function place(release: JudgedRelease, history: NameHistory): Placement | undefined {
  const { version, clauses, isSettled } = release;
  const { releases } = history;
  // Names are known of later releases than schemas are, and `init` picks the newest.
  const isWithinReach = (each: string): boolean =>
    major(each) === major(version) && compare(each, version) > 0 && allows(clauses ?? [], each);
  const picked = (isSettled ? undefined : releases.findLast(isWithinReach)) ?? version;
  const position = history.positionOf(picked);
  if (position) {
    const isNewest = position[0] === releases.length - 1;
    const isPastKnown = isNewest && clauses !== undefined && allows(clauses, nextMinor(picked));
    return { version: picked, position, isPastKnown };
  }
  const last = releases.findLastIndex((each) => compare(each, picked) < 0);
  const known = releases[last];
  return known === undefined
    ? undefined
    : { version: known, position: [last, last], isPastKnown: true };
}

/** An `ephemeral` or a `provider` block passes for a resource here. */
export function subjectOf({ block, isData, type }: Resource): readonly [NameKind, string] {
  if (block.type.text === "provider") return ["provider", ""];
  if (block.type.text === "ephemeral") return ["ephemeral", type];
  return [isData ? "data" : "resource", type];
}

/** In each known release, of the resource's type or of a name within it. */
export function lifeOf(
  { history }: PlacedRelease,
  resource: Resource,
  path: readonly string[],
): Presence[] {
  return history.lifeOf(...subjectOf(resource), path);
}

/** Undefined unless the judged release surely lacks the name. An empty path asks about the type. */
export function absenceOf(
  context: ModuleAnalysis,
  resource: Resource,
  path: readonly string[],
): Absence | undefined {
  const release = placedReleaseOf(context, resource);
  if (release === undefined) return undefined;
  const life = lifeOf(release, resource, path);
  const { position } = release;
  if (position.some((each) => life[each] !== ABSENT)) return undefined;

  const lastWith = life.findLastIndex((each, index) => index < position[0] && isPresent(each));
  if (lastWith >= 0)
    return { release, life, removed: boundaryAt(release, life, life.indexOf(ABSENT, lastWith)) };
  const since = life.findIndex(isPresent);
  return { release, life, since: since < 0 ? undefined : boundaryAt(release, life, since) };
}

export function isRequiredIn({ position }: PlacedRelease, life: readonly Presence[]): boolean {
  return position.every((each) => life[each] === REQUIRED);
}

function boundaryAt({ history }: PlacedRelease, life: readonly Presence[], at: number): Boundary {
  const [previous = "0.0.0", version = ""] = [history.releases[at - 1], history.releases[at]];
  const isSharp = life[at - 1] === ABSENT || isPresent(life[at - 1]);
  const isNext = compare(version, nextMinor(previous)) <= 0;
  // A major version is where a provider drops names.
  return { version, isExact: version.endsWith(".0.0") || (isSharp && isNext) };
}

/** For each known release, whether the constraints let the module run with it. */
export function allowedIn({ history, clauses = [], position }: PlacedRelease): boolean[] {
  return history.releases.map((each, index) => index <= position[1] && allows(clauses, each));
}

/**
 * Whether the module claims to suit a release that we know. If it does not, and runs with a later
 * one, that may have any name. One that states no bound claims to suit all, unless it has a lock file.
 */
export function reachesDownToKnown(context: ModuleAnalysis, release: PlacedRelease): boolean {
  if (!release.isPastKnown) return true;
  const bound = first(context.versions.lineage, (module) => {
    const stated = requirementsOn(module, context.knowledge, release.provider);
    return lowerBoundOf(stated.flatMap(({ clauses }) => clauses));
  });
  const lowest = bound ?? (release.clauses && (lowerBoundOf(release.clauses) ?? "0.0.0"));
  return lowest !== undefined && compare(lowest, release.version) <= 0;
}

/** Such as "aws 5.64.0". */
export function describePlaced(release: PlacedRelease): string {
  const named = describeRelease(release);
  return release.isPastKnown
    ? `${named}, the newest ${major(release.version)}.x that Faultline knows`
    : named;
}
