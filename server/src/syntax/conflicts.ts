import type { Span, SyntaxProblem } from "./tree";

export const CONFLICT_MARKER = "This is a merge conflict marker.";

const MARKER = /(?<=^\uFEFF?)(?:<{7}|={7}|>{7}|\|{7})(?!\S)/gm;

/** A merge that was left unresolved, from its first marker to its last. */
export interface Conflict extends Span {
  /** Stands at the first marker. */
  readonly problem: SyntaxProblem;
}

export function conflictsIn(text: string): Conflict[] {
  const conflicts: { start: number; end: number; problem: SyntaxProblem }[] = [];
  for (const { 0: marker, index: start } of text.matchAll(MARKER)) {
    const end = start + marker.length;
    const last = conflicts.at(-1);
    if (last && !marker.startsWith("<")) last.end = end;
    else conflicts.push({ start, end, problem: { message: CONFLICT_MARKER, start, end } });
  }
  return conflicts;
}
