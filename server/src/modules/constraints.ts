import compare from "semver/functions/compare";
import { remembered } from "../common/memo";
import { LAST, satisfies } from "../knowledge/ranges";

const CLAUSE = /^(>=|<=|!=|~>|[=<>])?\s*v?(\d+(?:\.\d+){0,2})(?:[-+][\w.-]+)?$/;

export interface Clause {
  readonly operator: string;
  /** One to three numbers: `~>` depends on how many are written. */
  readonly numbers: readonly number[];
}

/** Reads a constraint such as `>= 1.2, < 2.0`. Undefined if it is not one. */
export function parseConstraint(text: string): Clause[] | undefined {
  const clauses: Clause[] = [];
  for (const part of text.split(",")) {
    const [, operator = "=", version] = CLAUSE.exec(part.trim()) ?? [];
    if (version === undefined) return undefined;
    const numbers = version.split(".").map(Number);
    if (!numbers.every(Number.isSafeInteger)) return undefined;
    clauses.push({ operator, numbers });
  }
  return clauses;
}

/** The full form of a version such as `1.9` or `v0.7.0-dev`. Undefined if it is not one. */
export function parseVersion(text: string): string | undefined {
  const [clause, ...others] = parseConstraint(text) ?? [];
  return clause?.operator === "=" && others.length === 0 ? versionOf(clause.numbers) : undefined;
}

export function versionOf([major = 0, minor = 0, patch = 0]: readonly number[]): string {
  return `${major}.${minor}.${patch}`;
}

export function showVersion(version: string): string {
  return version.replace(new RegExp(`\\.${LAST}(\\.${LAST})?$`), ".x");
}

export function isAtLeast(version: string, lowest: string): boolean {
  return satisfies(version, `>=${lowest}`);
}

export function allows(clauses: readonly Clause[], version: string): boolean {
  return clauses.every(({ operator, numbers }) => {
    const bound = versionOf(numbers);
    if (operator === "!=") return version !== bound;
    if (operator !== "~>") return satisfies(version, `${operator}${bound}`);
    return satisfies(version, `>=${bound} <=${lastCompatible(numbers)}`);
  });
}

/** Undefined where the clauses set none. */
export function lowerBoundOf(clauses: readonly Clause[]): string | undefined {
  return clauses
    .filter(({ operator }) => !["<", "<=", "!="].includes(operator))
    .map(({ operator, numbers: [major = 0, minor = 0, patch = 0] }) =>
      versionOf([major, minor, operator === ">" ? patch + 1 : patch]),
    )
    .sort(compare)
    .at(-1);
}

/**
 * The version that `init` would pick: the newest that the clauses allow. `releases` holds the last
 * release of each series; a version inside a series is worked out from the bounds.
 */
export function newestAllowed(
  clauses: readonly Clause[],
  releases: readonly string[],
): string | undefined {
  return remembered(newestByQuestion, JSON.stringify([clauses, releases]), () =>
    findNewest(clauses, releases),
  );
}

const newestByQuestion = new Map<string, string | undefined>();

function findNewest(clauses: readonly Clause[], releases: readonly string[]): string | undefined {
  const isReleased = (version: string): boolean =>
    releases.some((last) => seriesOf(last) === seriesOf(version) && compare(version, last) <= 0);
  const released = [...releases, ...clauses.map(highestWithin).filter(isReleased)];
  const newest = (versions: string[]): string | undefined =>
    versions
      .filter((version) => allows(clauses, version))
      .sort(compare)
      .at(-1);
  // A constraint may name a release that is newer than any we know of.
  return newest(released) ?? newest(clauses.map(({ numbers }) => versionOf(numbers)));
}

/** Before 1.0 each minor version is a series of its own. */
function seriesOf(version: string): string {
  const [major = "", minor = ""] = version.split(".");
  return major === "0" ? `0.${minor}` : major;
}

function lastCompatible(numbers: readonly number[]): string {
  const [major = 0, minor = 0] = numbers;
  return versionOf(numbers.length === 3 ? [major, minor, LAST] : [major, LAST, LAST]);
}

function highestWithin({ operator, numbers }: Clause): string {
  if (operator === "~>") return lastCompatible(numbers);
  if (operator !== "<" && operator !== "!=") return versionOf(numbers);
  const [major = 0, minor = 0, patch = 0] = numbers;
  if (patch > 0) return versionOf([major, minor, patch - 1]);
  return versionOf(minor > 0 ? [major, minor - 1, LAST] : [Math.max(0, major - 1), LAST, LAST]);
}
