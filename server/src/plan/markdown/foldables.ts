import type { DiffRow } from "../../analysis/diff/rows";
import { diffChange, diffLines, diffOutput, ROW_SYMBOLS } from "../diff";
import type { Change, Review, ReviewFinding } from "../review";
import { ACTION_TEXTS, ACTIONS, actionText, shownAction } from "../summary";
import { driftOutcome, remarksOn, worstFirst } from "../wording";
import { code, fenced, htmlCode, prose } from "./inert";

/** A paragraph, or one that shows a diff where there is room for it. */
export type Part = string | Foldable;

export interface Foldable {
  readonly brief: string;
  /** Undefined where there is no diff to show. */
  readonly full: () => string | undefined;
  /** The lowest gets its room first. */
  readonly priority: number;
}

const WIDEST_VALUE = 500;

export function changePart(change: Change, findings: readonly ReviewFinding[]): Foldable {
  const { symbol, outcome } = actionText(change);
  const [worst] = worstFirst(findings);
  const remarks = remarksOn(change);
  const ending = worst ? `, with ${worst.severity === "error" ? "an error" : "a warning"}` : "";
  // The outcome of an action that we do not know holds the plan's own words.
  const isOwnWording = change.steps.every((step) => /^[a-z-]+$/.test(step));
  const said = (isOwnWording ? outcome : ACTION_TEXTS.other.outcome) + ending;
  return foldable(`${symbol} ${change.address}`, said, remarks, {
    lines: () =>
      change.action === "no-op" ? [] : diffText(diffChange(change), change.isUncertain),
    priority: worst ? -1 : ACTIONS.indexOf(shownAction(change)),
  });
}

export function driftPart(change: Change): Foldable {
  return foldable(change.address, driftOutcome(change), [], {
    lines: () => diffText(diffChange(change)),
    priority: ACTIONS.length,
  });
}

/** `said` is in our own words, and so needs no escape. */
function foldable(
  subject: string,
  said: string,
  remarks: readonly string[],
  { lines, priority }: { lines: () => readonly string[]; priority: number },
): Foldable {
  const remarked = remarks.length > 0 ? ` (${remarks.map(prose).join("; ")})` : "";
  const full = (): string | undefined => {
    const diff = lines();
    if (diff.length === 0) return undefined;
    const body = fenced("diff", [...remarks.map((remark) => `# ${remark}`), ...diff]);
    return `<details><summary>${htmlCode(subject)} ${said}</summary>\n\n${body}\n\n</details>`;
  };
  return { brief: `${code(subject)} ${said}${remarked}`, full, priority };
}

export function outputParts({ outputs }: Review): Part[] {
  const changed = outputs.filter(({ action }) => action !== "no-op");
  if (changed.length === 0) return [];
  const names = changed.map(({ name, action }) => `${ACTION_TEXTS[action].symbol} ${name}`);
  const lines = (): string[] =>
    changed.flatMap((output, index) => {
      const rows = diffOutput(output);
      return rows.some(({ kind }) => kind !== "unchanged") ? diffText(rows) : (names[index] ?? []);
    });
  const full = (): string => fenced("diff", lines());
  return [{ brief: fenced("text", names), full, priority: ACTIONS.indexOf("update") }];
}

/** GitHub colours a line by its first character, and knows `!` for a change. */
function diffText(rows: readonly DiffRow[], isUncertain?: boolean): string[] {
  return diffLines(rows, { widest: WIDEST_VALUE, isUncertain }).map(
    ({ kind, depth, text, remarks }) => {
      const comment = remarks.length > 0 ? `${text && " "}# ${remarks.join("; ")}` : "";
      return `${kind === "changed" ? "!" : ROW_SYMBOLS[kind]} ${"  ".repeat(depth)}${text}${comment}`;
    },
  );
}
