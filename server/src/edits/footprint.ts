import { dirname } from "pathe";
import type { Module } from "../modules/module";
import { type Unit, unitAt, unitsOf } from "../modules/units";
import { SourceFile } from "../syntax/source-file";
import type { Dialect, Span } from "../syntax/tree";
import { contains } from "../syntax/walk";
import { blockText } from "./code";
import type { FileChange } from "./rewrite";
import { touching } from "../syntax/spans";
import { type Splice, textWith } from "./splice";

/** The declarations that some changes alter, remove or add. They are copies, in no real file. */
export interface Footprint {
  readonly before: readonly Unit[];
  readonly after: readonly Unit[];
}

/** A stretch of a file that parses by itself: whole top-level items, or one local. */
interface Piece extends Span {
  readonly isLocal: boolean;
}

/**
 * Parses only what the changes touch, so it costs as little in a long file as in a short one.
 * Undefined where it cannot be told, or where they reach into another module.
 */
export function footprintOf(module: Module, changes: readonly FileChange[]): Footprint | undefined {
  const { dialect } = module;
  const before: Unit[] = [];
  const after: Unit[] = [];
  for (const { file, edits } of changes) {
    if (edits === undefined || dirname(file.path) !== module.folder) return undefined;
    for (const piece of joined(edits.map((edit) => pieceAround(file, edit, dialect)))) {
      const edited = fileOf(piece, textWith(file, piece, edits));
      if (!edited.isReadable(dialect)) return undefined;
      before.push(...unitsOf(fileOf(piece, file.textOf(piece)), dialect));
      after.push(...unitsOf(edited, dialect));
    }
  }
  return { before: unlike(before, after), after: unlike(after, before) };
}

function pieceAround(file: SourceFile, splice: Splice, dialect: Dialect): Piece {
  const unit = unitAt(file, dialect, splice.start);
  if (unit && unit.item !== unit.owner && contains(unit.item, splice))
    return { start: unit.item.start, end: unit.item.end, isLocal: true };
  const items = touching(file.tree(dialect).items, splice);
  return {
    start: Math.min(splice.start, items[0]?.start ?? Infinity),
    end: Math.max(splice.end, items.at(-1)?.end ?? 0),
    isLocal: false,
  };
}

/** In order, with those that meet made one. */
function joined(pieces: readonly Piece[]): Piece[] {
  const result: Piece[] = [];
  for (const piece of pieces.toSorted((a, b) => a.start - b.start)) {
    const last = result.at(-1);
    if (last === undefined || piece.start > last.end) {
      result.push(piece);
    } else {
      const [end, isLocal] = [Math.max(last.end, piece.end), last.isLocal && piece.isLocal];
      result[result.length - 1] = { start: last.start, end, isLocal };
    }
  }
  return result;
}

function fileOf({ isLocal }: Piece, text: string): SourceFile {
  return new SourceFile("", `${isLocal ? blockText("locals", text) : text}\n`);
}

function unlike(units: readonly Unit[], others: readonly Unit[]): Unit[] {
  const texts = new Set(others.map(({ file, item }) => file.textOf(item)));
  return units.filter(({ file, item }) => !texts.has(file.textOf(item)));
}
