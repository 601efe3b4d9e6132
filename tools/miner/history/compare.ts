/** Holds a history of names against the real binaries of releases that it was not made from. */
import {
  ABSENT,
  type NameHistory,
  type NameKind,
  REQUIRED,
} from "../../../server/src/knowledge/history";
import { Knowledge } from "../../../server/src/knowledge/knowledge";
import { fieldOf, type Fields } from "../../../server/src/knowledge/schema";
import { readFacts, readPack } from "../../facts";
import { mapValues } from "../records";
import { listedReleases } from "../release-list";
import { type Snapshot, snapshotOfBinary, snapshotsOf } from "./snapshots";

const HELD_OUT = ["aws=6.27.0", "azurerm=3.28.0", "google=6.10.0"];
const KINDS: readonly NameKind[] = ["resource", "data", "ephemeral", "provider"];
/** Below that, a few types repeat the same blocks thousands of times. */
const DEPTH = 5;

export interface Comparison {
  present: number;
  /** Names that another release has in a type or block of this one's. */
  absent: number;
  caughtAbsent: number;
  required: number;
  caughtRequired: number;
  /** Each name that is wrongly called absent or required. */
  readonly wrong: string[];
}

/** Each release is given as `aws=5.64.0`. */
export function verifyNames(releases: readonly string[]): void {
  const knowledge = new Knowledge({ readFacts, readPack });
  for (const release of releases.length > 0 ? releases : HELD_OUT) {
    const [name = "", version = ""] = release.split("=");
    const history = knowledge.history(name);
    if (!history?.positionOf(version)) throw new Error(`No history of names covers ${release}.`);
    const provider = {
      name,
      clone: undefined,
      index: undefined,
      releases: listedReleases().get(name) ?? [],
    };
    const real = snapshotOfBinary({ provider: name, version });
    const { wrong, ...counts } = compareNames(history, real, snapshotsOf(provider));
    console.log(
      `${name} ${version}: ${wrong.length} wrong of ${counts.present} names; caught ${counts.caughtAbsent} of ${counts.absent} absent, ${counts.caughtRequired} of ${counts.required} required`,
    );
    for (const line of wrong) console.log(`  ${line}`);
    if (wrong.length > 0) process.exitCode = 1;
  }
}

export function compareNames(
  history: NameHistory,
  real: Snapshot,
  others: readonly Snapshot[],
): Comparison {
  const result: Comparison = {
    present: 0,
    absent: 0,
    caughtAbsent: 0,
    required: 0,
    caughtRequired: 0,
    wrong: [],
  };
  const position = history.positionOf(real.version) ?? [];
  const walk = (kind: NameKind, path: string[], fields: Fields, elsewhere: Fields[]): void => {
    for (const name of new Set([fields, ...elsewhere].flatMap(Object.keys))) {
      const [type, ...within] = [...path, name];
      const life = history.lifeOf(kind, type, within);
      const isSaid = (presence: string): boolean => position.every((at) => life[at] === presence);
      const field = fieldOf(fields, name);
      if (field === undefined) {
        result.absent++;
        if (isSaid(ABSENT)) result.caughtAbsent++;
        continue;
      }
      result.present++;
      if (field.required) result.required++;
      if (field.required && isSaid(REQUIRED)) result.caughtRequired++;
      // A binary shows no limits on the provider's own blocks, nor within a list of objects.
      const isNeedless = field.optional && kind !== "provider";
      const claim = isSaid(ABSENT) ? "absent" : isNeedless && isSaid(REQUIRED) && "required";
      if (claim) result.wrong.push(`${claim}: ${kind} ${[type, ...within].join(".")}`);
      const inner = elsewhere
        .map((each) => fieldOf(each, name)?.fields)
        .filter((each) => each !== undefined);
      // Nothing is said within a block that no known schema has.
      if (field.fields && inner.length > 0 && !isSaid(ABSENT) && path.length < DEPTH)
        walk(kind, [...path, name], field.fields, inner);
    }
  };
  const typesOf = ({ types }: Snapshot, kind: NameKind): Fields =>
    mapValues(types[kind] ?? {}, ({ fields }) => ({ fields }));
  for (const kind of KINDS)
    walk(
      kind,
      [],
      typesOf(real, kind),
      others.map((other) => typesOf(other, kind)),
    );
  return result;
}
