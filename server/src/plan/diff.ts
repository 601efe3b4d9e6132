import { type DiffRow, diffValues, type RowKind, type RowShape } from "../analysis/diff/rows";
import { entriesOf } from "../analysis/diff/shown";
import { counted } from "../common/wording";
import type { Change, OutputChange, Shown } from "./review";
import { keyText, shortened, shownText, visible } from "./shown-text";

/** A diff as it is read, from top to bottom. No text holds a control character. */
export interface DiffLine {
  readonly kind: RowKind;
  readonly depth: number;
  /** Such as `ttl = 60 -> 300`, `record = [` or `]`. Empty where the line stands for folded rows. */
  readonly text: string;
  /** Such as "forces replacement" or "3 unchanged attributes hidden". */
  readonly remarks: readonly string[];
  /** The row that starts on this line. */
  readonly row?: DiffRow;
  /** The rows that this line stands for. */
  readonly folded?: readonly DiffRow[];
}

export interface LineOptions {
  readonly showsUnchanged?: boolean;
  /** The most characters of one value. */
  readonly widest?: number;
  /** Whether only a real plan can tell what the change does. */
  readonly isUncertain?: boolean;
}

export const ROW_SYMBOLS: Readonly<Record<RowKind, string>> = {
  added: "+",
  removed: "-",
  changed: "~",
  unchanged: " ",
};

const BRACKETS: Readonly<Record<RowShape, readonly [string, string]>> = {
  object: ["{", "}"],
  list: ["[", "]"],
  set: ["[", "]"],
  json: ["jsonencode(", ")"],
  text: ["<<-EOT", "EOT"],
};
const PARTS: Readonly<Record<RowShape, string>> = {
  object: "attribute",
  list: "element",
  set: "element",
  json: "document",
  text: "line",
};
const MARKS = { forcing: "forces replacement", ignored: "this edit is ignored" };
const UNCERTAIN_MARKS = { forcing: "may force replacement", ignored: "this edit may be ignored" };
/** These say which object a change is in, so they stay in view. */
const NAMING_KEYS = new Set(["id", "name", "key", "sid"]);
const LINES_OF_CONTEXT = 2;
const SMALL_ELEMENT = 6;
const WIDEST_ALIGNED_KEY = 40;

export function diffLines(rows: readonly DiffRow[], options: LineOptions = {}): DiffLine[] {
  return [...linesOfRows(rows, "object", 0, options)];
}

function* linesOfRows(
  rows: readonly DiffRow[],
  shape: RowShape,
  depth: number,
  options: LineOptions,
): Generator<DiffLine> {
  const inView = rows.map((_, index) => options.showsUnchanged || isInView(rows, index, shape));
  const keyWidth = rows
    .map(({ key }, index) => (inView[index] && key !== undefined ? keyText(key).length : 0))
    .reduce((most, width) => (width > WIDEST_ALIGNED_KEY ? most : Math.max(most, width)), 0);
  const isOrdered = shape === "list" || shape === "text";
  let folded: DiffRow[] = [];
  for (const [index, row] of rows.entries()) {
    if (!inView[index]) {
      folded.push(row);
      continue;
    }
    if (isOrdered && folded.length > 0) {
      yield foldLine(folded, shape, depth);
      folded = [];
    }
    if (shape === "text") yield textLine(row, depth, options);
    else yield* linesOfRow(row, keyWidth, depth, options);
  }
  if (folded.length > 0) yield foldLine(folded, shape, depth);
}

function isInView(rows: readonly DiffRow[], index: number, shape: RowShape): boolean {
  const row = rows[index];
  if (!row || isNotable(row)) return true;
  if (row.shape !== undefined) return false;
  if (shape === "object") return NAMING_KEYS.has(row.key?.toLowerCase() ?? "");
  if (shape !== "text" && shape !== "list") return false;
  const reach = shape === "text" ? LINES_OF_CONTEXT : 1;
  return rows.slice(Math.max(0, index - reach), index + reach + 1).some(isNotable);
}

function isNotable(row: DiffRow): boolean {
  const isMarked = row.forcesReplacement || row.ignored;
  return row.kind !== "unchanged" || isMarked || row.children.some(isNotable);
}

function foldLine(folded: readonly DiffRow[], shape: RowShape, depth: number): DiffLine {
  const hidden = counted(folded.length, `unchanged ${PARTS[shape]}`);
  return { kind: "unchanged", depth, text: "", remarks: [`${hidden} hidden`], folded };
}

function textLine(row: DiffRow, depth: number, { widest = Infinity }: LineOptions): DiffLine {
  const line = (row.after ?? row.before) as string;
  const text = shortened(visible(line), widest);
  return { kind: row.kind, depth, text, remarks: [], row };
}

function* linesOfRow(
  row: DiffRow,
  keyWidth: number,
  depth: number,
  options: LineOptions,
): Generator<DiffLine> {
  const { kind, key, shape } = row;
  const name = key === undefined ? "" : `${keyText(key).padEnd(keyWidth)} = `;
  const marks = options.isUncertain ? UNCERTAIN_MARKS : MARKS;
  const remarks = [
    ...(row.forcesReplacement ? [marks.forcing] : []),
    ...(row.ignored ? [marks.ignored] : []),
    ...(row.note === undefined ? [] : [row.note]),
  ];
  if (shape === undefined) {
    yield { kind, depth, text: name + wholeText(row, options), remarks, row };
    return;
  }
  // A document's own brackets share their lines with the call around it.
  const document = shape === "json" && row.children.length === 1 ? row.children[0] : undefined;
  const inner = document?.shape ? BRACKETS[document.shape] : ["", ""];
  const [open, close] = BRACKETS[shape];
  if (document?.note) remarks.push(document.note);
  yield { kind, depth, text: name + open + inner[0], remarks, row };
  if (document?.shape) yield* linesOfRows(document.children, document.shape, depth + 1, options);
  else yield* linesOfRows(row.children, shape, depth + 1, optionsWithin(row, options));
  const closingKind = kind === "changed" ? "unchanged" : kind;
  yield { kind: closingKind, depth, text: inner[1] + close, remarks: [] };
}

/** A small element is shown whole, as nothing else says which one it is. */
function optionsWithin({ step, shape, children }: DiffRow, options: LineOptions): LineOptions {
  const isSmall = children.length <= SMALL_ELEMENT && children.every((child) => !child.shape);
  const isElement = typeof step === "number" && shape === "object";
  return isElement && isSmall ? { ...options, showsUnchanged: true } : options;
}

function wholeText({ kind, before, after }: DiffRow, { widest }: LineOptions): string {
  const write = (value: Shown | undefined): string => shownText(value ?? null, widest);
  if (kind === "removed") return write(before);
  const isOneText = kind !== "changed" || write(before) === write(after);
  return isOneText ? write(after) : `${write(before)} -> ${write(after)}`;
}

/** One row for each argument, sorted by name, with the unchanged ones too. */
export function diffChange(change: Change): readonly DiffRow[] {
  const before = change.before ?? undefined;
  // What is forgotten stays as it is.
  const after = change.action === "forget" ? before : (change.after ?? undefined);
  const marks = { forcing: change.forcesReplacement, ignored: change.ignored };
  return diffValues(before, after, marks).flatMap((row) =>
    entriesOf(row.after ?? row.before ?? null) ? row.children : row,
  );
}

export function diffOutput({ name, before, after }: OutputChange): readonly DiffRow[] {
  return diffValues(before ?? undefined, after ?? undefined, { step: name });
}
