import { firstOffset, lineEndAt, lineStartAt } from "../syntax/lines";
import type { SourceFile } from "../syntax/source-file";
import type { Span } from "../syntax/tree";
import { type Splice, spliceOf } from "./splice";

/** The splices that take items out with their lines, and leave no blank line too many. */
export function removalsOf(
  file: SourceFile,
  items: readonly Span[],
  others: readonly Span[],
): Splice[] {
  const { text } = file;
  const runs: Span[] = [];
  for (const span of items.map((item) => linesOf(text, item)).sort((a, b) => a.start - b.start)) {
    const last = runs.at(-1);
    const isAdjacent = last && text.slice(last.end, span.start).trim() === "";
    if (isAdjacent) runs[runs.length - 1] = { start: last.start, end: span.end };
    else runs.push(span);
  }
  return runs.map((run) => spliceOf(clippedTo(withSpareBlankLines(text, run), run, others), ""));
}

/** The item's whole lines, unless it shares one with other code. */
function linesOf(text: string, item: Span): Span {
  const [start, end] = [lineStartAt(text, item.start), lineEndAt(text, item.end)];
  const standsAlone =
    text.slice(start, item.start).trim() === "" &&
    /^,?\s*(#|\/\/|\/\*.*\*\/\s*$|$)/.test(text.slice(item.end, end));
  return standsAlone ? { start, end } : item;
}

function withSpareBlankLines(text: string, run: Span): Span {
  if (run.start !== lineStartAt(text, run.start)) return run;
  const [before, after] = [text.slice(0, run.start), text.slice(run.end)];
  const lastCode = before.trimEnd();
  const blanksStart = lastCode === "" ? firstOffset(text) : lineEndAt(text, lastCode.length);
  const blanksEnd = run.end + (/^(?:[ \t]*\r?\n)*/.exec(after)?.[0].length ?? 0);
  const isLast = /^\s*(\}|$)/.test(after);
  const isFirst = lastCode === "" || lastCode.endsWith("{");
  if (isLast) return { start: blanksStart, end: blanksEnd };
  return isFirst || blanksStart < run.start ? { start: run.start, end: blanksEnd } : run;
}

/** Another edit may have a claim on the same blank lines. */
function clippedTo(widened: Span, run: Span, others: readonly Span[]): Span {
  const earlierEnds = others.map(({ end }) => end).filter((end) => end <= run.start);
  const laterStarts = others.map(({ start }) => start).filter((start) => start >= run.end);
  return {
    start: Math.max(widened.start, ...earlierEnds),
    end: Math.min(widened.end, ...laterStarts),
  };
}
