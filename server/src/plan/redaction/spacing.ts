/** To find a secret however it was indented, wrapped or joined since. */
import type { Match, TextSearch } from "./text-search";

/** White space, also as JSON escapes it. Backslashes are bounded, so that a run of them is read once. */
const GAP = /\s+|\\{1,4}[nrt]/g;

export function withoutGaps(text: string): string {
  return text.replace(GAP, "");
}

/** The matches of `shortest` characters or more that the text has once its gaps are closed. */
export function findAcrossGaps(search: TextSearch, text: string, shortest: number): Match[] {
  const closed = withoutGaps(text);
  if (closed.length === text.length) return [];
  const matches = search.findIn(closed).filter(({ start, end }) => end - start >= shortest);
  if (matches.length === 0) return [];
  const offsets = offsetsOutsideGaps(text);
  return matches.map(({ start, end }) => ({
    start: offsets[start] ?? 0,
    end: (offsets[end - 1] ?? 0) + 1,
  }));
}

function offsetsOutsideGaps(text: string): number[] {
  const offsets: number[] = [];
  let at = 0;
  for (const { 0: gap, index } of text.matchAll(GAP)) {
    while (at < index) offsets.push(at++);
    at += gap.length;
  }
  while (at < text.length) offsets.push(at++);
  return offsets;
}
