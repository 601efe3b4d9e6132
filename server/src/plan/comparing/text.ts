import type { DiffRow } from "../diff";
import { alignLines, sidesOf } from "./alignment";

/** A row for each line of two texts. How a line ends is no difference. */
export function lineRows(before: string | undefined, after: string | undefined): DiffRow[] {
  const old = linesOf(before);
  const fresh = linesOf(after);
  return alignLines(old, fresh).map((pair) => {
    const [was, is] = sidesOf(pair, old, fresh);
    const whenKept = is === undefined ? "removed" : "unchanged";
    return {
      kind: was === undefined ? "added" : whenKept,
      step: undefined,
      key: undefined,
      before: was,
      after: is,
      shape: undefined,
      children: [],
      forcesReplacement: false,
      ignored: false,
      note: undefined,
    };
  });
}

function linesOf(text: string | undefined): string[] {
  return text ? text.replace(/\r?\n$/, "").split(/\r?\n/) : [];
}
