import isWithinRange from "semver/functions/satisfies";
import { kept } from "../common/memo";

/** Far more than the facts and a repository's constraints make, unless someone types versions all day. */
const MOST_VERDICTS = 10_000;
const verdicts = new Map<string, boolean>();

/** Remembered, as every resource asks the same few questions and semver parses both texts each time. */
export function satisfies(version: string, range: string): boolean {
  if (verdicts.size > MOST_VERDICTS) verdicts.clear();
  return kept(verdicts, `${version} ${range}`, () => isWithinRange(version, range));
}
