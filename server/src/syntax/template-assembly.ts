import type { Scanner } from "./scanner";
import type { Expression, Loop, Span, TemplatePart, Text } from "./tree";

export type Tag =
  | { readonly kind: "interpolation"; readonly expression: Expression }
  | { readonly kind: "if"; readonly condition: Expression }
  | { readonly kind: "for"; readonly loop: Loop }
  | { readonly kind: "else" | "endif" | "endfor" };

type TagPiece = Tag & Span & { readonly trimsBefore: boolean; readonly trimsAfter: boolean };

/** A template as it is read: text and tags in a row. */
export type Piece = Text | TagPiece;

/** Applies the white-space rules, and nests what stands between directives. */
export function assemble(scanner: Scanner, pieces: Piece[], dedents: boolean): TemplatePart[] {
  if (pieces.length === 1 && pieces[0]?.kind === "text" && !dedents) return [pieces[0]];
  scanner.deepen(directiveDepth(pieces));
  const trimmed = applyTrimMarkers(pieces);
  const dedent = scanner.isLegacy ? removeClosingIndent : removeIndent;
  const remaining = (dedents ? dedent(trimmed) : trimmed).reverse();
  const parts = takeParts(scanner, remaining);
  const stray = remaining.pop();
  if (stray) scanner.fail(`This "${stray.kind}" has nothing to close.`, stray);
  return parts;
}

function directiveDepth(pieces: readonly Piece[]): number {
  let [depth, deepest] = [0, 0];
  for (const { kind } of pieces) {
    if (kind === "if" || kind === "for") depth += 1;
    if (kind === "endif" || kind === "endfor") depth -= 1;
    deepest = Math.max(deepest, depth);
  }
  return deepest;
}

function applyTrimMarkers(pieces: readonly Piece[]): Piece[] {
  return pieces.map((piece, index) => {
    if (piece.kind !== "text") return piece;
    const [before, after] = [pieces[index - 1], pieces[index + 1]];
    let text = piece.text;
    if (before?.kind !== "text" && before?.trimsAfter) text = text.trimStart();
    if (after?.kind !== "text" && after?.trimsBefore) text = text.trimEnd();
    return text === piece.text ? piece : { ...piece, text };
  });
}

function removeIndent(pieces: readonly Piece[]): Piece[] {
  const lineStarts = new Set(
    pieces.filter((piece, index) => {
      const isBlankLine = endsLine(piece) && piece.text.trim() === "";
      return startsLine(pieces, index) && !isBlankLine;
    }),
  );
  let indent = Infinity;
  for (const piece of lineStarts) {
    const width = piece.kind === "text" ? piece.text.length - piece.text.trimStart().length : 0;
    indent = Math.min(indent, width);
  }
  return pieces.map((piece) => {
    if (piece.kind !== "text" || !lineStarts.has(piece)) return piece;
    return { ...piece, text: piece.text.slice(indent) };
  });
}

/** 0.11 removes the indent of the closing marker, and only if every line has it. */
function removeClosingIndent(pieces: readonly Piece[]): Piece[] {
  const lineStarts = new Set(pieces.filter((_, index) => startsLine(pieces, index)));
  const last = pieces.at(-1);
  if (last?.kind !== "text" || !lineStarts.has(last) || !/^[ \t]+$/.test(last.text)) {
    return [...pieces];
  }
  const body = pieces.slice(0, -1);
  const isIndented = (piece: Piece): piece is Text =>
    piece.kind === "text" && piece.text.startsWith(last.text);
  if (![...lineStarts].every(isIndented)) return body;
  return body.map((piece) => {
    if (piece.kind !== "text" || !lineStarts.has(piece)) return piece;
    return { ...piece, text: piece.text.slice(last.text.length) };
  });
}

function startsLine(pieces: readonly Piece[], index: number): boolean {
  const before = pieces[index - 1];
  return before === undefined || endsLine(before);
}

function endsLine(piece: Piece): piece is Text {
  return piece.kind === "text" && piece.text.endsWith("\n");
}

/** Pops pieces off the end of `remaining`, up to a closing tag. */
function takeParts(scanner: Scanner, remaining: Piece[]): TemplatePart[] {
  const parts: TemplatePart[] = [];
  for (let piece = remaining.pop(); piece; piece = remaining.pop()) {
    const { start, end } = piece;
    const previous = parts.at(-1);
    if (piece.kind === "text" && previous?.kind === "text") {
      parts[parts.length - 1] = {
        kind: "text",
        text: previous.text + piece.text,
        start: previous.start,
        end,
      };
    } else if (piece.kind === "text") {
      parts.push(piece);
    } else if (piece.kind === "interpolation") {
      parts.push({ kind: "interpolation", expression: piece.expression, start, end });
    } else if (piece.kind === "if" || piece.kind === "for") {
      if (scanner.isPastDepthLimit) break;
      parts.push(takeDirective(scanner, piece, remaining));
    } else {
      remaining.push(piece);
      break;
    }
  }
  return parts;
}

function takeDirective(
  scanner: Scanner,
  opener: TagPiece & { kind: "if" | "for" },
  remaining: Piece[],
): TemplatePart {
  const body = takeParts(scanner, remaining);
  let closer = remaining.pop();
  let whenFalse: TemplatePart[] = [];
  if (opener.kind === "if" && closer?.kind === "else") {
    whenFalse = takeParts(scanner, remaining);
    closer = remaining.pop();
  }
  if (closer?.kind !== `end${opener.kind}`) {
    scanner.fail(`This "${opener.kind}" has no "end${opener.kind}".`, opener);
  }
  const span = { start: opener.start, end: closer?.end ?? scanner.tokenEnd };
  if (opener.kind === "for") return { kind: "for-directive", ...opener.loop, body, ...span };
  return { kind: "if-directive", condition: opener.condition, whenTrue: body, whenFalse, ...span };
}
