import isWithinRange from "semver/functions/satisfies";
import { remembered } from "../common/memo";

const verdicts = new Map<string, boolean>();

/** Remembered, as every resource asks the same few questions and semver parses both texts each time. */
export function satisfies(version: string, range: string): boolean {
  return remembered(verdicts, `${version} ${range}`, () => isWithinRange(version, range));
}
