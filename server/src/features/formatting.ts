import { diffArrays } from "diff";
import type { Splice } from "../edits/splice";
import { firstOffset } from "../syntax/lines";

/** Past this many changed lines a search for the fewest takes too long, and one edit does. */
const MOST_LINES_MATCHED = 1000;

/** What `fmt` is given: it drops a byte order mark, and may mix line ends. */
export function formatterInput(text: string): string {
  return text.slice(firstOffset(text)).replaceAll("\r\n", "\n");
}

/** The small edits that make the text read as `formatted`, with its own line ends and byte order mark. */
export function editsToward(text: string, formatted: string): Splice[] {
  const lineBreak = /\r?\n/.exec(text)?.[0] ?? "\n";
  const oldLines = linesOf(text.slice(firstOffset(text)));
  const newLines = linesOf(formatted.replaceAll("\n", lineBreak));
  const edits: Splice[] = [];
  let start = firstOffset(text);
  for (const [before, after] of pairs(oldLines, newLines)) {
    if (before !== after) edits.push(narrowed(start, before, after));
    start += before.length;
  }
  return edits;
}

function linesOf(text: string): string[] {
  return text.split(/(?<=\n)/);
}

/** Each run of old text with what it becomes. Formatting nearly always keeps each line a line. */
function pairs(oldLines: string[], newLines: string[]): (readonly [string, string])[] {
  if (oldLines.length === newLines.length) {
    return oldLines.map((line, index) => [line, withEndOf(line, newLines[index] ?? "")]);
  }
  const bare = (lines: string[]): string[] => lines.map((line) => line.replace(/\s+/g, ""));
  const changes = diffArrays(bare(oldLines), bare(newLines), { maxEditLength: MOST_LINES_MATCHED });
  if (changes === undefined) return [[oldLines.join(""), newLines.join("")]];

  const found: (readonly [string, string])[] = [];
  let [oldAt, newAt] = [0, 0];
  for (const { added, removed, count } of changes) {
    const before = added ? [] : oldLines.slice(oldAt, oldAt + count);
    const after = removed ? [] : newLines.slice(newAt, newAt + count);
    oldAt += before.length;
    newAt += after.length;
    if (added || removed) found.push([before.join(""), after.join("")]);
    else found.push(...pairs(before, after));
  }
  return found;
}

/** In a file of mixed line ends each line keeps its own, which in a heredoc is part of the value. */
function withEndOf(oldLine: string, newLine: string): string {
  const lineBreak = /\r?\n$/.exec(oldLine)?.[0];
  return lineBreak ? newLine.replace(/\r?\n$/, lineBreak) : newLine;
}

/** By whole characters, so that no edit parts the halves of an emoji. */
function narrowed(start: number, before: string, after: string): Splice {
  const [oldText, newText] = [Array.from(before), Array.from(after)];
  const shortest = Math.min(oldText.length, newText.length);
  let [head, tail] = [0, 0];
  while (head < shortest && oldText[head] === newText[head]) head += 1;
  while (tail < shortest - head && oldText.at(-1 - tail) === newText.at(-1 - tail)) tail += 1;
  const offsetOf = (characters: number): number =>
    start + oldText.slice(0, characters).join("").length;
  return {
    start: offsetOf(head),
    end: offsetOf(oldText.length - tail),
    text: newText.slice(head, newText.length - tail).join(""),
  };
}
