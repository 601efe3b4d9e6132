/** Matches Go's regular expressions, also against text of which only some pieces are known. */
import { RE2JS } from "re2js";
import { getOrCompute } from "../../common/memo";

/** `undefined` stands for any text, the empty one too. */
export type Pieces = readonly (string | undefined)[];

/** The compiled form of a pattern, as Go's regexp/syntax defines it. */
interface Program {
  readonly start: number;
  readonly inst: readonly Instruction[];
}

interface Instruction {
  readonly op: number;
  readonly out: number;
  readonly arg: number;
  matchRune(rune: number): boolean;
}

const OP = { alt: 1, altMatch: 2, emptyWidth: 4, fail: 5, match: 6, nop: 7 };
const AT = { start: 4, end: 8 };
const MAX_WORK = 2_000_000;

const compiled = new Map<string, RE2JS | undefined>();

function compile(pattern: string): RE2JS | undefined {
  return getOrCompute(compiled, pattern, () => tryToCompile(pattern));
}

export function tryToCompile(pattern: string): RE2JS | undefined {
  try {
    return RE2JS.compile(pattern);
  } catch {
    return undefined;
  }
}

/** Undefined where that depends on the unknown pieces. */
export function matches(pattern: string, pieces: Pieces): boolean | undefined {
  const regex = compile(pattern);
  const known = pieces.join("");
  if (regex === undefined || !pieces.includes(undefined)) return regex?.test(known);
  if (regex.programSize() * known.length > MAX_WORK) return undefined;
  if (!run(regex, pieces, "may").isMatch) return false;
  return run(regex, pieces, "must").isMatch || undefined;
}

/** The first known character after which no text can match, where one is to blame. */
export function firstMisfit(pattern: string, pieces: Pieces): Misfit | undefined {
  const regex = compile(pattern);
  const isAffordable = regex && regex.programSize() * pieces.join("").length <= MAX_WORK;
  return isAffordable ? run(regex, pieces, "may").misfit : undefined;
}

export interface Misfit {
  readonly character: string;
  /** No place in the pattern takes it. */
  readonly isForeign: boolean;
}

function run(
  regex: RE2JS,
  pieces: Pieces,
  mode: "may" | "must",
): { isMatch: boolean; misfit?: Misfit } {
  const { start, inst } = regex.re2().prog as Program;
  const units = pieces.flatMap((piece) => (piece === undefined ? [piece] : Array.from(piece)));
  const [firstKnown, lastKnown] = [units.findIndex(Boolean), units.findLastIndex(Boolean)];

  /** Those that read a character or end the match, and are reached from `from` before the unit at `at`. */
  const closure = (from: readonly number[], at: number, readsAny: boolean): Instruction[] => {
    const isAtStart = mode === "may" ? firstKnown < 0 || at <= firstKnown : at === 0;
    const isAtEnd = mode === "may" ? at > lastKnown : at === units.length;
    const others = mode === "may" ? ~(AT.start | AT.end) : 0;
    const holding = (isAtStart ? AT.start : 0) | (isAtEnd ? AT.end : 0) | others;
    const reached = new Set(from);
    const found: Instruction[] = [];
    for (const position of reached) {
      const each = inst[position];
      if (each === undefined || each.op === OP.fail) continue;
      if (each.op === OP.emptyWidth && (each.arg & ~holding) !== 0) continue;
      if (each.op === OP.match || each.op > OP.nop) found.push(each);
      if (each.op === OP.alt || each.op === OP.altMatch) reached.add(each.arg);
      if (each.op !== OP.match && (each.op <= OP.nop || readsAny)) reached.add(each.out);
    }
    if (readsAny) states = [...reached];
    return found;
  };

  let states: number[] = [];
  let misfit: Misfit | undefined;
  for (let at = 0; at <= units.length; at++) {
    const character = units[at];
    const isGap = character === undefined && at < units.length;
    const ready = closure([...states, start], at, isGap && mode === "may");
    if (ready.some(({ op }) => op === OP.match)) return { isMatch: true };
    if (character === undefined) {
      if (mode === "must") states = [];
      continue;
    }
    const takes = (each: Instruction): boolean =>
      each.op > OP.nop && each.matchRune(character.codePointAt(0) ?? 0);
    states = ready.filter(takes).map(({ out }) => out);
    if (states.length === 0) misfit ??= { character, isForeign: !inst.some(takes) };
  }
  const isAnchored = /^(\(\?\w+\))?\(*(\?:)?(\^|\\A)/.test(regex.pattern());
  return { isMatch: false, misfit: isAnchored ? misfit : undefined };
}
